"""`reproduce`: the experiments of the two papers."""

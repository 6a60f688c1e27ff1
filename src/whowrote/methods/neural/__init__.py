"""What the CNNs and the transformer share: hardware, inputs, training and saved state."""

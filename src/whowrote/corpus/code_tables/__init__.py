"""Tables whose rows are code, or name its files."""

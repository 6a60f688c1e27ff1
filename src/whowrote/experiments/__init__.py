"""Splits, metrics and `evaluate`. Knows nothing of terminals."""

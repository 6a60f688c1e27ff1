"""Scores to answers, one module for each question. Knows nothing of terminals."""

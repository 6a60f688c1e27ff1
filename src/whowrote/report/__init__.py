"""Answers as a table, JSON or CSV. Knows nothing of how they were computed."""

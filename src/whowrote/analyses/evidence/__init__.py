"""Reasons for a verdict that a person can check in the code."""

"""Folders, files and tables to samples, with a ledger of what was skipped. Knows no models."""

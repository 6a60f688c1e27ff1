"""Languages by name and extension, and text to tokens. Knows nothing of files."""

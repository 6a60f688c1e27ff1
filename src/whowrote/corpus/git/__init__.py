"""A git repository to the code that is one person's, by blame."""

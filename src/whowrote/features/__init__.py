"""Texts to n-grams, and n-grams to the columns of a sparse matrix."""

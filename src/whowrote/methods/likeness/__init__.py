"""How alike code is in style, with no list of authors to choose from."""

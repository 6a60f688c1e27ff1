"""Tables of any kind to rows, and rows of code to items."""

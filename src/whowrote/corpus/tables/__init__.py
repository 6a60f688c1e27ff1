"""Tables of any kind to rows."""

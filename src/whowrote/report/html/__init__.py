"""An answer as one HTML file, which works offline."""

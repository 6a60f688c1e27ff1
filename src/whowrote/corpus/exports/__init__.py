"""One module for each platform, which knows the shape of its downloads."""

"""A method with its authors and its calibration, and the file that holds them."""

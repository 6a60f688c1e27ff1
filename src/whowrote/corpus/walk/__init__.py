"""The one walk through folders and archives, which every layout and export builds on."""

"""What each kind of answer shows in a terminal or a CSV file: its rows, and a summary."""

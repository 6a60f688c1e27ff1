"""Where in a tree of files the authors and the tasks are."""

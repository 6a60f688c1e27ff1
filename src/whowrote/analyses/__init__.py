"""Scores to answers, one module for each question. Knows nothing of terminals."""

FALSE_FLAG_RATE = 0.05  # of `audit`; here, so that its help need not load it

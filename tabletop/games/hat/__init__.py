"""Hat Guessing: find the clue that disarms the bomb."""

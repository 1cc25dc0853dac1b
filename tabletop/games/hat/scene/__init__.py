"""Hat Guessing on screen."""

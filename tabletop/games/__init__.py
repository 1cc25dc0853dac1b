"""One folder per game, listed in `registry`."""

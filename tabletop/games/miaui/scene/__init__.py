"""The lagoon on screen."""

"""The game's settings."""

"""Saved games and settings, with no Qt and no game's rules."""

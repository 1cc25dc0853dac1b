"""Hanabi's computer players."""

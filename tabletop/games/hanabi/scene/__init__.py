"""Hanabi on screen."""

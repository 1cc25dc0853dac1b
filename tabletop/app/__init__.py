"""The window and the screens that belong to no one game."""

"""An event's card, the keys, and the game's settings."""

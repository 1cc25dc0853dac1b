"""The saved games, read by their rules. No Qt: much of this runs in the worker process."""

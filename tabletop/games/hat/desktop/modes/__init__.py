"""A screen for each mode, and the sheets that choose a bomb, a drill and a person."""

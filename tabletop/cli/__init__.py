"""The command line. Only the commands that open a window import Qt."""

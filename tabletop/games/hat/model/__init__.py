"""Positions, their solver and their notation, and the module and the bomb. No Qt."""

"""Skyrockets: keep the sand running, together, until the finale."""

"""Miaui: send your cats diving for the best fish."""

"""Tournaments and seasons in words. `most` is how many entries of a list there is room for."""

"""Matches between computer players and reference opponents."""

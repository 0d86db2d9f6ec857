"""Runs the games and keeps the chips. Nothing here imports discord."""

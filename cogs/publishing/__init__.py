"""Getting each table in front of its players, and keeping it there."""

"""Everything that is sent for a tournament, beyond its tables."""

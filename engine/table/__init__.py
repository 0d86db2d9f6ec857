"""A table: seats, blinds, the turn clock, and one hand after another."""

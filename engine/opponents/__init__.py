"""Computer players: a view in, an action out."""

from engine.opponents.simple import decide

__all__ = ["decide"]

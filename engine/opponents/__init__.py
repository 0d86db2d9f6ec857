"""Computer players: a view in, an action out."""

from engine.opponents.characters import CHARACTERS, LEVELS, Character, Level, Profile
from engine.opponents.decision import Decision
from engine.opponents.player import decide, prepare
from engine.opponents.reads import Read, observe

__all__ = [
    "CHARACTERS",
    "LEVELS",
    "Character",
    "Decision",
    "Level",
    "Profile",
    "Read",
    "decide",
    "observe",
    "prepare",
]

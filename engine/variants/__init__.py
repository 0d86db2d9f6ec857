"""Games as records. Shared code reads their fields, never their names."""

from engine.variants.catalogue import GAMES, ROTATIONS
from engine.variants.records import LIMITS, Limit, Street, Variant
from engine.variants.rules import Rules
from engine.variants.wilds import WILD_CHOICES, check_wild, parse_wild, wild_cards, wild_name

__all__ = [
    "GAMES",
    "LIMITS",
    "ROTATIONS",
    "WILD_CHOICES",
    "Limit",
    "Rules",
    "Street",
    "Variant",
    "check_wild",
    "parse_wild",
    "wild_cards",
    "wild_name",
]

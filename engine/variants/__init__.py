"""Games as records. Shared code reads their fields, never their names.

A `Variant` lists a game's streets, and the rankings that split its pot. Everything else follows
from those: a game whose first street has an upcard has a bring-in instead of blinds, and one with
two rankings is hi-lo. So a game that these fields can describe needs only a record in `catalogue`.

`Rules` adds what a table chooses for one hand: the limit, the stakes and the wild cards. It gives
the hand its deck and its judges.

`Rules` is stored with each hand, and names its variant by key. So a key must never change, and a
changed record changes the hands of that game that are in play or on record.
"""

from engine.variants.catalogue import GAMES, ROTATIONS
from engine.variants.records import LIMIT_NAMES, LIMITS, Limit, Street, Variant
from engine.variants.rules import Rules
from engine.variants.wilds import WILD_CHOICES, check_wild, parse_wild, wild_cards, wild_name

__all__ = [
    "GAMES",
    "LIMITS",
    "LIMIT_NAMES",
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

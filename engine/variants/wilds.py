"""Which cards are wild. A wild is written as a rank's letter, or as `jokers`."""

from functools import cache

from engine.cards import JOKERS, RANK_LETTERS, RANKS, SUITS, Cards, card_of, rank_text
from engine.errors import ImpossibleGame
from engine.phrases import phrase, translatable
from engine.ranking.names import RANK_NAMES, RANK_PLURALS
from engine.variants.records import Variant

WILD_CHOICES = ("jokers", *RANK_LETTERS)

_RANK_OF = dict(zip(RANK_LETTERS, RANKS, strict=True))
_NICKNAMES = {"deuce": "2", "trey": "3", "joker": "jokers", "xx": "jokers"}


def parse_wild(text: str) -> str:
    """Read a choice of wilds as people type it, such as "deuces", into one of `WILD_CHOICES`."""
    typed = text.strip().lower().replace("'", "").replace("’", "").removesuffix(" wild")
    singular = typed.removesuffix("s")
    if singular in _NICKNAMES:
        return _NICKNAMES[singular]
    for letter, rank in _RANK_OF.items():
        spellings = (letter.lower(), rank_text(rank), RANK_NAMES[rank])
        if typed == RANK_PLURALS[rank] or singular in spellings:
            return letter
    raise ImpossibleGame(phrase("Wild cards are one rank, such as 2, K or deuces, or else jokers."))


@cache
def wild_cards(wild: str | None) -> Cards:
    if wild is None:
        return ()
    if wild == "jokers":
        return JOKERS
    return tuple(card_of(_RANK_OF[wild], suit) for suit in SUITS)


def wild_name(wild: str) -> str:
    """The wilds' name in English, marked for the catalogues: "deuces", "kings", "jokers"."""
    if wild == "jokers":
        return translatable("jokers")
    # Translators: the twos, when they are wild.
    return translatable("deuces") if wild == "2" else RANK_PLURALS[_RANK_OF[wild]]


def check_wild(variant: Variant, wild: str | None) -> None:
    """Refuse wilds in a game with a low hand, or of a rank that is not in its deck."""
    if wild is None:
        return
    game = phrase(variant.name)
    if not variant.high_only:
        raise ImpossibleGame(
            phrase(
                "{game} is played for low, so it has no wild cards. They work in Texas Hold'em, "
                "Omaha, Seven-Card Stud and every other game that has no low hand.",
                game=game,
            )
        )
    ranks = variant.rankings[0].ranks
    if wild != "jokers" and _RANK_OF[wild] not in ranks:
        raise ImpossibleGame(
            # Translators: {ranks} is such as "fives", and {lowest} is a figure.
            phrase(
                "{game} has no {ranks}. Choose a rank from {lowest} up, or jokers.",
                game=game,
                ranks=phrase(wild_name(wild)),
                lowest=rank_text(ranks[0]),
            )
        )

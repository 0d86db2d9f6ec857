"""The shape of a game's record."""

from typing import Literal, get_args

from engine.phrases import translatable
from engine.ranking import Ranking
from engine.value import Value

Limit = Literal["no-limit", "pot-limit", "fixed-limit"]
LIMITS: tuple[Limit, ...] = get_args(Limit)
LIMIT_NAMES: dict[Limit, str] = {
    # Translators: this and the next two are kinds of betting, within a sentence.
    "no-limit": translatable("no-limit"),
    "pot-limit": translatable("pot-limit"),
    "fixed-limit": translatable("fixed-limit"),
}

MOST_SEATS = 9


class Street(Value):
    """One stage of a hand: players throw cards, then cards are dealt, then there is betting."""

    name: str
    draw: bool = False
    """Each player may swap any of their cards for new ones."""
    discard: int = 0
    """Each player must throw this many cards, and gets none back."""
    down: int = 0
    """The cards dealt face down to each player."""
    up: int = 0
    """The cards dealt face up to each player."""
    board: int = 0
    """The cards dealt for all to share. A street that has any deals none to the players."""
    big_bet: bool = False
    """At fixed limit, the stake is the big bet."""


class Variant(Value):
    """One game of poker, apart from its stakes."""

    key: str
    name: str
    summary: str
    """The rules, in a line."""
    streets: tuple[Street, ...]
    rankings: tuple[Ranking, ...]
    """The pot is split between these. The first also takes any share that nobody qualifies for."""
    limit: Limit
    """The customary one."""
    seats: int = MOST_SEATS
    """The most that the deck allows."""
    hole_cards_used: int | None = None
    """Exactly this many of a player's cards must play."""

    @property
    def has_blinds(self) -> bool:
        """False for stud, which starts with an upcard and so has a bring-in instead."""
        return not self.streets[0].up

    @property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    @property
    def high_only(self) -> bool:
        """No share of the pot goes to a low hand."""
        return not any(ranking.lowball for ranking in self.rankings)

"""What an organiser chooses, and the check that it can be played."""

from engine.errors import ImpossibleGame
from engine.table.config import LONGEST_LIVE_TURN_SECONDS, MOST_CHIPS, TableConfig
from engine.value import Value

MOST_PLAYERS = 200
MOST_RE_ENTRIES = 10
STACKS = range(500, 10_000_001)
MINUTES = range(10, 12 * 60 + 1)

_USUAL_MINUTES = ((3, 30), (9, 45), (27, 60), (72, 90))
"""By the largest field that each suits."""
_USUAL_MINUTES_BEYOND = 120
_USUAL_RE_ENTRY_MINUTES = 20


class Terms(Value):
    """What a tournament is played for, and how. `set_terms` makes ones known to be playable."""

    table: TableConfig
    """Its blinds and buy-ins mean nothing here."""
    buy_in: int
    name: str = ""
    """The organiser's own text."""
    bounty: int = 0
    """The part of each buy-in that goes to whoever knocks the player out."""
    stack: int = 10_000
    minutes: int | None = None
    """The length that was asked for. None leaves it to the size of the field."""
    late_minutes: int = 0
    """Of play, during which players may still enter, or enter again."""
    re_entries: int = 0
    most_players: int = MOST_PLAYERS
    league: bool = True
    """It scores season points, and its win goes on the leaderboard. Only an admin may say so."""

    def minutes_for(self, players: int) -> int:
        """How long it should last, breaks included."""
        if self.minutes:
            return self.minutes
        suitable = (minutes for most, minutes in _USUAL_MINUTES if players <= most)
        usual = next(suitable, _USUAL_MINUTES_BEYOND)
        return max(usual, 2 * self.late_minutes)  # Late registration closes by half-way.


def set_terms(
    table: TableConfig,
    *,
    buy_in: int,
    name: str = "",
    bounty: int = 0,
    stack: int = 10_000,
    minutes: int | None = None,
    late_minutes: int | None = None,
    re_entries: int = 0,
    most_players: int = MOST_PLAYERS,
    league: bool = True,
) -> Terms:
    """Fill in whatever was left out to suit the rest, and refuse what cannot be played."""
    if late_minutes is None:
        late_minutes = usual_late_minutes(minutes, re_entries)
    terms = Terms(
        table, buy_in, name, bounty, stack, minutes, late_minutes, re_entries, most_players, league
    )
    _check_chips(terms)
    _check_field(terms)
    return terms


def usual_late_minutes(minutes: int | None, re_entries: int) -> int:
    """How long registration stays open after the start, if the organiser does not say."""
    if not re_entries:
        return 0
    return minutes // 3 if minutes else _USUAL_RE_ENTRY_MINUTES


def _check_chips(terms: Terms) -> None:
    if not 0 <= terms.buy_in <= MOST_CHIPS:
        raise ImpossibleGame(f"A buy-in is from 0, for a freeroll, to {MOST_CHIPS:,} chips.")
    if not 0 <= terms.bounty <= terms.buy_in:
        raise ImpossibleGame(
            f"The bounty comes out of the buy-in, so it is {terms.buy_in:,} at most. "
            "Raise the buy-in, or lower the bounty."
        )
    if terms.stack not in STACKS:
        raise ImpossibleGame(f"A starting stack is from {STACKS[0]:,} to {STACKS[-1]:,}.")


def _check_field(terms: Terms) -> None:
    if terms.table.dealers_choice:
        raise ImpossibleGame("A tournament plays one game or a rotation, not dealer's choice.")
    if terms.table.slow:
        raise ImpossibleGame(
            f"A tournament's clock is {LONGEST_LIVE_TURN_SECONDS} seconds at most. "
            "Only a cash table can be slower."
        )
    if not 2 <= terms.most_players <= MOST_PLAYERS:
        raise ImpossibleGame(f"A tournament has from 2 to {MOST_PLAYERS} players.")
    if terms.minutes is not None and terms.minutes not in MINUTES:
        raise ImpossibleGame(
            f"A tournament lasts from {MINUTES[0]} minutes to {MINUTES[-1] // 60} hours."
        )
    longest = MINUTES[-1] if terms.minutes is None else terms.minutes
    latest = longest // 2
    if not 0 <= terms.late_minutes <= latest:
        raise ImpossibleGame(
            f"Late registration closes by half-way, so it lasts {latest} minutes at most."
        )
    if not 0 <= terms.re_entries <= MOST_RE_ENTRIES:
        raise ImpossibleGame(f"A player may re-enter up to {MOST_RE_ENTRIES} times.")
    if terms.re_entries and not terms.late_minutes:
        raise ImpossibleGame(
            "Re-entries are taken during late registration. Give it some minutes, or leave it out."
        )

"""What an admin did, as facts that the log words for each reader.

These are stored, so the rules in `engine.value` hold for them.
"""

from typing import Literal

from cardroom.store.servers import ServerSettings
from cardroom.titles import Title
from engine.table.config import TableConfig
from engine.tournament import advert
from engine.value import Value

Kind = Literal[
    "settings",
    "new-season",
    "give-chips",
    "take-chips",
    "ban",
    "unban",
    "rank",
    "unrank",
    "strike-player",
    "unstrike-player",
    "strike-tournament",
    "unstrike-tournament",
    "void-hand",
    "edit-table",
    "pause-table",
    "resume-table",
    "close-table",
    "hand-over-table",
    "kick-from-table",
    "invite-to-table",
    "make-table-private",
    "make-table-public",
    "call-bomb-pot",
    "call-off-bomb-pot",
    "league-tournament",
    "edit-tournament",
    "start-tournament",
    "pause-tournament",
    "resume-tournament",
    "cancel-tournament",
    "kick-from-tournament",
    "readmit-to-tournament",
]
Figure = Literal["wallet", "season", "winnings", "cash-hands", "tournament-results", "points"]


class FigureChange(Value, tag="figure"):
    figure: Figure
    before: int
    after: int


class SettingsChange(Value, tag="settings"):
    before: ServerSettings
    after: ServerSettings


class TableChange(Value, tag="table"):
    before: TableConfig
    after: TableConfig


class TournamentChange(Value, tag="tournament"):
    this_week: advert.Change
    later_weeks: advert.Change | None


class SeriesEnded(Value, tag="series-ended"):
    """A weekly tournament is not to be put on again."""


Change = FigureChange | SettingsChange | TableChange | TournamentChange | SeriesEnded


class Deed(Value):
    """One thing that an admin did. It has only the facts that its kind calls for."""

    kind: Kind
    changes: tuple[Change, ...] = ()
    channel: int = 0
    """That of the table or the tournament."""
    tournament: Title | None = None
    hand: str = ""
    """Its label."""
    chips: int = 0

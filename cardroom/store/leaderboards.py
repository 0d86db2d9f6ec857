"""Reading a page of a leaderboard, and one player's rank on it.

Most boards list everyone who has played, and take as long as there are players to count and sort.
That of win rates lists ever more of them as they reach its minimum, so the schema keeps a count for
each band of scores, and only the rows of one band are stepped through.
"""

from collections import Counter
from typing import Literal, NamedTuple

from cardroom.store.database import Connection, Row
from cardroom.store.paging import PAGE_SIZE, page_within
from cardroom.store.standings import Period, period_key

Measure = Literal["winnings", "chips", "big blinds per 100", "biggest pot", "tournament wins"]

LEAST_HANDS = 100
"""In the period, to be ranked by big blinds per 100. The schema repeats it."""
_BAND_BITS = 8
"""A win rate's band is its score without these low bits. The schema repeats this too."""

_UNRANKED = "SELECT id FROM players WHERE server_id = :server AND ranked = 0"
# Few players are unranked, so leaving them out is far quicker than a join.
RANKED = f"player_id NOT IN ({_UNRANKED})"
_BEST_FIRST = "score DESC, player_id"
_IN_PERIOD = "winnings WHERE server_id = :server AND period = :period"
# Win rates and tournament wins are read from indexes, which repeat these expressions exactly.
_SCORES: dict[Measure, str] = {
    "winnings": f"SELECT player_id, net AS score FROM {_IN_PERIOD}",
    "big blinds per 100": f"""SELECT player_id,
        CAST(round(1000 * big_blinds / hands) AS INTEGER) AS score
        FROM {_IN_PERIOD} AND hands >= {LEAST_HANDS}""",
    "biggest pot": f"SELECT player_id, biggest_pot AS score FROM {_IN_PERIOD} AND biggest_pot",
    "tournament wins": f"""SELECT player_id, tournament_wins AS score
        FROM {_IN_PERIOD} AND tournament_wins""",
}
# The schema counts everyone, so each unranked player is taken out of their band.
_BANDS = f"""SELECT band, players FROM win_rate_bands WHERE server_id = :server AND period = :period
    UNION ALL SELECT score >> {_BAND_BITS}, -1 FROM ({_SCORES["big blinds per 100"]})
    WHERE player_id IN ({_UNRANKED})"""
_UNSHOWN = "unshown_chips WHERE server_id = :server"
# Chips as they stood before any all-in whose result is unshown.
_SHOWN_CHIPS = f"chips - (SELECT coalesce(sum(net), 0) FROM {_UNSHOWN} AND player_id = id)"

_Given = dict[str, object]
"""The values of `:server` and `:period`."""


class Entry(NamedTuple):
    rank: int
    """Equal scores share a rank."""
    player: int
    score: int
    """Big blinds per 100 are in tenths, so that two scores that read the same are the same."""


class Leaderboard(NamedTuple):
    """One page of a leaderboard, and the entry of the player who asked, on any page."""

    measure: Measure
    period: Period
    page: int
    pages: int
    entries: list[Entry]
    own: Entry | None


class _Board:
    """The ranked players of one leaderboard, as rows of `player_id` and `score`."""

    def __init__(self, db: Connection, given: _Given, measure: Measure, period: Period) -> None:
        self._db = db
        self._given = given
        self._measure = measure
        self._period = period
        self._scores = _ranked_scores(measure, period)

    async def score_of(self, player: int) -> int | None:
        sql = f"SELECT score FROM ({self._scores}) WHERE player_id = :player"
        score: int | None = await self._db.value(sql, self._given | {"player": player})
        return score

    async def count(self, condition: str, **values: int) -> int:
        sql = _ranked_count(self._measure, self._period, condition)
        return int(await self._db.value(sql, self._given | values))

    async def length(self) -> int:
        return await self.count("TRUE")

    async def ahead_and_length(self, score: int) -> tuple[int, int]:
        """How many have more than this score, and how many there are. It is one pass for both."""
        ahead = await self.count("score > :score", score=score)
        return ahead, ahead + await self.count("score <= :score", score=score)

    async def page_after(self, above: int, length: int) -> list[Row]:
        """The page that has so many rows above it."""
        below = max(0, length - above - PAGE_SIZE)
        # SQLite sorts only as far as it must, so a page is reached from the nearer end.
        if above <= below:
            return await self._rows(f"ORDER BY {_BEST_FIRST}", PAGE_SIZE, above)
        rows = await self._rows("ORDER BY score, player_id DESC", length - above - below, below)
        return rows[::-1]

    async def _rows(self, clauses: str, count: int, skipped: int, **values: int) -> list[Row]:
        sql = f"{self._scores} {clauses} LIMIT {count} OFFSET {skipped}"
        return await self._db.rows(sql, self._given | values)


class _WinRateBoard(_Board):
    """Passes over whole bands by their counts."""

    def __init__(self, db: Connection, given: _Given, period: Period, bands: Counter[int]) -> None:
        super().__init__(db, given, "big blinds per 100", period)
        self._players_by_band = bands

    async def length(self) -> int:
        return self._players_by_band.total()

    async def ahead_and_length(self, score: int) -> tuple[int, int]:
        own_band = score >> _BAND_BITS
        ahead = sum(players for band, players in self._players_by_band.items() if band > own_band)
        ahead += await self.count(
            "score > :score AND score <= :top", score=score, top=_top_of(own_band)
        )
        return ahead, await self.length()

    async def page_after(self, above: int, length: int) -> list[Row]:
        for band, players in sorted(self._players_by_band.items(), reverse=True):
            if above < players:
                clauses = f"AND score <= :top ORDER BY {_BEST_FIRST}"
                return await self._rows(clauses, PAGE_SIZE, above, top=_top_of(band))
            above -= players
        return []


async def leaderboard(
    db: Connection,
    server: int,
    player: int,
    measure: Measure,
    period: Period,
    page: int,
    now: float,
) -> Leaderboard:
    """One page of a leaderboard, as `player` sees it.

    `page` counts from 1, and past the end gives the last page.
    """
    board = await _board(db, {"server": server, "period": period_key(period, now)}, measure, period)
    own_score = await board.score_of(player)
    if own_score is None:
        own = None
        length = await board.length()
    else:
        ahead, length = await board.ahead_and_length(own_score)
        own = Entry(ahead + 1, player, own_score)

    page, pages = page_within(page, length)
    above = (page - 1) * PAGE_SIZE
    rows = await board.page_after(above, length)
    entries: list[Entry] = []
    for place, (ranked_player, score) in enumerate(rows, start=above + 1):
        if entries and score == entries[-1].score:
            rank = entries[-1].rank
        elif above and not entries:  # It may tie with the end of the page before.
            tied_before = "score = :score AND player_id < :first"
            rank = place - await board.count(tied_before, score=score, first=ranked_player)
        else:
            rank = place
        entries.append(Entry(rank, ranked_player, score))
    return Leaderboard(measure, period, page, pages, entries, own)


async def _board(db: Connection, given: _Given, measure: Measure, period: Period) -> _Board:
    if measure != "big blinds per 100":
        return _Board(db, given, measure, period)
    bands: Counter[int] = Counter()
    for band, players in await db.rows(_BANDS, given):
        bands[band] += players
    return _WinRateBoard(db, given, period, bands)


def _top_of(band: int) -> int:
    """The highest score in a band."""
    return ((band + 1) << _BAND_BITS) - 1


def _ranked_scores(measure: Measure, period: Period) -> str:
    """A query for the `player_id` and `score` of everyone on a leaderboard."""
    if measure != "chips":
        return f"{_SCORES[measure]} AND {RANKED}"
    listed = "ranked = 1"
    if period != "all time":
        listed += f" AND EXISTS (SELECT 1 FROM {_IN_PERIOD} AND player_id = id)"
    # In two parts, so that nearly everyone is still read in order from the index.
    return f"""SELECT id AS player_id, chips AS score FROM players
        WHERE server_id = :server AND {listed} AND id NOT IN (SELECT player_id FROM {_UNSHOWN})
        UNION ALL SELECT id, {_SHOWN_CHIPS} FROM players
        WHERE {listed} AND id IN (SELECT player_id FROM {_UNSHOWN})"""


def _ranked_count(measure: Measure, period: Period, condition: str) -> str:
    """A query for how many of those on a leaderboard meet the condition."""
    if measure == "chips":
        return f"SELECT count(*) FROM ({_ranked_scores(measure, period)}) WHERE {condition}"
    # Taking away the few who are unranked is far quicker than testing every row.
    scores = _SCORES[measure]
    everyone = f"SELECT count(*) FROM ({scores}) WHERE {condition}"
    unranked = f"""SELECT count(*) FILTER (WHERE {condition}) FROM ({scores})
        WHERE player_id IN ({_UNRANKED})"""
    return f"SELECT ({everyone}) - ({unranked})"

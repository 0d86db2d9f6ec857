"""Who has won how much from whom, with the pairs that look most like passing chips first.

A pair's weight is the winner's lead, multiplied by three things:

- The lead as a share of all that has passed between the two. It is small in a long rivalry.
- The lead as a share of all that the loser has won or lost with anyone. It is small for a regular
  who had one bad hand, and whole for an account that plays only to lose to one person.
- How many of the loser's biggest losses to the winner it would take to make the lead, up to five.
  Luck seldom repeats itself.

A loser whose second share is over a half *feeds* the winner. Spreading a sum over several accounts
must not hide it, so each feeder's weight is multiplied by their number, up to the total of them
all. A light one is then not carried to the top by a heavy one.
"""

from typing import NamedTuple

from cardroom.store.database import Connection
from cardroom.store.paging import page_within

PAGE_SIZE = 5
_MOST_REPEATS = 5

_OF_PLAYER = "(:player = 0 OR :player IN (player_id, opponent_id))"
# A pair is read from the row of whoever is behind. Under half a chip behind is level.
_BEHIND = "server_id = :server AND lost - won >= 0.5"
_RANKED = f"""
    WITH turnovers AS MATERIALIZED (
        SELECT player_id, sum(won + lost) AS turnover FROM pairs
        WHERE server_id = :server GROUP BY player_id
    ), weighed AS NOT MATERIALIZED (
        SELECT player_id, opponent_id, 2 * (lost - won) > turnover AS feeds,
            (lost - won)
            * ((lost - won) / (won + lost))
            * ((lost - won) / turnover)
            * min((lost - won) / biggest_loss, {_MOST_REPEATS}) AS weight
        FROM turnovers CROSS JOIN pairs USING (player_id) WHERE {_BEHIND}
    ), fed AS MATERIALIZED (
        SELECT opponent_id, sum(weight) AS together, count(*) AS feeders
        FROM weighed WHERE feeds GROUP BY opponent_id
    )
    SELECT opponent_id, player_id, iif(feeds, feeders, 0)
    FROM weighed LEFT JOIN fed USING (opponent_id) WHERE {_OF_PLAYER}
    ORDER BY iif(feeds, min(weight * feeders, together), weight) DESC, weight DESC, player_id,
        opponent_id
    LIMIT {PAGE_SIZE} OFFSET :skipped"""


class Pair(NamedTuple):
    """What has passed between two players."""

    winner: int
    loser: int
    won: int
    """By the winner from the loser."""
    won_back: int
    biggest: int
    """The most that the winner took from the loser at once."""
    hands: int
    tournaments: int
    last_at: int
    all_losses: int
    """The loser's, to everyone."""
    opponents: int
    """How many the loser has won from or lost to."""

    @property
    def lead(self) -> int:
        return self.won - self.won_back


class Listed(NamedTuple):
    pair: Pair
    feeders: int
    """If the loser feeds the winner, how many do. Otherwise 0."""


class PairsPage(NamedTuple):
    """One page of a server's pairs, or of those that one player is in."""

    player: int
    """0 is everyone."""
    page: int
    pages: int
    listed: list[Listed]


async def ranked(db: Connection, server: int, player: int, page: int) -> PairsPage:
    """A page of pairs. It goes through all of the server's, so it is for the slow reader.

    `page` counts from 1, and past the end gives the last page.
    """
    given = {"server": server, "player": player}
    count = await db.value(f"SELECT count(*) FROM pairs WHERE {_BEHIND} AND {_OF_PLAYER}", given)
    page, pages = page_within(page, count, PAGE_SIZE)
    rows = await db.rows(_RANKED, {**given, "skipped": (page - 1) * PAGE_SIZE})
    listed = []
    for winner, loser, feeders in rows:
        if pair := await between(db, server, winner, loser):
            listed.append(Listed(pair, feeders))
    return PairsPage(player, page, pages, listed)


async def between(db: Connection, server: int, one: int, other: int) -> Pair | None:
    """What has passed between two players, whichever is ahead, if anything has."""
    row = await db.row(
        """SELECT opponent_id, player_id, lost, won, biggest_loss, hands, tournaments, last_at,
            (SELECT sum(lost) FROM pairs WHERE server_id = :server AND player_id = own.player_id),
            (SELECT count(*) FROM pairs WHERE server_id = :server AND player_id = own.player_id)
        FROM pairs AS own
        WHERE server_id = :server AND player_id IN (:one, :other) AND opponent_id IN (:one, :other)
        ORDER BY won - lost LIMIT 1""",
        {"server": server, "one": one, "other": other},
    )
    return Pair._make(map(round, row)) if row else None

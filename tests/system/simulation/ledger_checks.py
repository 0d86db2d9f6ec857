"""A second set of books, kept from the committed games, that the ledger must agree with."""

from collections import Counter

from cardroom.store.audit import audit
from tests.system.simulation.kinds import kind_of
from tests.system.simulation.violation import expect

_MINTED = """
    SELECT coalesce(sum(iif(target = accounts.id, amount, -amount)), 0)
    FROM accounts JOIN transfers USING (server_id)
    WHERE kind = 'wallet' AND player_id = ? AND accounts.id IN (source, target)
        AND reason IN ('start', 'daily', 'admin', 'erased')"""
_ON_THE_BOARD_OR_STRUCK = """
    SELECT id,
        (SELECT total(net) FROM winnings WHERE player_id = players.id AND period = 'all')
        + (SELECT total(net) FROM struck_winnings WHERE player_id = players.id AND period = 'all')
        + (SELECT total(net) FROM tournament_winnings WHERE player_id = players.id AND game_id IN
            (SELECT game_id FROM struck_results WHERE player_id = players.id))
        + (SELECT total(net) FROM unshown_chips WHERE player_id = players.id)
    FROM players WHERE discord_id IS NOT NULL"""
_AHEAD_OF_OPPONENTS = """
    SELECT id, (SELECT total(won - lost) FROM pairs WHERE player_id = players.id) FROM players
    WHERE server_id IN (SELECT id FROM servers WHERE left_at IS NULL)"""


class Books:
    def __init__(self, world):
        self._world = world
        self.won = Counter()
        self._minted = {}

    def follow(self, game_id, commit):
        world, game = self._world, commit.game
        self.won.update(kind_of(game).winnings(world, game_id, commit.before, game))
        rows = world.record.rows(
            """SELECT kind, player_id, game_id, balance FROM accounts
            WHERE server_id = ? AND game_id = ? AND balance""",
            commit.server,
            game_id,
        )
        held = {row[:3]: row[3] for row in rows}
        expect(held == game.holdings(game_id), f"game {game_id} and the ledger disagree")

    def go_back_to(self, won):
        self.won = won.copy()
        self._minted.clear()

    def check(self):
        """Everyone has what they were given, plus what they won."""
        record = self._world.record
        players = record.rows("SELECT id, chips FROM players")
        for player, chips in players:
            given = chips - self.won[player]
            if given != self._minted.get(player):
                self._minted[player] = record.value(_MINTED, player)
                surplus = given - self._minted[player]
                expect(not surplus, f"player {player} has {surplus:+,} chips from nowhere")
        expect(not record.value("SELECT total(balance) FROM accounts"), "the ledger is unbalanced")

    def check_in_full(self):
        world = self._world
        self._minted.clear()
        self.check()
        report = audit(world.path)
        expect(report.balanced, f"the audit found that {report.faults}")
        for server, starts in world.record.rows(
            "SELECT server_id, count(*) FROM transfers WHERE reason = 'start' GROUP BY 1"
        ):
            expect(starts <= len(world.visitors[server]), "starting chips were given twice")
        self._check_winnings(_ON_THE_BOARD_OR_STRUCK, "the leaderboard and its strikes")
        return report

    def check_pairs(self):
        """Call this once every game is over, and has been added up."""
        self._check_winnings(_AHEAD_OF_OPPONENTS, "the pairs")

    def _check_winnings(self, sql, kept_in):
        for player, kept in self._world.record.rows(sql):
            won = self.won[player]
            expect(round(kept) == won, f"player {player} won {won}, but {kept} by {kept_in}")

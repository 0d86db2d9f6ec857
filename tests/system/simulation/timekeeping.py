"""Nobody is timed out of what they could not see, and no game waits for ever."""

from cardroom.games.deadlines import LATE_SECONDS
from engine.table.config import TURN_SECONDS
from engine.table.dealer import chooser
from engine.table.gaps import NEGLIGIBLE_SECONDS, RETURN_SECONDS
from engine.table.state import is_computer
from engine.table.turns import actor
from tests.system.simulation.violation import expect

_ROUNDING = 0.001
_LAST_STRETCH = RETURN_SECONDS - LATE_SECONDS
"""What a gap leaves a player at a slow table, at the least."""
_SLOW_TO_COMMIT_SECONDS = 120
"""A stopped clock that is in sight stays stopped until its start is saved."""


class Stopwatch:
    """The longest that a table's present decision has been in sight, and in reach, at a stretch.

    A slow table's clock is not started afresh, so for that the stretches are also added up.
    """

    def __init__(self, clock):
        self.decision = None
        self._clock = clock
        self._promised = self._longest = 0
        self._since = self._banks = None
        self._ever_shown = False
        self._earlier_stretches = self._excused = 0

    def follow(self, table):
        """A new decision makes a new promise of time, and so does a time bank."""
        if table.decision != self.decision:
            self.decision, self._since = table.decision, None
            self._ever_shown, self._banks = False, None
        seat = table.find(actor(table))
        if (banks := seat.time_banks if seat else 0) != self._banks:
            self._banks = banks
            starts = self._clock.now()
            # A table that has just been made slow may still await a player, on the same clock.
            if seat and seat.awaited_until and not table.config.slow:
                starts = max(starts, seat.awaited_until)
            self._promised = max((table.deadline or 0) - starts, TURN_SECONDS[0])
            self.start_again()
            self._earlier_stretches, self._excused = 0, NEGLIGIBLE_SECONDS
        elif table.config.slow and table.stage == "playing":
            self._check_nothing_is_free(table)
            self.excuse(NEGLIGIBLE_SECONDS)

    def excuse(self, seconds):
        """A slow table may count this time, which the card room cannot know was lost."""
        self._excused += seconds

    def shown(self, decision):
        if decision == self.decision and self._since is None:
            self._since, self._ever_shown = self._clock.steady(), True

    def hidden(self):
        self._earlier_stretches += self._stretch()
        self._longest, self._since = self._in_sight(), None

    def start_again(self):
        """The player is owed a whole clock from now."""
        self._earlier_stretches += self._stretch()
        self._longest, self._since = 0, self._since and self._clock.steady()

    def judge(self, before, after):
        """The table has changed, and no player asked for it. Returns what happened."""
        if before is None or before.decision == after.decision or after.stage == "closed":
            return "other change"
        if before.stage == "changing" and _was_put_off(before, after):
            return "other change"
        if before.stage in ("result", "run-out", "changing"):
            expect(self._ever_shown, f"play moved on from a {before.stage} that was never shown")
            return "pause ended"
        player = actor(before) or chooser(before)
        if is_computer(player):
            return "computer move"
        # A hand that an admin voids leaves no deal, and a chooser who is removed deals none.
        if player is None or after.deal is None or after.deal == before.deal:
            return "other change"
        seat = after.find(player)
        if seat is None or (seat.absent and seat.timeouts == before.seat_of(player).timeouts):
            return "other change"  # They withdrew.
        if before.config.slow:
            self._check_slow_time_out(player)
            return "slow time-out"
        expect(
            self._ever_shown and self._in_sight() >= self._promised - LATE_SECONDS - _ROUNDING,
            f"player {player} was timed out of a decision after seeing it for "
            f"{self._in_sight():.1f} of {self._promised:.1f} seconds",
        )
        return "time-out"

    def _check_slow_time_out(self, player):
        in_all = self._earlier_stretches + self._stretch()
        expect(
            in_all + self._excused >= self._promised and self._stretch() >= _LAST_STRETCH,
            f"player {player} was timed out of a decision after seeing it for {in_all:.1f} of "
            f"{self._promised:.1f} seconds, and for {self._stretch():.1f} since the last gap",
        )

    def _check_nothing_is_free(self, table):
        unused = self._promised - self._earlier_stretches - self._stretch()
        most = max(unused, table.config.turn_seconds / 2) + _SLOW_TO_COMMIT_SECONDS
        expect(table.deadline - self._clock.now() <= most, "a slow clock was reset for free")

    def _stretch(self):
        return self._clock.steady() - self._since if self._since else 0

    def _in_sight(self):
        return max(self._longest, self._stretch())


def check_nothing_is_stuck(world):
    """Every table is being sent, or else is in sight with its deadline still to come."""
    screens = world.front_end.screens
    for game_id, commit in world.record.games.items():
        deadlines = [commit.game.deadline, *(table.deadline for table in commit.game.tables)]
        waiting = commit.game.finished or any(deadlines) or game_id in world.publishing
        expect(waiting, f"game {game_id} is stuck with no deadline")
    for table_id in world.record.table_ids():
        table, screen = world.record.table(table_id), screens.get(table_id)
        if screen is None:
            game = world.record.games[world.record.place_of(table_id)[0]].game
            broken_up = table.stage == "closed" and len(game.tables) > 1
            expect(broken_up, f"table {table_id} is stuck with nobody showing it")
            continue
        expect(screen.committed == table, f"table {table_id} is stuck on an old state")
        overdue = screen.due and world.clock.steady() > screen.due + _ROUNDING
        overdue = overdue and not world.front_end.is_probing(table_id)
        expect(screen.sending or not overdue, f"table {table_id} is stuck past its deadline")


def _was_put_off(before, after):
    """An admin has left too few players for a game, so a change will be announced again later."""

    def outcome(table):
        held_out = [seat.player for _, seat in table.occupied() if seat.held_out]
        return table.hands_dealt, table.known_config, held_out

    return after.stage == "waiting" and outcome(after) == outcome(before)

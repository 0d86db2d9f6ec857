"""What has been seen of one opponent: what they did, beside what a sound player would have done.

Counting against that expectation lets one read serve every position, table size and game.

So that a read cannot be trained and then robbed, a habit is kept only while it predicts its player.
Each choice is evidence for or against four changes: that the player has taken to folding, to
calling, to raising, or to the usual sizes. The evidence for each is summed, and never goes below
zero, which is the CUSUM test. Once one sum passes a limit, the habit is forgotten.
"""

from math import log
from operator import add

from msgspec.structs import replace

from engine.opponents.rounds import Turn, replay
from engine.opponents.spots import CALL, FOLD, RAISE, Mix, Spot, usual_mix
from engine.value import Value
from engine.views import HandView

_DOUBT = 8
"""A habit is half believed after this many sightings."""
_RETAINED = 0.993
"""The weight that each sighting leaves to those before it, so that a slow drift is followed."""
_OTHER_SIZE = 0.2
"""How much the answer to a small wager says about the answer to a large one, and the reverse."""
_LARGE_ODDS = 0.37
"""A wager is large if a call needs more than this share of the pot to break even."""
_SIZEABLE_ODDS = 0.245
"""The same for a wager of half the pot or more."""
_STRAYING = 0.22
"""A share of a range, beyond what chance makes of a sound player's counts."""
_CONVINCING = log(400)
"""The evidence for a change at which a habit is forgotten."""
_SIZE_SPREAD = 0.8
"""The standard deviation that is allowed to a player's oversizes."""
_MOST_FROM_A_SIZE = 2.5
"""One odd size is no change of habit."""


class Habit(Value, array_like=True):
    """Folds, calls and raises in one kind of spot."""

    seen: tuple[float, ...] = (0, 0, 0)
    expected: tuple[float, ...] = (0, 0, 0)
    """What a sound player would have done in the same turns."""
    oversize: float = 0
    """Summed over the raises."""
    changes: tuple[float, ...] = (0, 0, 0, 0)
    """The evidence that the player has taken to folding, calling, raising, or the usual sizes."""

    @property
    def ordinary_oversize(self) -> float:
        return self.oversize / (self.seen[RAISE] + 2)


class Read(Value):
    """What one player has been seen to do. It is stored in snapshots, as are its kinds of spot."""

    hands: int = 0
    habits: tuple[tuple[str, Habit], ...] = ()
    """By kind of spot."""

    def mix(self, spot: Spot) -> Mix:
        """How often this player folds, calls and raises here.

        It starts as a sound player's mix, and moves toward their own as sightings add up.
        """
        usual = usual_mix(spot)
        if not self.habits:
            return usual
        large = _is_large(spot)
        same = self._habit(_kind(spot, large))
        other = self._habit(_kind(spot, not large))
        # What is known only from the other size is never more than half believed.
        weight = min(_OTHER_SIZE, _DOUBT / max(1, sum(other.seen)))
        seen = [a + weight * b for a, b in zip(same.seen, other.seen, strict=True)]
        expected = [a + weight * b for a, b in zip(same.expected, other.expected, strict=True)]
        count = sum(seen)
        shares = [
            share * (did + 0.01) / (due + 0.01)
            for share, did, due in zip(usual, seen, expected, strict=True)
        ]
        if not spot.can_raise and count:
            shares[CALL] += seen[RAISE] / count  # Whoever would have raised at least calls.
        belief = count / (count + _DOUBT)
        total = sum(shares)
        fold, call, raise_ = (
            belief * share / total + (1 - belief) * prior
            for share, prior in zip(shares, usual, strict=True)
        )
        return Mix(fold, call, raise_)

    def strays(self, spot: Spot) -> bool:
        """Whether this player is so far from a sound one here that it pays to play unsoundly."""
        pairs = zip(self.mix(spot), usual_mix(spot), strict=True)
        return any(abs(own - usual) > _STRAYING for own, usual in pairs)

    def overfolding(self, rounds_left: int) -> float:
        """How much more of the time than is sound this player folds to a sizeable wager.

        It is for one of the rounds after the first, since many players give up only at the end.
        """
        habit = self._habit(_sizeable_kind(rounds_left))
        return (habit.seen[FOLD] - habit.expected[FOLD]) / (sum(habit.seen) + _DOUBT)

    def oversize(self, spot: Spot) -> float:
        """The oversize, as `Spot.oversize` measures it, of this player's ordinary raise here."""
        return self._habit(_kind(spot, _is_large(spot))).ordinary_oversize

    def _habit(self, kind: str) -> Habit:
        return next((habit for key, habit in self.habits if key == kind), Habit())


def observe(read: Read, view: HandView, position: int) -> Read:
    """Add what the player at `position` did in a finished hand."""
    turns, _ = replay(view)
    for turn in turns:
        if turn.position == position:
            read = _with_turn(read, turn)
    return replace(read, hands=read.hands + 1)


def _with_turn(read: Read, turn: Turn) -> Read:
    spot = turn.spot
    large = _is_large(spot)
    kinds = [_kind(spot, large)]
    if not spot.first_round and spot.odds > _SIZEABLE_ODDS:
        kinds.append(_sizeable_kind(spot.rounds_left))
    habits = dict(read.habits)
    for kind in kinds:
        habits[kind] = _counted(habits.get(kind, Habit()), turn)
    if any(max(habits[kind].changes) > _CONVINCING for kind in kinds):
        habits |= dict.fromkeys(kinds, _counted(Habit(), turn))
        habits.pop(_kind(spot, not large), None)  # Or it would speak for the forgotten one.
    return replace(read, habits=tuple(habits.items()))


def _counted(habit: Habit, turn: Turn) -> Habit:
    def added(old: float, new: float) -> float:
        return round(old * _RETAINED + new, 3)  # Short numbers keep snapshots small.

    changes = map(add, habit.changes, _evidence(habit, turn))
    return Habit(
        tuple(added(count, choice == turn.choice) for choice, count in enumerate(habit.seen)),
        tuple(map(added, habit.expected, usual_mix(turn.spot))),
        added(habit.oversize, turn.oversize),
        tuple(round(max(0, change), 2) for change in changes),
    )


def _evidence(habit: Habit, turn: Turn) -> tuple[float, ...]:
    """For each change, the logarithm of how much likelier it makes a choice than the habit does.

    Someone who has taken to a move makes it half of the time, and otherwise plays as before.
    """
    chance = (habit.seen[turn.choice] + 1) / (sum(habit.seen) + 1)
    by_move = [log(0.5 + 0.5 * (move == turn.choice) / chance) for move in (FOLD, CALL, RAISE)]
    if turn.choice != RAISE:
        return (*by_move, 0)
    missed_by = turn.oversize - habit.ordinary_oversize
    by_size = (missed_by**2 - turn.oversize**2) / (2 * _SIZE_SPREAD**2)
    return (*by_move, min(max(by_size, -_MOST_FROM_A_SIZE), _MOST_FROM_A_SIZE))


def _is_large(spot: Spot) -> bool:
    return bool(spot.wagers) and spot.odds > _LARGE_ODDS + 0.06 * spot.first_round


def _sizeable_kind(rounds_left: int) -> str:
    """The key under which the answer to a sizeable wager is counted a second time, by its round."""
    return f"sizeable {rounds_left}"


def _kind(spot: Spot, large: bool) -> str:
    """The key under which a spot is counted, such as `later passive small`."""
    stage = "first" if spot.first_round else "later"
    if spot.wagers:
        size = "large" if large else "small"
        return f"{stage} {spot.stance} {size}"
    free = spot.first_round and not spot.to_call
    kind = f"{stage} free" if free else f"{stage} unopened"
    # With no wager there is no other size, so that key is one under which nothing is counted.
    return f"{kind} large" if large else kind

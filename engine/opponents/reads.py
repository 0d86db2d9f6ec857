"""What has been seen of one opponent: what they did, beside what a sound player would have done.

Counting against that expectation lets one read serve every position, table size and game.
"""

from msgspec.structs import replace

from engine.opponents.rounds import Turn, replay
from engine.opponents.spots import RAISE, Mix, Spot, usual_mix
from engine.value import Value
from engine.views import HandView

_DOUBT = 8
"""A habit is half believed after this many sightings."""
_RETAINED = 0.993
"""The weight that each sighting leaves to those before it, so that a change of gear is noticed."""
_OTHER_SIZE = 0.2
"""How much the answer to a small wager says about the answer to a large one, and the reverse."""
_LARGE_ODDS = 0.37


class Habit(Value, array_like=True):
    """Folds, calls and raises in one kind of spot."""

    seen: tuple[float, ...] = (0, 0, 0)
    expected: tuple[float, ...] = (0, 0, 0)
    oversize: float = 0
    """Summed over the raises."""


class Read(Value):
    hands: int = 0
    habits: tuple[tuple[str, Habit], ...] = ()
    """By kind of spot."""

    def mix(self, spot: Spot) -> Mix:
        """How often this player does what here."""
        usual = usual_mix(spot)
        if not self.habits:
            return usual
        large = _is_large(spot)
        same, other = self._habit(_kind(spot, large)), self._habit(_kind(spot, not large))
        seen = [a + _OTHER_SIZE * b for a, b in zip(same.seen, other.seen, strict=True)]
        expected = [a + _OTHER_SIZE * b for a, b in zip(same.expected, other.expected, strict=True)]
        count = sum(seen)
        shares = [
            share * (did + 0.01) / (due + 0.01)
            for share, did, due in zip(usual, seen, expected, strict=True)
        ]
        if not spot.can_raise and count:
            shares[1] += seen[RAISE] / count  # Whoever would have raised at least calls.
        belief = count / (count + _DOUBT)
        return Mix(
            *(
                belief * share / sum(shares) + (1 - belief) * prior
                for share, prior in zip(shares, usual, strict=True)
            )
        )

    def oversize(self, spot: Spot) -> float:
        """That of this player's ordinary raise here."""
        habit = self._habit(_kind(spot, _is_large(spot)))
        return habit.oversize / (habit.seen[RAISE] + 2)

    def _habit(self, kind: str) -> Habit:
        return next((habit for key, habit in self.habits if key == kind), Habit())


def observe(read: Read, view: HandView, position: int) -> Read:
    """Add what the player at `position` did in a finished hand."""
    habits = dict(read.habits)
    for turn in replay(view)[0]:
        if turn.position == position:
            kind = _kind(turn.spot, _is_large(turn.spot))
            habits[kind] = _with_turn(habits.get(kind, Habit()), turn)
    return replace(read, hands=read.hands + 1, habits=tuple(habits.items()))


def _with_turn(habit: Habit, turn: Turn) -> Habit:
    def added(old: float, new: float) -> float:
        return round(old * _RETAINED + new, 3)  # Short numbers keep snapshots small.

    return Habit(
        tuple(added(count, choice == turn.choice) for choice, count in enumerate(habit.seen)),
        tuple(map(added, habit.expected, usual_mix(turn.spot))),
        added(habit.oversize, turn.oversize),
    )


def _is_large(spot: Spot) -> bool:
    return bool(spot.wagers) and spot.odds > _LARGE_ODDS + 0.06 * spot.first_round


def _kind(spot: Spot, large: bool) -> str:
    stage = "first" if spot.first_round else "later"
    if spot.wagers:
        return f"{stage} {spot.stance} {'large' if large else 'small'}"
    free = spot.first_round and not spot.to_call
    return f"{stage} {'free' if free else 'unopened'}{' large' if large else ''}"

"""The table of times, and the targets. They are met or missed on the wall clock."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from benchmarks.features.command_line import HELP
from benchmarks.features.looking_up import WITH_GRAPH
from benchmarks.features.stopwatch import Feature, Stopwatch

_LOOK_UPS = ("/leaderboard", "/stats", "/history")
_GRAPH = Feature("/stats", WITH_GRAPH)
_NAME_WIDTH = 54


class Target(NamedTuple):
    """A figure that was measured, and the most that it may be."""

    what: str
    figure: float
    limit: float

    @property
    def met(self) -> bool:
        return self.figure <= self.limit


def table_lines(watches: Mapping[int, Stopwatch]) -> Iterator[str]:
    """A row for each feature, the slowest first. `watches` are by the hands stored."""
    largest = watches[max(watches)]
    sizes = (f"{hands:,} hands" if hands else "new" for hands in watches)
    yield f"{'Milliseconds':<{_NAME_WIDTH}}" + "".join(f"{size:>30}" for size in sizes)
    yield " " * _NAME_WIDTH + f"{'median':>12}{'its CPU':>9}{'worst':>9}" * len(watches)
    for feature in sorted(largest.samples, key=largest.usual, reverse=True):
        yield f"{feature!s:<{_NAME_WIDTH}}" + "".join(_cells(w, feature) for w in watches.values())


def _cells(watch: Stopwatch, feature: Feature) -> str:
    figures = (*watch.usual(feature), watch.worst(feature))
    return "   " + "".join(f"{ms:>9,.{int(ms < 100)}f}" for ms in figures)


def targets(watches: Mapping[int, Stopwatch]) -> Iterator[Target]:
    """What is judged. Growth is, only if a database a tenth of the largest's size was timed."""
    most_hands = max(watches)
    full = watches[most_hands]
    look_ups = [f for f in full.samples if f.name in _LOOK_UPS and f != _GRAPH]
    times = {feature: full.usual(feature).wall for feature in look_ups}
    slowest = max(times, key=times.__getitem__)
    yield Target(f"The slowest look-up, in ms ({slowest})", times[slowest], 50)
    if tenth := watches.get(most_hands // 10):
        growth = {feature: times[feature] / tenth.usual(feature).wall for feature in look_ups}
        steepest = max(growth, key=growth.__getitem__)
        what = f"The most that one grows with ten times the hands ({steepest})"
        yield Target(what, growth[steepest], 2)
    yield Target("The slowest graph, in ms", max(w.worst(_GRAPH) for w in watches.values()), 1000)
    reviews = [full.worst(feature) for feature in full.samples if feature.name == "/review"]
    yield Target("The slowest review, in ms", max(reviews), 3000)
    yield Target(f"{HELP}, in ms", full.usual(HELP).wall, 150)

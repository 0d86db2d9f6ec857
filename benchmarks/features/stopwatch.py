"""The times taken on one database, by feature."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple


class Feature(NamedTuple):
    """Something that is timed. A case sets one use of it apart from the rest."""

    name: str
    """Such as "/poker join", "control act" or "railbird audit"."""
    case: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, self))


class Reading(NamedTuple):
    """The wall clock and the CPU's, or the time that passed on each, in milliseconds."""

    wall: float
    cpu: float

    @classmethod
    def now(cls) -> "Reading":
        """Both clocks. A child's CPU time counts once it is waited for, and never on Windows."""
        times = os.times()
        cpu = time.process_time() + times.children_user + times.children_system
        return cls(1000 * time.perf_counter(), 1000 * cpu)


class Stopwatch:
    """Collects each use of each feature, for its median and its worst."""

    def __init__(self) -> None:
        self.samples: dict[Feature, list[Reading]] = defaultdict(list)

    def record(self, feature: Feature, began: Reading) -> None:
        now = Reading.now()
        self.samples[feature].append(Reading(now.wall - began.wall, now.cpu - began.cpu))

    @contextmanager
    def timing(self, feature: Feature) -> Iterator[None]:
        began = Reading.now()
        yield
        self.record(feature, began)

    def usual(self, feature: Feature) -> Reading:
        return Reading(*map(median, zip(*self.samples[feature], strict=True)))

    def worst(self, feature: Feature) -> float:
        return max(self.samples[feature]).wall

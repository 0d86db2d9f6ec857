"""The times taken on one database, by feature."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple


class Feature(NamedTuple):
    name: str
    """Such as "/poker join", "control act" or "railbird audit"."""
    case: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, self))


class Reading(NamedTuple):
    """In milliseconds."""

    wall: float
    cpu: float

    @classmethod
    def now(cls) -> "Reading":
        """A child's CPU time counts from when it has been waited for, and never on Windows."""
        times = os.times()
        cpu = time.process_time() + times.children_user + times.children_system
        return cls(1000 * time.perf_counter(), 1000 * cpu)


class Stopwatch:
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

"""What a way of valuing a decision finds, before it is graded."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.coach.judgements import Basis, Play


class Appraisal(NamedTuple):
    """A move beside a strong player's. Amounts are in chips."""

    frequencies: Mapping[Play, float]
    """How often a strong player makes each move."""
    cost: float
    margin: float
    basis: Basis
    equity: float | None = None

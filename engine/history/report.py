"""Replaying every hand of a file, and comparing each with its recorded result."""

from collections.abc import Iterator, Sequence
from typing import Literal

from engine.history.amounts import Amount
from engine.history.document import Table, read_tables
from engine.history.errors import BadHistory
from engine.history.payout import Payout
from engine.history.record import UNKNOWN_STACK, Record, read_record
from engine.history.replay import play_record
from engine.value import Value

Verdict = Literal["matched", "unchecked", "differed", "refused"]
"""A hand is unchecked where it is legal but records no result."""


class Report(Value):
    key: str
    verdict: Verdict
    finishing_stacks: tuple[Amount | None, ...] = ()
    """Ours, in the file's unit and before any rake. None for a stack that began unknown."""
    problem: str | None = None


def replay_all(text: str) -> Iterator[Report]:
    """A report for each hand, in order. Raises `BadHistory` if the text holds no hands at all."""
    for key, table in read_tables(text):
        try:
            yield _report(key, table)
        except BadHistory as refusal:
            yield Report(key, "refused", problem=refusal.reason)


def stacks_text(stacks: Sequence[Amount | None]) -> str:
    return " ".join(["inf" if stack is None else str(stack) for stack in stacks])


def _report(key: str, table: Table | BadHistory) -> Report:
    if isinstance(table, BadHistory):
        raise table
    record = read_record(table)
    payout = play_record(record)
    ours = tuple(
        [
            None if start == UNKNOWN_STACK else record.unit.amount(chips)
            for start, chips in zip(record.stacks, payout.stacks, strict=True)
        ]
    )
    recorded = record.finishing_stacks
    if recorded is None or recorded.count(None) == len(recorded):
        return Report(key, "unchecked", ours)
    if (ours == recorded and not record.rake) or _agrees(record, payout, ours, recorded):
        return Report(key, "matched", ours)
    problem = f"the actions give {stacks_text(ours)}, but it records {stacks_text(recorded)}"
    if record.rake:
        problem += f" after a rake of {record.rake}"
    return Report(key, "differed", ours, problem)


def _agrees(
    record: Record, payout: Payout, ours: Sequence[Amount | None], recorded: Sequence[Amount | None]
) -> bool:
    """Only winners may differ: by the rake between them, or by part of a split chip."""
    scaled = record.unit.scaled
    excess = {
        position: scaled(mine - theirs)
        for position, (mine, theirs) in enumerate(zip(ours, recorded, strict=True))
        if mine is not None and theirs is not None
    }
    rake = scaled(record.rake)
    for position, chips in excess.items():
        # With the rake out, the odd chip of a split pot may go to another winner.
        within = -1 <= chips <= rake + 1 if rake else -1 < chips < 1
        if chips and not (position in payout.winners and within):
            return False
    # A third of a chip is written rounded, so totals are compared to a hundredth of one.
    return len(excess) < len(ours) or not round(sum(excess.values()) - rake, 2)

"""Replaying every hand of a file, and comparing each with its recorded result."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Literal

from engine.phh.document import Table, read_tables
from engine.phh.errors import BadHistory
from engine.phh.notation import Amount
from engine.phh.read import Record, read_record
from engine.phh.replay import result
from engine.phh.replay.payout import Payout
from engine.phh.replay.play import play_record
from engine.value import Value

Verdict = Literal["matched", "unchecked", "differed", "refused"]
"""A hand is unchecked where it is legal but records no result."""


class Report(Value):
    """The verdict on one hand of a file."""

    key: str
    verdict: Verdict
    finishing_stacks: tuple[Amount | None, ...] = ()
    """Ours, in the file's unit and before any rake. None for a stack that began unknown."""
    problem: str | None = None
    rake: Amount = 0
    """What the room took, in a hand that matched."""


def replay_blocks(blocks: Iterable[str]) -> Iterator[Report]:
    """A report for each hand of a text that is read a piece at a time.

    Raises `BadHistory` if the text holds no hands at all.
    """
    for key, table in read_tables(blocks):
        try:
            yield _report(key, table)
        except BadHistory as refusal:
            yield Report(key, "refused", problem=refusal.reason)


def stacks_text(stacks: Sequence[Amount | None]) -> str:
    """Stacks in plain decimals, with spaces between them and `inf` for an unknown one."""
    return " ".join(["inf" if stack is None else f"{Decimal(stack):f}" for stack in stacks])


def _report(key: str, table: Table | BadHistory) -> Report:
    if isinstance(table, BadHistory):
        raise table
    record = read_record(table)
    payout = play_record(record)
    ours = _finishing_stacks(record, payout)
    if not result.records_result(record):
        return Report(key, "unchecked", ours)
    rake = result.rake_that_explains(record, payout)
    if rake is None:
        return Report(key, "differed", ours, _difference(record, payout, ours))
    return Report(key, "matched", ours, rake=rake)


def _finishing_stacks(record: Record, payout: Payout) -> tuple[Amount | None, ...]:
    stacks: list[Amount | None] = []
    for position, chips in enumerate(payout.stacks):
        stacks.append(record.unit.amount(chips) if record.knows_stack(position) else None)
    return tuple(stacks)


def _difference(record: Record, payout: Payout, ours: Sequence[Amount | None]) -> str:
    """Words for how our result differs from the recorded one."""
    given = []
    recorded = []
    if record.finishing_stacks:
        given.append(stacks_text(ours))
        recorded.append(stacks_text(record.finishing_stacks))
    if any(record.winnings):
        won = [record.unit.amount(payout.won_by(position)) for position in range(len(ours))]
        given.append(f"winnings of {stacks_text(won)}")
        recorded.append(f"winnings of {stacks_text(record.winnings)}")
    problem = f"the actions give {' and '.join(given)}, but it records {' and '.join(recorded)}"
    if record.rake:
        return f"{problem} after a rake of {stacks_text([record.rake])}"
    if result.may_be_raked(record, payout):
        return f"{problem}. If the gap is rake, add winnings or _rake to say so"
    return problem

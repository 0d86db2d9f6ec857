"""Choosing what to review in a PHH file, and having the coach judge it."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

import click

from bot.cli.inputs import UnreadableFile, read_histories
from bot.file_review.printing import JsonPrinter, Mistake, TextPrinter
from engine.coach import COSTLIEST_COUNT, costliest, review
from engine.history.past import SeenHand
from engine.phh.errors import BadHistory, quoted
from engine.phh.players import FileHand, UnclearPlayer, owner_of, player_called, read_hands

_HANDS_A_STEP = 20
"""How many hands are searched between two steps of the progress bar."""
_MOST_NAMES_LISTED = 20

_Entry = tuple[str, FileHand | BadHistory]


class _NothingToReview(Exception):
    """The message finishes a sentence that starts with the file's name."""


class _Played(NamedTuple):
    """A hand of the file, and the same as the player saw it."""

    hand: FileHand
    seen: SeenHand


class FileReview:
    """One run of the command, on one file."""

    def __init__(self, path: str, *, as_json: bool) -> None:
        self._path = path
        name = click.format_filename(path)
        self._printer = JsonPrinter(name) if as_json else TextPrinter(name)
        self._passed = True

    def run(self, typed_player: str | None, typed_hand: str | None, last: int) -> bool:
        """Print the review. Returns whether every hand that it wanted could be read."""
        try:
            self._review(typed_player, typed_hand, last)
        except UnclearPlayer as refusal:
            self._refuse(None, _which_player_text(refusal))
        except (BadHistory, UnreadableFile, _NothingToReview) as problem:
            self._refuse(None, str(problem))
        return self._passed

    def _review(self, typed_player: str | None, typed_hand: str | None, last: int) -> None:
        entries = list(read_hands(read_histories(self._path)))
        wanted = self._readable(_entries_named(typed_hand, entries))
        if not wanted:
            return
        if typed_player is None:
            player = _usual_player(wanted, entries)
        else:
            player = player_called(typed_player, wanted)
        played = self._played_by(player, wanted, last)
        if len(played) == 1:
            ((hand, seen),) = played
            self._printer.hand(hand, seen, review(seen))
        elif played:
            self._printer.costliest(_costliest_in(played), len(played))

    def _readable(self, entries: Sequence[_Entry]) -> list[FileHand]:
        hands = []
        for key, hand in entries:
            if isinstance(hand, BadHistory):
                self._refuse(key, hand.reason)
            else:
                hands.append(hand)
        return hands

    def _played_by(self, player: str | None, hands: Sequence[FileHand], last: int) -> list[_Played]:
        """The player's last hands, less any that cannot be judged, of which it tells."""
        seats = [(hand, hand.position_of(player)) for hand in hands]
        known = [(hand, seat) for hand, seat in seats if seat is not None and seat in hand.revealed]
        if not known:
            raise _NothingToReview("it does not name the cards that this player was dealt")
        if len(known) < len(hands):
            left_out = len(hands) - len(known)
            self._printer.note(f"hands left out for want of the player's cards: {left_out:,}")
        if len(known) > last:
            self._printer.note(f"searching the last {last:,} of {len(known):,} hands; see --last")
        played = []
        for hand, seat in known[-last:]:
            try:
                played.append(_Played(hand, hand.seen_from(seat)))
            except BadHistory as refusal:
                self._refuse(hand.key, refusal.reason)
        return played

    def _refuse(self, key: str | None, problem: str) -> None:
        self._passed = False
        self._printer.problem(key, problem)


def _entries_named(typed: str | None, entries: Sequence[_Entry]) -> Sequence[_Entry]:
    """The one hand that was asked for, or with None all of them. A table shows `412` as `#412`."""
    if typed is None:
        return entries
    named = [(key, hand) for key, hand in entries if typed in (key, f"#{key}")]
    if len(named) > 1:
        raise _NothingToReview(f"{len(named):,} hands are called {quoted(typed)}; rename one")
    if not named:
        first = quoted(entries[0][0])
        raise _NothingToReview(f"there is no hand {quoted(typed)}; its first is called {first}")
    return named


def _usual_player(wanted: Sequence[FileHand], entries: Sequence[_Entry]) -> str | None:
    """The owner of the hands that are wanted. If they do not tell, the rest of the file may."""
    try:
        return owner_of(wanted)
    except UnclearPlayer:
        named = [hand for _, hand in entries if isinstance(hand, FileHand) and hand.given_names]
        if len(named) <= len(wanted):
            raise
        return owner_of(named)


def _costliest_in(played: Sequence[_Played]) -> list[Mistake]:
    """The worst few decisions, with a progress bar if someone is watching."""
    mistakes: list[Mistake] = []
    to_beat = 0.0
    with click.progressbar(
        length=len(played), label="Reviewing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as progress:
        for start in range(0, len(played), _HANDS_A_STEP):
            batch = played[start : start + _HANDS_A_STEP]
            for found in costliest([each.seen for each in batch], COSTLIEST_COUNT, to_beat):
                mistakes.append(Mistake(batch[found.hand].hand, found.decision, found.judgement))
            mistakes.sort(key=lambda mistake: mistake.judgement.cost, reverse=True)
            if len(mistakes) >= COSTLIEST_COUNT:
                to_beat = mistakes[COSTLIEST_COUNT - 1].judgement.cost
            progress.update(len(batch))
    return mistakes[:COSTLIEST_COUNT]


def _which_player_text(refusal: UnclearPlayer) -> str:
    if not refusal.names:
        return "it does not name the cards that any player was dealt, so nothing can be judged"
    names = [quoted(name) for name in refusal.names[:_MOST_NAMES_LISTED]]
    if len(refusal.names) > _MOST_NAMES_LISTED:
        names.append("...")
    listed = ", ".join(names)
    if refusal.asked_for is None:
        return f"say whose decisions to review, with --player and one of: {listed}"
    return f"there is no player {quoted(refusal.asked_for)}; give --player one of: {listed}"

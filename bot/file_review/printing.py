"""Writing a review for a person to read, or as lines of JSON for a program."""

from collections.abc import Sequence
from typing import NamedTuple

import click
from rich.console import Console

from bot.cli.outputs import hand_name, print_json, print_problem
from bot.terminal.markup import RichMarkup
from cardroom.present.file_review import costliest_screen, hand_screen, people_in
from cardroom.present.screen import Screen
from engine.actions import Call, Check, Discard, Fold, RaiseTo
from engine.coach import Judgement, Play, Review
from engine.history.past import SeenHand
from engine.phh.notation import Unit, write_cards
from engine.phh.players import FileHand

_DECIMAL_PLACES = 3


class Mistake(NamedTuple):
    """A costly decision, and where to find it."""

    hand: FileHand
    decision: int
    """An index into the judgements of that hand's review."""
    judgement: Judgement


class _Printer:
    """What is printed in the same way for both kinds of reader."""

    _as_json: bool

    def __init__(self, filename: str) -> None:
        self._filename = filename

    def note(self, text: str) -> None:
        click.echo(f"{self._filename}: {text}", err=True)

    def problem(self, key: str | None, text: str) -> None:
        """Say what is wrong with a hand, or with None with the whole file."""
        where = self._filename if key is None else hand_name(self._filename, key)
        print_problem(key, f"{where}: {text}", as_json=self._as_json)


class TextPrinter(_Printer):
    """Prints the words that `/review` uses."""

    _as_json = False

    def hand(self, hand: FileHand, seen: SeenHand, review: Review) -> None:
        _show(hand_screen(hand, seen, review, RichMarkup(people_in(hand, seen))))

    def costliest(self, mistakes: Sequence[Mistake], searched: int) -> None:
        found = [(mistake.hand, mistake.judgement) for mistake in mistakes]
        _show(costliest_screen(found, searched, RichMarkup()))


class JsonPrinter(_Printer):
    """Prints a line for each decision, with amounts in the file's unit."""

    _as_json = True

    def hand(self, hand: FileHand, seen: SeenHand, review: Review) -> None:
        for decision, judgement in enumerate(review.judgements):
            _print_decision(hand, decision, judgement)

    def costliest(self, mistakes: Sequence[Mistake], searched: int) -> None:
        for mistake in mistakes:
            _print_decision(*mistake)


def _show(screen: Screen) -> None:
    markup = RichMarkup()
    lines = [markup.bold(screen.title), *screen.lines]
    for heading, body in screen.sections:
        if heading:
            lines += ["", markup.bold(heading), *body]
        elif body:
            lines += ["", *body]
    if screen.footer:
        lines += ["", markup.small(screen.footer)]
    Console(highlight=False, emoji=False).print("\n".join(lines), soft_wrap=True)


def _print_decision(hand: FileHand, decision: int, judgement: Judgement) -> None:
    view = judgement.view
    assert view.viewer is not None
    unit = hand.record.unit
    equity = judgement.equity
    print_json(
        hand=hand.key,
        player=hand.names[view.viewer],
        decision=decision + 1,
        street=judgement.street,
        cards=write_cards(judgement.cards),
        board=write_cards(judgement.board),
        pot=unit.amount(judgement.pot),
        to_call=unit.amount(judgement.to_call),
        needed=round(judgement.needed, _DECIMAL_PLACES),
        equity=None if equity is None else round(equity, _DECIMAL_PLACES),
        made=_play_fields(judgement.made, unit),
        strong=[
            _play_fields(each.play, unit) | {"frequency": round(each.frequency, _DECIMAL_PLACES)}
            for each in judgement.strong
        ],
        grade=judgement.grade,
        cost=round(judgement.cost, _DECIMAL_PLACES),
        margin=round(judgement.margin, _DECIMAL_PLACES),
        basis=judgement.basis,
    )


def _play_fields(play: Play, unit: Unit) -> dict[str, object]:
    match play:
        case Fold():
            return {"move": "fold"}
        case Check():
            return {"move": "check"}
        case Call():
            return {"move": "call"}
        case RaiseTo(total):
            return {"move": "raise", "to": unit.amount(total)}
        case Discard(cards):
            return {"move": "discard", "cards": write_cards(cards)}

"""From what a player typed, and their view, to an action or a change of stakes."""

import re
from collections.abc import Mapping

from cardroom.language.vocabulary import answer_in_english, current_writing, read_chips
from engine.actions import Action, BetOptions, Discard, DrawOptions, RaiseTo
from engine.amounts import check_small_blind, parse_wager
from engine.card_spelling import cards_in_english
from engine.cards import JOKERS, parse_cards
from engine.errors import IllegalAction, ImpossibleGame, UnreadableCard
from engine.phrases import phrase
from engine.table.config import TableConfig
from engine.table.errors import NoHandInPlay, NotInHand, NotSeated, NotYourTurn, StaleDecision
from engine.table.revision import Changes
from engine.views import HandView, TableView

_STANDING_PAT = ("", "none", "pat", "stand pat", "stand", "0", "-")  # English
_NOTHING = ("none", "no", "off", "never")


def require_turn(view: TableView, decision: int | None = None) -> HandView:
    """Return the viewer's hand if it is their turn, or else raise the refusal that says why not.

    `decision` is the number of the decision that a control was made for. The table checks all of
    this again when they act.
    """
    hand = view.hand
    if view.seat_of(view.viewer) is None:
        raise NotSeated
    if decision not in (None, view.decision):
        raise StaleDecision
    if hand is None or view.actor is None:
        raise NoHandInPlay
    if hand.viewer is None or hand.players[hand.viewer].folded:
        raise NotInHand
    if view.actor != view.viewer:
        raise NotYourTurn(view.actor)
    return hand


def parse_typed_wager(text: str, hand: HandView) -> Action:
    """Read an amount as a bet or a raise, or refuse it if this is no turn to bet."""
    assert hand.options is not None
    if not isinstance(hand.options, BetOptions):
        raise IllegalAction(RaiseTo(0), hand.options)
    return parse_wager(text, hand, hand.options, current_writing())


def parse_discards(text: str, hand: HandView) -> Discard:
    """Read which cards to throw: their names, "all", or a word for standing pat."""
    assert hand.options is not None
    if not isinstance(hand.options, DrawOptions):
        raise IllegalAction(Discard(), hand.options)
    words = answer_in_english(text)
    if words in _STANDING_PAT:
        return Discard()
    if words == "all":
        return Discard(hand.cards)
    writing = current_writing()
    cards = parse_cards(cards_in_english(writing.hands.translate(text), writing.cards, hand.cards))
    if not cards:
        raise UnreadableCard(words)  # A stray comma is no wish to stand pat.
    # The two jokers look alike, so a typed one means whichever is held.
    held_jokers = [card for card in hand.cards if card in JOKERS]
    thrown = []
    for card in cards:
        if card in JOKERS and held_jokers:
            thrown.append(held_jokers.pop(0))
        else:
            thrown.append(card)
    return Discard(tuple(thrown))


def parse_stakes(fields: Mapping[str, str], config: TableConfig) -> Changes:
    """Read a form of stakes. Its keys are `blinds`, and otherwise those of `Changes`."""
    typed = {key: text for key, text in fields.items() if text.strip()}
    small_blind, big_blind = _parse_blinds(typed["blinds"]) if "blinds" in typed else (None, None)

    def amount(key: str) -> int | None:
        if key not in typed:
            return None
        if answer_in_english(typed[key]) in _NOTHING:
            return 0
        return read_chips(typed[key], big_blind or config.big_blind)

    return Changes(
        small_blind=small_blind,
        big_blind=big_blind,
        ante=amount("ante"),
        min_buy_in=amount("min_buy_in"),
        max_buy_in=amount("max_buy_in"),
        bomb_pot_every=amount("bomb_pot_every"),
    )


def _parse_blinds(text: str) -> tuple[int | None, int]:
    """Read `25/50` or `25-50`, or the big blind alone."""
    figures = re.split(r"[/\-–]", text)
    *small, big = map(read_chips, figures)
    if len(small) > 1:
        raise ImpossibleGame(
            phrase("Type the two blinds, like 25/50. The ante has a line of its own.")
        )
    if not small:
        return None, big
    check_small_blind(small[0], big, figures[-1])
    return small[0], big

"""The pages of `/learn`: a step's question, what follows an answer, the topics, and the end."""

import re
from collections.abc import Iterable

from cardroom.errors import ChannelNotAllowed, NotInServer
from cardroom.language import alternatives
from cardroom.people import People
from cardroom.present.games import wild_note
from cardroom.present.lessons import extras, main_path
from cardroom.present.lessons.fields import fields
from cardroom.present.lessons.wording import Wording
from cardroom.present.markup import Markup
from cardroom.present.private import own_cards
from cardroom.present.refusals import explain
from cardroom.present.table import dotted, seat_lines
from engine.errors import Refusal
from engine.lessons.course import Place
from engine.lessons.exercises import Chips, Choice, Exercise, Player, Tie
from engine.lessons.steps import LEARNER, WhoWins
from engine.ranking import HIGH, Category
from engine.views import HandView, TableView

TOPIC_TITLES = {
    "ranks": "What beats what",
    "betting": "Betting",
    "blinds": "The blinds",
    "position": "Position",
    "price": "The price of a call",
    "ties": "Breaking ties",
    "more-betting": "More betting",
    "wild-cards": "Wild cards",
}
NOT_THE_TABLE = "Only a lesson, not the table here."

_WORDINGS = main_path.WORDINGS | extras.WORDINGS
_KINDS_OF_HAND = {
    Category.HIGH_CARD: "*High card*: nothing better",
    Category.PAIR: "*One pair*",
    Category.TWO_PAIR: "*Two pair*",
    Category.TRIPS: "*Three of a kind*: three alike",
    Category.STRAIGHT: "*Straight*: five ranks in a row",
    Category.FLUSH: "*Flush*: five of one suit",
    Category.FULL_HOUSE: "*Full house*: three alike and a pair",
    Category.QUADS: "*Four of a kind*",
    Category.STRAIGHT_FLUSH: "*Straight flush*: in a row, of one suit",
}
_TERM = re.compile(r"\*([^*]+)\*")


def heading(place: Place, markup: Markup) -> str:
    """Says that this is a lesson, and how far along."""
    progress = f"🎓 Lesson {place.number} of {len(place.run)}"
    return markup.small(dotted(progress, TOPIC_TITLES[place.topic.key]))


def step_lines(
    place: Place, exercise: Exercise, answer: Choice | None, markup: Markup
) -> list[str]:
    """What a step says: before any answer, after a wrong one, or after the right one."""
    wording = _WORDINGS[place.step.key]
    values = fields(exercise)

    def worded(template: str) -> str:
        return _with_terms(template.format_map(values), markup)

    question = markup.bold(f"▸ {worded(wording.question)}")
    if answer is None:
        return [worded(wording.teaching), *map(worded, _ladder(wording.introduces)), question]
    compares_hands = isinstance(place.step.question, WhoWins)
    hands = _hand_lines(exercise.before, markup) if compares_hands else []
    if answer != exercise.right:
        why = worded(_why_wrong(wording, answer))
        return [f"{markup.bold('Not quite.')} {why}", *hands, question]
    outcome = _outcome(exercise.after, markup.people) if compares_hands else ""
    sentences = [markup.bold("✓ Right."), outcome, worded(wording.right)]
    return [" ".join(filter(None, sentences)), *hands]


def table_lines(place: Place, view: TableView, markup: Markup) -> list[str]:
    """What the picture would show, for where there is none."""
    hand = view.hand
    assert hand is not None
    (board,) = hand.boards
    shared = f"Shared: {markup.cards(board)}" if board else ""
    middle = dotted(shared, f"Pot {hand.pot:,}")
    if isinstance(place.step.question, WhoWins):
        return [dotted(middle, wild_note(view.wild)), *_shown_lines(view, hand, markup)]
    return [middle, own_cards(hand, markup), "The players, clockwise:", *seat_lines(view, markup)]


def choice_label(choice: Choice, people: People) -> str:
    """The button for an answer. Those for moves are the table's own."""
    match choice:
        case Player(player):
            return people[player].name
        case Tie():
            return "A tie"
        case Chips(amount):
            return f"{amount:,}"
        case _:
            raise ValueError(f"{choice} has a button at the table")


def topics_lines(markup: Markup) -> list[str]:
    """What stands above the list of topics."""
    return [
        markup.bold("🎓 Learn poker"),
        "Poker is a family of games for two or more players and one deck. These lessons teach the "
        "usual one, Texas Hold'em.",
        "The numbered topics take about five minutes in all. The others are extra.",
    ]


def ending_lines(no_table: Refusal | None, markup: Markup) -> list[str]:
    """The last page, which leads to a practice table. `no_table` is why there can be none here."""
    ready = (
        "*🎓 You are ready to play.*\n"
        "Try easy computer players, for practice chips. At the table, *My cards* shows you "
        "yours, and on your turn *Hint* suggests a move."
    )
    way = _way_to_practise(no_table, markup)
    return [_with_terms(ready, markup), way, "Or first take an extra lesson."]


def _way_to_practise(no_table: Refusal | None, markup: Markup) -> str:
    practice = markup.command("poker practice level:easy")
    match no_table:
        case None:
            return markup.small(f"{practice} also seats you.")
        case NotInServer():
            return f"Tables belong to a server. Type {practice} in one."
        case ChannelNotAllowed(allowed):
            where = alternatives([markup.channel(channel) for channel in allowed])
            return f"Poker is not played in this channel. Type {practice} in {where}."
        case _:
            return f"{explain(no_table, markup)}\nYou can type {practice} in another channel."


def _with_terms(text: str, markup: Markup) -> str:
    return _TERM.sub(lambda term: markup.bold(term[1]), text)


def _ladder(kinds: Iterable[Category]) -> list[str]:
    return [_KINDS_OF_HAND[kind] for kind in sorted(kinds, key=HIGH.categories.index)]


def _why_wrong(wording: Wording, answer: Choice) -> str:
    if isinstance(wording.wrong, str):
        return wording.wrong
    assert isinstance(answer, str)
    return wording.wrong[answer]


def _hand_lines(view: TableView, markup: Markup) -> list[str]:
    """The five cards that count for each player, and what they are called."""
    assert view.hand is not None
    lines = []
    for seat in view.seats:
        assert seat.position is not None
        (made,) = view.hand.made_hands(seat.position)
        assert made is not None
        name = markup.people[seat.player].name
        lines.append(markup.small(f"{name}: {markup.cards(made.cards)} {made.name}"))
    return lines


def _shown_lines(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    return [
        f"{markup.name(view.player_at(position))}: {markup.cards(player.shown)}"
        for position, player in enumerate(hand.players)
    ]


def _outcome(view: TableView, people: People) -> str:
    assert view.hand is not None
    first, *others = (payout.won for payout in view.hand.payouts)
    winner = view.player_at(first.position)
    if others:
        return f"You share the pot, and get {first.amount:,} each."
    if winner == LEARNER:
        return f"You win {first.amount:,}."
    return f"{people[winner].name} wins {first.amount:,}."

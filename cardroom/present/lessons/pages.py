"""The pages of `/learn`: a step's question, what follows an answer, the topics, and the end."""

import re
from collections.abc import Iterable

from cardroom.errors import ChannelNotAllowed, NotInServer
from cardroom.language import alternatives, number, tr, tr_as
from cardroom.people import People
from cardroom.present.games import wild_note
from cardroom.present.hand_words import hand_name
from cardroom.present.lessons import extras, main_path
from cardroom.present.lessons.fields import fields
from cardroom.present.lessons.wording import Wording
from cardroom.present.markup import Markup, labelled
from cardroom.present.private import own_cards
from cardroom.present.refusals import explain
from cardroom.present.table import dotted, seat_lines
from engine.errors import Refusal
from engine.lessons.course import Place
from engine.lessons.exercises import Chips, Choice, Exercise, Player, Tie
from engine.lessons.steps import LEARNER, Topic, WhoWins
from engine.phrases import translatable
from engine.ranking import HIGH, Category
from engine.views import HandView, TableView

_TOPIC_TITLES = {
    # Translators: this and the next seven are topics of lessons. Each is also a button, in a row of
    # two, so keep to about 20 characters.
    "ranks": translatable("What beats what"),
    "betting": translatable("Betting"),
    "blinds": translatable("The blinds"),
    "position": translatable("Position"),
    "price": translatable("The price of a call"),
    "ties": translatable("Breaking ties"),
    "more-betting": translatable("More betting"),
    "wild-cards": translatable("Wild cards"),
}
_WORDINGS = main_path.WORDINGS | extras.WORDINGS
_KINDS_OF_HAND = {
    # Translators: this and the next eight are lines of a lesson's list. Keep the asterisks, and
    # name each kind of hand as it is named at the table.
    Category.HIGH_CARD: translatable("*High card*: nothing better"),
    Category.PAIR: translatable("*One pair*"),
    Category.TWO_PAIR: translatable("*Two pair*"),
    Category.TRIPS: translatable("*Three of a kind*: three alike"),
    Category.STRAIGHT: translatable("*Straight*: five ranks in a row"),
    Category.FLUSH: translatable("*Flush*: five of one suit"),
    Category.FULL_HOUSE: translatable("*Full house*: three alike and a pair"),
    Category.QUADS: translatable("*Four of a kind*"),
    Category.STRAIGHT_FLUSH: translatable("*Straight flush*: in a row, of one suit"),
}
_TERM = re.compile(r"\*([^*]+)\*")


def heading(place: Place, markup: Markup) -> str:
    """Says that this is a lesson, and how far along."""
    progress = tr("Lesson {number} of {total}", number=place.number, total=len(place.run))
    return markup.small(dotted(f"🎓 {progress}", topic_title(place.topic)))


def topic_title(topic: Topic) -> str:
    return tr(_TOPIC_TITLES[topic.key])


def not_the_table_line(markup: Markup) -> str:
    """For a channel that has a real table, which a lesson must not pass for."""
    # Translators: over a lesson's picture, in a channel where a real game is being played.
    return markup.small(tr("Only a lesson, not the table here."))


def step_lines(
    place: Place, exercise: Exercise, answer: Choice | None, markup: Markup
) -> list[str]:
    """What a step says: before any answer, after a wrong one, or after the right one."""
    wording = _WORDINGS[place.step.key]
    values = fields(exercise)

    def worded(english: str) -> str:
        return _with_terms(tr(english, **values), markup) if english else ""

    question = markup.bold(f"▸ {worded(wording.question)}")
    if answer is None:
        return [worded(wording.teaching), *map(worded, _ladder(wording.introduces)), question]
    compares_hands = isinstance(place.step.question, WhoWins)
    hands = _hand_lines(exercise.before, markup) if compares_hands else []
    if answer != exercise.right:
        why = worded(_why_wrong(wording, answer))
        # Translators: after a wrong answer in a lesson. The reason follows.
        verdict = markup.bold(tr("Not quite."))
        return [f"{verdict} {why}", *hands, question]
    outcome = _outcome(exercise.after, markup.people) if compares_hands else ""
    # Translators: after the correct answer in a lesson.
    verdict = tr("Right.")
    sentences = [markup.bold(f"✓ {verdict}"), outcome, worded(wording.right)]
    return [" ".join(filter(None, sentences)), *hands]


def table_lines(place: Place, view: TableView, markup: Markup) -> list[str]:
    """What the picture would show, for where there is none."""
    hand = view.hand
    assert hand is not None
    (board,) = hand.boards
    # Translators: the cards on the board, for a beginner who does not know that word yet.
    shared = tr("Shared: {cards}", cards=markup.cards(board)) if board else ""
    middle = dotted(shared, tr("Pot {amount}", amount=hand.pot))
    if isinstance(place.step.question, WhoWins):
        return [dotted(middle, wild_note(view.wild)), *_shown_lines(view, hand, markup)]
    seats = [tr("The players, clockwise:"), *seat_lines(view, markup)]
    return [middle, own_cards(hand, markup), *seats]


def choice_label(choice: Choice, people: People) -> str:
    """The button for an answer. Those for moves are the table's own."""
    match choice:
        case Player(player):
            return people[player].name
        case Tie():
            # Translators: an answer to "Who wins?".
            return tr_as("button", "A tie")
        case Chips(amount):
            return number(amount)
        case _:
            raise ValueError(f"{choice} has a button at the table")


def topics_lines(markup: Markup) -> list[str]:
    """What stands above the list of topics."""
    title = tr("Learn poker")
    return [
        markup.bold(f"🎓 {title}"),
        tr(
            "Poker is a family of games for two or more players and one deck. These lessons teach "
            "the usual one, Texas Hold'em."
        ),
        tr("The numbered topics take about five minutes in all. The others are extra."),
    ]


def ending_lines(no_table: Refusal | None, markup: Markup) -> list[str]:
    """The last page, which leads to a practice table. `no_table` is why there can be none here."""
    ready = tr("You are ready to play.")
    # Translators: "easy" is the computer players' level. The fields are buttons' labels.
    advice = tr(
        "Try easy computer players, for practice chips. At the table, {my_cards} shows you "
        "yours, and on your turn {hint} suggests a move.",
        my_cards=markup.bold(tr_as("button", "My cards")),
        hint=markup.bold(tr_as("button", "Hint")),
    )
    way = _way_to_practise(no_table, markup)
    return [markup.bold(f"🎓 {ready}"), advice, way, tr("Or first take an extra lesson.")]


def _way_to_practise(no_table: Refusal | None, markup: Markup) -> str:
    practice = markup.command("poker practice level:easy")
    match no_table:
        case None:
            # Translators: beside the button "Sit at a practice table", which does the same.
            return markup.small(tr("{command} also seats you.", command=practice))
        case NotInServer():
            return tr("Tables belong to a server. Type {command} in one.", command=practice)
        case ChannelNotAllowed(allowed):
            where = alternatives([markup.channel(channel) for channel in allowed])
            return tr(
                "Poker is not played in this channel. Type {command} in {channels}.",
                command=practice,
                channels=where,
            )
        case _:
            elsewhere = tr("You can type {command} in another channel.", command=practice)
            return f"{explain(no_table, markup)}\n{elsewhere}"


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
        lines.append(
            markup.small(labelled(name, f"{markup.cards(made.cards)} {hand_name(made.name)}"))
        )
    return lines


def _shown_lines(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    return [
        labelled(markup.name(view.player_at(position)), markup.cards(player.shown))
        for position, player in enumerate(hand.players)
    ]


def _outcome(view: TableView, people: People) -> str:
    assert view.hand is not None
    first, *others = (payout.won for payout in view.hand.payouts)
    winner = view.player_at(first.position)
    if others:
        return tr("You share the pot, and get {amount} each.", amount=first.amount)
    if winner == LEARNER:
        return tr("You win {amount}.", amount=first.amount)
    return tr("{name} wins {amount}.", name=people[winner].name, amount=first.amount)

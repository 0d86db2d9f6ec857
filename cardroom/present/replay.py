"""A past hand as a screen: one step of it, or its result and its whole story.

Beside a picture, the words leave out the seats and the cards, but for those that a step deals.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardroom.language import tr
from cardroom.present import games
from cardroom.present.commentary import event_lines, street_title
from cardroom.present.markup import Markup
from cardroom.present.private import own_cards
from cardroom.present.results import brief_result_lines, result_lines, result_summary
from cardroom.present.screen import Screen, Section
from cardroom.present.table import dotted, middle, seal_lines, seat_lines
from engine.cards import Cards
from engine.events import Dealt, Posted, Showed, Threw
from engine.table.config import Game
from engine.views import HandView, TableView

_MOVES_A_STREET = (None, 20, 10, 5, 2)
"""How many of each street's last moves the story tells, in shorter and shorter drafts."""


class _Street(NamedTuple):
    name: str
    dealt: list[str]
    """The line of its board cards, if it needs one."""
    moves: list[str]


def replay_drafts(
    title: str, opening: Sequence[str], view: TableView, markup: Markup, *, pictured: bool
) -> Iterator[Screen]:
    """A hand as it stands in `view`, in full and then shorter and shorter, for a front end to fit.

    `opening` follows the news: the latest move, or the result.
    """
    hand = view.hand
    assert hand is not None
    game = markup.aside(_game_line(view, hand))
    if hand.viewer is not None and (not pictured or _were_just_dealt(hand)):
        opening = [own_cards(hand, markup), *opening]
    if pictured and not hand.over:
        yield Screen(title, [_latest(view, hand, markup), *opening, game])
        return

    seals = "\n".join(seal_lines(view, Markup()))
    if not hand.over:
        news = [_latest(view, hand, markup)]
    elif pictured:
        news = result_summary(view, hand, markup)
    else:
        news = result_lines(view, hand, markup)
    board = [] if pictured else ["", *middle(hand, markup)]
    seats = [] if pictured else seat_lines(view, markup)
    lines = [*news, *opening, game, *board, *seats]
    story = _story(view, hand, markup, pictured=pictured)
    for most in _MOVES_A_STREET:
        sections = [_section(street, most) for street in story]
        yield Screen(title, lines, sections, seals)
    yield Screen(title, lines, footer=seals)
    brief = brief_result_lines(view, hand, markup)
    yield Screen(title, [*brief, *opening, game, *board], footer=seals)


def _game_line(view: TableView, hand: HandView) -> str:
    game = Game(hand.rules.game, hand.rules.limit)
    stakes = games.brief_stakes(view.config, game)
    bomb_pot = tr("bomb pot") if view.bomb_pot else ""
    return dotted(games.game_name(game), stakes, games.wild_note(hand.rules.wild), bomb_pot)


def _latest(view: TableView, hand: HandView, markup: Markup) -> str:
    """What this step added: a move or a deal."""
    event = hand.log[-1]
    news = event_lines(event, view, hand, markup)[0]
    return news if isinstance(event, Dealt) else f"▸ {news}"


def _were_just_dealt(hand: HandView) -> bool:
    """Whether this step gave the players face-down cards."""
    event = hand.log[-1]
    if not isinstance(event, Dealt):
        return False
    street = hand.rules.variant.streets[event.street]
    return bool(street.down or street.draw)


def _story(view: TableView, hand: HandView, markup: Markup, *, pictured: bool) -> list[_Street]:
    """Each street so far and what was done on it, without the antes or the payouts."""
    told: dict[tuple[int, int], list[str]] = defaultdict(list)
    boards: dict[tuple[int, int], Cards] = {}
    street = run = 0
    for event in hand.log:
        words = event_lines(event, view, hand, markup)
        match event:
            case Dealt():
                street = event.street
                run = event.run
                boards[street, run] = event.board
                told[street, run] += [] if pictured else words[1:]  # The first is the title.
            case Threw():  # Cards are thrown at the start of a street, before its deal.
                told[street + 1, run] += words
            case Posted(bet="ante"):
                continue
            case Showed() if pictured:
                continue
            case _:
                told[street, run] += words
    streets = []
    for (street, run), moves in told.items():
        board = boards.get((street, run))
        dealt = [markup.cards(board)] if board and not pictured else []
        streets.append(_Street(street_title(hand, street, run, Markup()), dealt, moves))
    return streets


def _section(street: _Street, most: int | None) -> Section:
    """A street with its last few moves, or with None all of them."""
    moves = street.moves
    if most is not None and len(moves) > most:
        moves = ["…", *moves[-most:]]
    return Section(street.name, [*street.dealt, *moves])

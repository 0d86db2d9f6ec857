"""The middle of the table's picture: the pot, the boards and a caption, or why there is no hand."""

from collections.abc import Sequence
from functools import cache

from cardroom.present.games import stage_name
from cardroom.present.picture.cards import CardSize, faces
from cardroom.present.picture.drawing import Group, Sprite, premultiplied, row, slab
from cardroom.present.picture.figures import rough, short
from cardroom.present.picture.layout import BOARD_Y, CENTRE_WIDTH, MIDDLE
from cardroom.present.picture.lettering import SMALLEST, text, wrapped
from cardroom.present.picture.palette import Colour
from cardroom.present.picture.showdown import board_looks, main_payouts, was_shown_down
from engine.views import HandView, TableView

_POT_HEIGHT = 38
_BOARD_GAP = 7
_BETWEEN_BOARDS = 4
_CAPTION_LINES = 3
_CAPTION_PADDING = 8
_LINE_HEIGHT = 24
_HALF_COLOURS = (Colour.STRAW, Colour.SKY)

_Caption = Sequence[tuple[str, Colour]]
"""Phrases, each of which starts a new line and has its own colour."""


def has_board(hand: HandView) -> bool:
    """Whether the game has a board. The one card that stud may share fits between the seats."""
    return bool(hand.rules.variant.board_size)


def middle_without_hand(view: TableView) -> list[Group]:
    heading, detail = _reason(view)
    return [
        [text(heading, 38, Colour.WHITE).centred(MIDDLE, BOARD_Y - 18)],
        [text(detail, 26, Colour.MINT).centred(MIDDLE, BOARD_Y + 24)],
    ]


def _reason(view: TableView) -> tuple[str, str]:
    """Why there is no hand, as a heading and a line of detail."""
    if view.stage == "closed":
        return "Table closed", "Thanks for playing"
    if view.stage == "result":
        return "Hand voided", "Every bet was returned"
    if view.actor is not None:
        return "Dealer's choice", "The dealer is picking a game"
    taken = f"{len(view.seats)} of {view.config.seats} seats taken"
    note = view.tournament
    if note and note.hold in ("break", "add-on"):
        return "On a break", "Your seats are kept"
    if view.paused_until is not None or (note and note.hold == "pause"):
        return "Paused", "Your seats are kept"
    if note and note.hold:
        return "Play is on hold", "Your seats are kept"
    if sum(seat.status == "ready" for seat in view.seats) > 1:
        return "Ready to deal", taken
    return "Waiting for players", taken


def middle_of_hand(hand: HandView, card_size: CardSize) -> list[Group]:
    """The pot above the boards, and the caption below. With no board, the two close up."""
    if has_board(hand) or hand.boards[0]:
        pot_y = 198
        caption_top = BOARD_Y + card_size.height // 2 + 6
    else:
        pot_y = BOARD_Y - 22
        caption_top = BOARD_Y + 6
    boards = [_board(hand, run, card_size) for run in range(len(hand.boards))]
    return [_pot(hand.pot, pot_y), *boards, _caption(_captions(hand), caption_top)]


def _pot(chips: int, y: int) -> Group:
    words = text(f"Pot {short(chips)}", 26, Colour.WHITE)
    ground = slab(words.width + 30, _POT_HEIGHT, _POT_HEIGHT // 2, Colour.WELL)
    return [ground.centred(MIDDLE, y), words.centred(MIDDLE, y)]


def _board(hand: HandView, run: int, size: CardSize) -> Group:
    """One board. Two share the height that one would take."""
    cards = hand.boards[run]
    runs = len(hand.boards)
    pitch = (size.height + _BETWEEN_BOARDS) // runs
    size = size._replace(height=pitch - _BETWEEN_BOARDS)
    dealt = faces(cards, size, hand.rules.wilds, board_looks(hand, run))
    to_come = [_slot(size)] * (hand.rules.variant.board_size - len(cards))
    y = BOARD_Y + (2 * run + 1 - runs) * pitch // 2
    return row(dealt + to_come, MIDDLE, y, _BOARD_GAP)


@cache
def _slot(size: CardSize) -> Sprite:
    """The place for a board card that is still to come."""
    return premultiplied(slab(size.width, size.height, size.radius, Colour.WELL, opacity=0.3))


def _captions(hand: HandView) -> list[_Caption]:
    """What the caption might say, from the fullest wording to the briefest."""
    if was_shown_down(hand):
        return _winning_hands(hand)
    if len(hand.pots) > 1 and sum(hand.pots) == hand.pot:  # No bets are still out.
        return _side_pots(hand.pots)
    if has_board(hand) or hand.over:
        return []
    return [[(stage_name(hand), Colour.MINT)]]


def _side_pots(pots: tuple[int, ...]) -> list[_Caption]:
    main, *sides = pots
    wordings = [
        [f"Side {short(side)}" for side in sides],
        ["Sides " + ", ".join(map(rough, sides))],
        [f"{len(sides)} side pots"],
    ]
    main_pot = (f"Main {short(main)}", Colour.WHITE)
    return [[main_pot, *((phrase, Colour.MINT) for phrase in wording)] for wording in wordings]


def _winning_hands(hand: HandView) -> list[_Caption]:
    """Name each hand that wins part of the main pot: by board, and high before low."""
    names = {}
    for run in range(len(hand.boards)):
        for payout in main_payouts(hand, run):
            if payout.hand:
                board = f"{run + 1}: " if len(hand.boards) > 1 else ""
                names[run, payout.won.half] = board + payout.hand.name
    full = [(name, _HALF_COLOURS[half]) for (_, half), name in names.items()]
    brief = [(name.partition(",")[0], colour) for name, colour in full]
    if any(half for _, half in names):
        return [full, brief, list(zip(("High hands", "Low hands"), _HALF_COLOURS, strict=True))]
    return [full, brief]


def _caption(wordings: list[_Caption], top: int) -> Group:
    """Set the first wording that fits, on a dark ground. If none does, there is no caption."""
    for wording in wordings:
        lines = [
            text(line, SMALLEST, colour)
            for phrase, colour in wording
            for line in _caption_lines(phrase)
        ]
        if 0 < len(lines) <= _CAPTION_LINES:
            return _on_ground(lines, top)
    return []


def _caption_lines(phrase: str) -> list[str]:
    """Wrap a phrase, at its first comma if that takes no more lines than anywhere else."""
    within = CENTRE_WIDTH - 2 * _CAPTION_PADDING
    kind, comma, rest = phrase.partition(", ")
    at_comma = wrapped(kind + comma, SMALLEST, within) + wrapped(rest, SMALLEST, within)
    return min(at_comma, wrapped(phrase, SMALLEST, within), key=len)


def _on_ground(lines: list[Sprite], top: int) -> Group:
    width = min(CENTRE_WIDTH, max(line.width for line in lines) + 3 * _CAPTION_PADDING)
    ground = slab(width, _LINE_HEIGHT * len(lines) + _CAPTION_PADDING, 16, Colour.WELL)
    first_y = top + (_CAPTION_PADDING + _LINE_HEIGHT) // 2
    placed = [line.centred(MIDDLE, first_y + n * _LINE_HEIGHT) for n, line in enumerate(lines)]
    return [ground.at(MIDDLE - width // 2, top), *placed]

"""The middle of the table's picture: the pot, the boards and a caption, or why there is no hand."""

from functools import cache

from cardroom.language import tr_as, tr_plural
from cardroom.present.games import stage_name
from cardroom.present.hand_words import category_name, hand_name
from cardroom.present.picture.cards import CardSize, faces
from cardroom.present.picture.drawing import Group, Sprite, premultiplied, row, slab
from cardroom.present.picture.figures import rough, short
from cardroom.present.picture.layout import BOARD_Y, CENTRE_WIDTH, MIDDLE
from cardroom.present.picture.lettering import SMALLEST, Phrases, fitted, paragraphs, wrapped
from cardroom.present.picture.palette import Colour
from cardroom.present.picture.showdown import board_looks, main_payouts, was_shown_down
from engine.ranking import MadeHand, Ranking
from engine.ranking.margins import shape_of
from engine.views import HandView, TableView

_REASON_WIDTH = 500
_POT_HEIGHT = 38
_POT_PADDING = 15
_BOARD_GAP = 7
_BETWEEN_BOARDS = 4
_CAPTION_LINES = 3
_CAPTION_PADDING = 8
_CAPTION_WIDTH = CENTRE_WIDTH - 2 * _CAPTION_PADDING
_LINE_HEIGHT = 24
_HALF_COLOURS = (Colour.STRAW, Colour.SKY)


def has_board(hand: HandView) -> bool:
    """Whether the game has a board. The one card that stud may share fits between the seats."""
    return bool(hand.rules.variant.board_size)


def middle_without_hand(view: TableView) -> list[Group]:
    heading, detail = _reason(view)
    return [
        [fitted(heading, 38, Colour.WHITE, _REASON_WIDTH).centred(MIDDLE, BOARD_Y - 18)],
        [fitted(detail, 26, Colour.MINT, _REASON_WIDTH).centred(MIDDLE, BOARD_Y + 24)],
    ]


def _reason(view: TableView) -> tuple[str, str]:
    """Why there is no hand, as a heading and a line of detail."""
    if view.stage == "closed":
        return tr_as("picture", "Table closed"), tr_as("picture", "Thanks for playing")
    if view.stage == "result":
        return tr_as("picture", "Hand voided"), tr_as("picture", "Every bet was returned")
    if view.actor is not None:
        return tr_as("picture", "Dealer's choice"), tr_as("picture", "The dealer is picking a game")
    kept = tr_as("picture", "Your seats are kept")
    note = view.tournament
    if note and note.hold in ("break", "add-on"):
        return tr_as("picture", "On a break"), kept
    if view.paused_until is not None or (note and note.hold == "pause"):
        return tr_as("picture", "Paused"), kept
    if note and note.hold:
        return tr_as("picture", "Play is on hold"), kept
    taken = tr_plural(
        "{taken} of {count} seat taken",
        "{taken} of {count} seats taken",
        view.config.seats,
        taken=len(view.seats),
    )
    if sum(seat.status == "ready" for seat in view.seats) > 1:
        return tr_as("picture", "Ready to deal"), taken
    return tr_as("picture", "Waiting for players"), taken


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
    wording = tr_as("picture", "Pot {amount}", amount=short(chips))
    words = fitted(wording, 26, Colour.WHITE, CENTRE_WIDTH - 2 * _POT_PADDING)
    ground = slab(words.width + 2 * _POT_PADDING, _POT_HEIGHT, _POT_HEIGHT // 2, Colour.WELL)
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


def _captions(hand: HandView) -> list[Phrases]:
    """What the caption might say, from the fullest wording to the briefest."""
    if was_shown_down(hand):
        return _winning_hands(hand)
    if len(hand.pots) > 1 and sum(hand.pots) == hand.pot:  # No bets are still out.
        return _side_pots(hand.pots)
    if has_board(hand) or hand.over:
        return []
    return [[(stage_name(hand), Colour.MINT)]]


def _side_pots(pots: tuple[int, ...]) -> list[Phrases]:
    main, *sides = pots
    wordings = [
        # Translators: a side pot.
        [tr_as("picture", "Side {amount}", amount=short(side)) for side in sides],
        # Translators: the side pots: "Sides 400, 1.2K".
        [tr_as("picture", "Sides {amounts}", amounts=", ".join(map(rough, sides)))],
        [tr_plural("{count} side pot", "{count} side pots", len(sides))],
    ]
    # Translators: the main pot.
    main_pot = (tr_as("picture", "Main {amount}", amount=short(main)), Colour.WHITE)
    return [[main_pot, *((phrase, Colour.MINT) for phrase in wording)] for wording in wordings]


def _winning_hands(hand: HandView) -> list[Phrases]:
    """Name each hand that wins part of the main pot: by board, and high before low."""
    winners = {
        (run, payout.won.half): payout.hand
        for run in range(len(hand.boards))
        for payout in main_payouts(hand, run)
        if payout.hand
    }
    full = []
    brief = []
    for (run, half), made in winners.items():
        board = f"{run + 1}: " if len(hand.boards) > 1 else ""
        ranking = hand.rules.variant.rankings[half]
        full.append((board + hand_name(made.name), _HALF_COLOURS[half]))
        brief.append((board + _brief_name(made, ranking), _HALF_COLOURS[half]))
    if not any(half for _, half in winners):
        return [full, brief]
    # Translators: a key to the colours of the cards that win each half of a hi-lo pot.
    key = (tr_as("picture", "High hands"), tr_as("picture", "Low hands"))
    return [full, brief, list(zip(key, _HALF_COLOURS, strict=True))]


def _brief_name(made: MadeHand, ranking: Ranking) -> str:
    """The kind of a high hand, if that is shorter than its name. A low is known by its ranks."""
    name = hand_name(made.name)
    if ranking.lowball or ranking.badugi:
        return name
    return min(name, category_name(shape_of(ranking, made.strength).category), key=len)


def _caption(wordings: list[Phrases], top: int) -> Group:
    """Set the first wording that fits, on a dark ground. If none does, the last is squeezed in."""
    if not wordings:
        return []
    for wording in wordings:
        lines = [(line, colour) for phrase, colour in wording for line in _caption_lines(phrase)]
        if len(lines) <= _CAPTION_LINES:
            return _on_ground(paragraphs(lines, _CAPTION_WIDTH, _CAPTION_LINES), top)
    return _on_ground(paragraphs(wordings[-1], _CAPTION_WIDTH, _CAPTION_LINES), top)


def _caption_lines(phrase: str) -> list[str]:
    """Wrap a phrase, at its first comma if that takes no more lines than anywhere else."""
    kind, comma, rest = phrase.partition(", ")
    at_comma = [
        *wrapped(kind + comma, SMALLEST, _CAPTION_WIDTH),
        *wrapped(rest, SMALLEST, _CAPTION_WIDTH),
    ]
    return min(at_comma, wrapped(phrase, SMALLEST, _CAPTION_WIDTH), key=len)


def _on_ground(lines: list[Sprite], top: int) -> Group:
    width = min(CENTRE_WIDTH, max(line.width for line in lines) + 3 * _CAPTION_PADDING)
    ground = slab(width, _LINE_HEIGHT * len(lines) + _CAPTION_PADDING, 16, Colour.WELL)
    first_y = top + (_CAPTION_PADDING + _LINE_HEIGHT) // 2
    placed = [line.centred(MIDDLE, first_y + n * _LINE_HEIGHT) for n, line in enumerate(lines)]
    return [ground.at(MIDDLE - width // 2, top), *placed]

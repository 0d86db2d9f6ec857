"""The strip in a player's private panel and their DM: their cards, and two lines about them."""

from cardroom.language import tr_as
from cardroom.present.picture.cards import CardSize, Look, faces, spread
from cardroom.present.picture.drawing import Group, Sprite, blank, painted, png
from cardroom.present.picture.lettering import SMALLEST, fitted, paragraphs, text, text_width
from cardroom.present.picture.palette import Colour
from engine.cards import Cards
from engine.views import HandView

WIDTH = 604
HEIGHT = 112
"""A phone shows it at half this size."""

_MARGIN = 10
_GAP = 16
_CARD = CardSize(70, HEIGHT - 2 * _MARGIN)
_STUD_CARD = CardSize(54, 70)
"""It leaves room underneath to say who can see it."""
_NARROWEST_CARD = 42
_CARDS_WIDTH = 226
"""The most that the cards take when there are words beside them."""
_WIDEST_STUD_LABEL = 108
_LINE_GAP = 3
_SIZES = ((28, 24), (26, 23), (24, SMALLEST))
"""For the title and the detail, from the best to the least at which each has one line."""
_MOST_LINES = 4


def cards_picture(hand: HandView, title: str = "", detail: str = "") -> bytes:
    """Draw the viewer's cards as a PNG, with a title and a line of detail beside them."""
    cards, words = arrange(hand, title, detail)
    return png(painted(blank(WIDTH, HEIGHT, Colour.ROOM), cards + words))


def arrange(hand: HandView, title: str, detail: str) -> tuple[Group, Group]:
    """Place the cards, and the words in the room that they leave."""
    if not title and not detail:
        return _centred(_cards(hand, WIDTH - 2 * _MARGIN - _GAP)), []
    cards = _cards(hand, _CARDS_WIDTH)
    left = _right_edge(cards) + _GAP
    lines = _lines(title, detail, WIDTH - _MARGIN - left)
    gap = _LINE_GAP if len(lines) == _MOST_LINES else 2 * _LINE_GAP
    top = (HEIGHT + gap - sum(line.height + gap for line in lines)) // 2
    words = []
    for line in lines:
        words.append(line.at(left, top))
        top += line.height + gap
    return cards, words


def _right_edge(pieces: Group) -> int:
    return max((piece.right for piece in pieces), default=0)


def _centred(pieces: Group) -> Group:
    shift = (WIDTH - _MARGIN - _right_edge(pieces)) // 2
    return [piece.sprite.at(piece.left + shift, piece.top) for piece in pieces]


def _cards(hand: HandView, within: int) -> Group:
    if hand.viewer is None:
        return []
    player = hand.players[hand.viewer]
    look = Look.SHADED if player.folded else Look.PLAIN

    def placed(cards: Cards, size: CardSize, left: int, top: int) -> Group:
        return spread(
            faces(cards, size, hand.rules.wilds, [look] * len(cards)), left, top, size.step
        )

    if not player.up:
        size = _CARD.fitted(len(hand.cards), within, _NARROWEST_CARD)
        return placed(hand.cards, size, _MARGIN, _MARGIN)

    # In stud there are two rows side by side, and the last card of each shows in full.
    count = len(hand.cards) + len(player.up)
    size = _STUD_CARD.fitted(count, within, _NARROWEST_CARD)
    pieces = []
    left = _MARGIN
    # Translators: in stud, these go under a player's cards: those that others cannot see, and can.
    labels = (tr_as("picture", "Hidden"), tr_as("picture", "Face up"))
    for cards, label in zip((hand.cards, player.up), labels, strict=True):
        caption = fitted(label, SMALLEST, Colour.MUTED, _WIDEST_STUD_LABEL)
        width = max(size.row_width(len(cards)), caption.width)
        pieces += placed(cards, size, left + (width - size.row_width(len(cards))) // 2, _MARGIN - 2)
        pieces.append(caption.centred(left + width // 2, HEIGHT - 18))
        left += width + _GAP - 4
    return pieces


def _lines(title: str, detail: str, within: int) -> list[Sprite]:
    """Set the words on a line each if any size allows it, or else wrapped at the smallest size."""
    phrases = [(title, Colour.WHITE), (detail, Colour.MUTED)]
    for sizes in _SIZES:
        sized = [(*phrase, size) for phrase, size in zip(phrases, sizes, strict=True)]
        if all(text_width(words, size) <= within for words, _, size in sized):
            return [text(words, size, colour) for words, colour, size in sized if words]
    return paragraphs(phrases, within, _MOST_LINES)

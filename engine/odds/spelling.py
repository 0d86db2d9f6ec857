"""Hands, ranges and a board in a reader's language, respelled in English for `parse_query`.

Two letters can be a card or a range: in Spanish `At` is the ace of tréboles, and `AT` is ace-ten.
"""

import re
from collections.abc import Iterator

from engine.card_spelling import CardSpelling, TypedCard, card_spelling
from engine.cards import CARD_CODES
from engine.errors import AmbiguousCard
from engine.odds.shorthand import is_shorthand
from engine.writing import Writing

_Word = list[TypedCard]

_SHORT_WORD = re.compile(r"(?<!\w)(?P<ranks>\w\w)(?P<suits>[soSO]?)(?!\w)")


def question_in_english(hands: str, board: str, writing: Writing) -> tuple[str, str]:
    """The line of hands and the board. They are taken to be in one notation."""
    if writing.cards is None:
        return hands, board
    spelling = card_spelling(writing.cards)
    hands = writing.hands.translate(hands)
    board = writing.hands.translate(board)
    # In French and Portuguese, `vs` would be the jack of spades.
    words = [word for word in spelling.words_of_cards(hands) if _text(word).lower() != "vs"]
    rows = _rows(hands, words)
    in_hands = [card for row in rows for word in _without_ranges(row, spelling) for card in word]
    on_board = [card for word in spelling.words_of_cards(board) for card in word]
    board = spelling.respelled(board, on_board, beside=in_hands)
    hands = spelling.respelled(hands, in_hands, beside=on_board)
    return _SHORT_WORD.sub(lambda word: _range_in_english(word, spelling), hands), board


def _rows(text: str, words: list[_Word]) -> Iterator[list[_Word]]:
    """The words, in groups that have only spaces and commas between them."""
    row: list[_Word] = []
    for word in words:
        if row and text[row[-1][-1].end : word[0].start].strip(" ,"):
            yield row
            row = []
        row.append(word)
    yield row


def _without_ranges(row: list[_Word], spelling: CardSpelling) -> list[_Word]:
    """The words that are meant as cards. One that could be a range is judged by its neighbours."""
    doubtful = [word for word in row if _could_be_a_range(word, spelling)]
    certain = [word for word in row if word not in doubtful]
    beside_a_card = any(len(word) == 1 for word in certain)
    written_as_cards = len(row) > 1 and all(_is_written_as_a_card(word[0]) for word in doubtful)
    return row if beside_a_card or written_as_cards else certain


def _text(word: _Word) -> str:
    return "".join(card.text for card in word)


def _could_be_a_range(word: _Word, spelling: CardSpelling) -> bool:
    letters = _text(word)
    return len(letters) == 2 and all(map(spelling.ranks_meant_by, letters))


def _is_written_as_a_card(card: TypedCard) -> bool:
    rank, suit = card.text[0], card.text[1]
    return card.text.capitalize() in CARD_CODES or (suit.islower() and not rank.islower())


def _range_in_english(word: re.Match[str], spelling: CardSpelling) -> str:
    """Respell a kind of hand, such as the French `RDs`. Any other word stays as it is."""
    first, second = map(spelling.ranks_meant_by, word["ranks"])
    if not (first and second) or is_shorthand(word[0]) or word[0] in CARD_CODES:
        return word[0]
    readings = dict.fromkeys(first[end] + second[end] + word["suits"] for end in (0, -1))
    if len(readings) > 1:
        raise AmbiguousCard(word[0], {reading: reading for reading in readings})
    return next(iter(readings))

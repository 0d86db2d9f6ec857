"""The best hand that a player's cards make with a board.

Each card has a key, and a hand's key is the sum of its cards' keys. The low bits count the ranks,
and index the tables of `engine.ranking.tables`. The high bits count the suits, so that one mask
tells whether there is a flush. Only then is the suited table consulted. A wild counts in each suit.
"""

from functools import cache
from itertools import combinations
from typing import Protocol

from engine.cards import ACE, JOKERS, SUITS, UNKNOWN, Card, Cards, card_of, rank_of, suit_of
from engine.ranking.names import badugi_title, hand_title, stored_name
from engine.ranking.rules import LOW_ACE, NO_HAND, Category, Ranking, unpack
from engine.ranking.tables import KEY_BITS, RANK_KEYS, WILD_KEY, strength_table
from engine.value import Value

# Above a card's rank key, four bits count each suit. Starting at 3, the top bit means five.
_SUIT_KEYS = [1 << (KEY_BITS + 4 * suit) for suit in SUITS]
_EVERY_SUIT = sum(_SUIT_KEYS)
_START = 3 * _EVERY_SUIT
_FLUSH_BITS = 8 * _EVERY_SUIT
_RANK_BITS = (1 << KEY_BITS) - 1


def _badugi_card(card: Card) -> tuple[int, Card, int]:
    """Its worth from a king's 1 to an ace's 13, itself, and a bit each for its suit and rank."""
    rank = rank_of(card)
    low_rank = LOW_ACE if rank == ACE else rank
    marks = (1 << suit_of(card)) | (4 << rank)
    return ACE - low_rank, card, marks


_BADUGI_CARDS = [_badugi_card(card) for card in range(JOKERS[0])]


class MadeHand(Value):
    """A player's best hand, with what it takes to show it."""

    name: str
    """In English, as it is stored and exported."""
    strength: int
    cards: Cards
    """The cards that play, in the order that they count."""
    stand_ins: tuple[tuple[Card, Card], ...] = ()
    """Each wild card that plays, with the card that it stands for."""


class Judge(Protocol):
    """Compares hands under one ranking, with one game's wilds and its rule for hole cards."""

    def strength(self, held: Cards, board: Cards = ()) -> int:
        """The worth of the best hand. Greater is better, and unknown cards count for nothing."""

    def best_hand(self, held: Cards, board: Cards = ()) -> MadeHand | None:
        """The hand behind `strength`, or None where it does not qualify."""


@cache
def judge_for(ranking: Ranking, wilds: Cards = (), hole_cards_used: int | None = None) -> Judge:
    """The judge for a ranking, which is made once and shared.

    `hole_cards_used` is how many of a player's cards must play, where the game fixes it.
    """
    return _BadugiJudge() if ranking.badugi else _FiveCardJudge(ranking, wilds, hole_cards_used)


class _FiveCardJudge:
    """The judge for every ranking but badugi."""

    def __init__(self, ranking: Ranking, wilds: Cards, hole_cards_used: int | None) -> None:
        self._ranking = ranking
        self._wilds = wilds
        self._hole_cards_used = hole_cards_used
        self._unsuited = strength_table(ranking, suited=False)
        self._suited = strength_table(ranking, suited=True)
        keys = [RANK_KEYS[rank_of(card)] + _SUIT_KEYS[suit_of(card)] for card in range(JOKERS[0])]
        keys += [0] * (UNKNOWN + 1 - len(keys))  # The jokers, unless wild, and the unknown card.
        for card in wilds:
            keys[card] = WILD_KEY + _EVERY_SUIT
        self._keys = keys
        self._key = keys.__getitem__

    def strength(self, held: Cards, board: Cards = ()) -> int:
        if self._hole_cards_used is None:
            return self._best_of_seven(held + board)
        from_hole, from_board = self._selections(held, board, self._hole_cards_used)
        hole_keys = [sum(map(self._key, cards), _START) for cards in from_hole]
        board_keys = [sum(map(self._key, cards)) for cards in from_board]
        return max(map(self._of_five, [one + other for one in hole_keys for other in board_keys]))

    def best_hand(self, held: Cards, board: Cards = ()) -> MadeHand | None:
        strength = self.strength(held, board)
        if strength == NO_HAND:
            return None
        if self._hole_cards_used is None:
            fives = list(combinations(board + held, min(5, len(board + held))))
        else:
            from_hole, from_board = self._selections(held, board, self._hole_cards_used)
            fives = [one + other for one in from_hole for other in from_board]
        # Of equally strong hands, show the one that leans least on wilds.
        five = min(
            (cards for cards in fives if self._best_of_seven(cards) == strength),
            key=lambda cards: sum(card in self._wilds for card in cards),
        )
        return self._arranged(five, strength)

    @staticmethod
    def _selections(held: Cards, board: Cards, used: int) -> tuple[list[Cards], list[Cards]]:
        """Every way to pick `used` hole cards, and every way to fill up from the board."""
        return list(combinations(held, used)), list(combinations(board, min(5 - used, len(board))))

    def _of_five(self, key: int) -> int:
        """The strength of a key of at most five cards, where a flush takes them all."""
        strength = self._unsuited[key & _RANK_BITS]
        if key & _FLUSH_BITS:
            return self._with_flush(strength, key & _RANK_BITS)
        return strength

    def _best_of_seven(self, cards: Cards) -> int:
        keys = self._keys
        key = _START
        for card in cards:  # For so few cards, this is quicker than `sum`.
            key += keys[card]
        strength = self._unsuited[key & _RANK_BITS]
        if key & _FLUSH_BITS:
            for suit_key in _SUIT_KEYS:
                if key & 8 * suit_key:
                    flush = sum(part for part in map(self._key, cards) if part & suit_key)
                    strength = self._with_flush(strength, flush & _RANK_BITS)
        return strength

    def _with_flush(self, strength: int, flush_key: int) -> int:
        flush = self._suited[flush_key]
        if self._ranking.lowball and not self._ranking.ace_low:
            return flush  # Deuce-to-seven has exactly five cards, so a flush cannot be avoided.
        return max(strength, flush)

    def _arranged(self, five: Cards, strength: int) -> MadeHand:
        """Put the cards in the order that they count, and say what each wild stands for."""
        category, ranks = unpack(self._ranking, strength)
        wilds = [card for card in five if card in self._wilds]
        naturals = sorted((card for card in five if card not in self._wilds), reverse=True)
        flush = category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
        suits = [suit_of(naturals[0])] if flush else [3, 2, 1, 0]
        cards: list[Card] = []
        stand_ins: dict[Card, Card] = {}
        for rank in ranks:
            card = next((c for c in naturals if rank_of(c) == rank and c not in cards), None)
            if card is None:
                faces = [card_of(rank, suit) for suit in suits]
                taken = {*naturals, *stand_ins.values()}
                # A wild whose own face is needed plays as itself. Any other avoids a duplicate.
                card = next((wild for wild in wilds if wild in faces), wilds[-1])
                unused = next((face for face in faces if face not in taken), faces[0])
                stand_ins[card] = card if card in faces else unused
                wilds.remove(card)
            cards.append(card)
        name = stored_name(hand_title(category, ranks, lowball=self._ranking.lowball))
        return MadeHand(name, strength, tuple(cards), tuple(stand_ins.items()))


class _BadugiJudge:
    """The judge for badugi: the most cards of different ranks and suits, then the lowest."""

    def strength(self, held: Cards, board: Cards = ()) -> int:
        return self._best(held)[0]

    def best_hand(self, held: Cards, board: Cards = ()) -> MadeHand | None:
        strength, cards = self._best(held)
        if strength == NO_HAND:
            return None
        name = stored_name(badugi_title(len(cards), rank_of(cards[0])))
        return MadeHand(name, strength, cards)

    @staticmethod
    def _best(held: Cards) -> tuple[int, Cards]:
        """The strength and the cards of the best hand.

        It grows every playable hand a card at a time, from the highest card down. Each card adds
        four bits to the strength, so more cards always beat fewer.
        """
        hands: list[tuple[int, Cards, int]] = [(NO_HAND, (), 0)]
        for worth, card, marks in sorted([_BADUGI_CARDS[card] for card in held if card != UNKNOWN]):
            hands += [
                (strength << 4 | worth, (*cards, card), used | marks)
                for strength, cards, used in hands
                if not used & marks
            ]
        return max(hands)[:2]

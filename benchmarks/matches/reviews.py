"""What the coach makes of a very strong player's hands and of a weak one's, and how fast."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.matches import duplicate
from benchmarks.matches.rivals import Player, computer
from engine.coach import Grade, Review, costliest, review
from engine.history.archive import archive_untabled
from engine.history.past import SeenHand
from engine.opponents import Profile, prepare
from engine.phh.document import read_tables
from engine.phh.errors import BadHistory
from engine.phh.read import read_record
from engine.phh.seen import seen_from
from engine.shuffle import SEED_BYTES, Deck

_SEATS = 6
_EVENING = 200
_WORST = 3


class Reviewed(NamedTuple):
    """One player's hands, each with its review and the seconds of CPU that it took."""

    hands: Sequence[SeenHand]
    reviews: list[Review]
    seconds: list[float]

    @classmethod
    def of(cls, hands: Sequence[SeenHand]) -> "Reviewed":
        prepare(hands[0].hand.rules)
        reviews = []
        seconds = []
        for seen in hands:
            began = process_time()
            reviews.append(review(seen))
            seconds.append(process_time() - began)
        return cls(hands, reviews, seconds)

    def grades(self, first_street: int = 0) -> Counter[Grade]:
        judgements = (each for hand in self.reviews for each in hand.judgements)
        return Counter(each.grade for each in judgements if each.street >= first_street)

    def share(self, grade: Grade) -> float:
        """Of all the decisions."""
        grades = self.grades()
        return grades[grade] / grades.total()

    def __str__(self) -> str:
        counts = f"{len(self.hands):>6,} {self.grades().total():>9,}"
        shares = f"{self.share('small mistake'):>6.1%} {self.share('big mistake'):>6.1%}"
        times = f"{1000 * median(self.seconds):>9.0f} {1000 * max(self.seconds):>8.0f}"
        return f"{counts} {shares} {times}"


class Evening(NamedTuple):
    """How the search for an evening's costliest decisions compares with reviewing every hand."""

    seconds: float
    found: float
    """The cost of the decisions that it picked."""
    worst: float
    """The cost of those that were in fact the costliest."""


def evenings(reviewed: Reviewed) -> Iterator[Evening]:
    """Search each whole evening's worth of the hands."""
    for end in range(_EVENING, len(reviewed.hands) + 1, _EVENING):
        evening = slice(end - _EVENING, end)
        began = process_time()
        picked = costliest(reviewed.hands[evening], _WORST)
        seconds = process_time() - began
        costs = sorted(each.cost for hand in reviewed.reviews[evening] for each in hand.mistakes)
        yield Evening(seconds, sum(each.judgement.cost for each in picked), sum(costs[-_WORST:]))


def hands_of_pluribus(file: Path, first: int, count: int) -> list[SeenHand]:
    """Some hands of the file, from the one at index `first`, as Pluribus saw them."""
    hands = []
    for _, table in islice(read_tables([file.read_text("utf-8")]), first, first + count):
        if isinstance(table, BadHistory):
            raise table
        hands.append(seen_from(read_record(table), table["players"].index("Pluribus")))
    return hands


def hands_of(player: Player, count: int, seed: str) -> list[SeenHand]:
    """A player's hands in Pluribus's game, from each seat in turn, against hard players."""
    rules = duplicate.rules_for("holdem")
    forced = duplicate.forced_bets(rules, _SEATS)
    dealer = Random(seed)
    hands = []
    for number in range(count):
        position = number % _SEATS
        players = [computer(Profile("hard"))] * _SEATS
        players[position] = player
        deck = Deck.shuffled(rules.deck, dealer.randbytes(SEED_BYTES))
        archived = archive_untabled(duplicate.play(rules, deck, players, {}), forced, deck, number)
        hands.append(archived.seen_by(archived.hand.players[position]))
    return hands

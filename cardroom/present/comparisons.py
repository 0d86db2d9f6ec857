"""Sentences that say which card decided between two hands of one kind."""

from typing import NamedTuple

from cardroom.language import tr
from cardroom.present.card_words import rank_name, rank_plural
from engine.phrases import translatable


class Comparison(NamedTuple):
    """One sentence, in English that is marked for the catalogues."""

    unnamed: str
    """For when it is plain whose the winning hand is."""
    named: str

    def worded(self, winner: str | None, rank: int, rival: str, rivals_rank: int) -> str:
        """The sentence for the winner's card and the rival's. It uses the fields that it needs."""
        english = self.unnamed if winner is None else self.named
        return tr(
            english,
            winner=winner or "",
            rank=rank_name(rank),
            ranks=rank_plural(rank),
            rival=rival,
            other=rank_name(rivals_rank),
            others=rank_plural(rivals_rank),
        )


KICKERS = Comparison(
    # Translators: why a hand won: "The ace kicker beats Ann's jack." In these sentences,
    # {rank} is the winner's card, and {other} is the loser's. {ranks} and {others} are plurals.
    translatable("The {rank} kicker beats {rival}'s {other}."),
    translatable("{winner}'s {rank} kicker beats {rival}'s {other}."),
)
WINNERS_KICKER = Comparison(
    # Translators: "side card" explains "kicker" to a beginner.
    translatable("The {rank} kicker (side card) decides."),
    translatable("{winner}'s {rank} kicker (side card) decides."),
)
FLUSH_CARDS = Comparison(
    # Translators: both players have a flush.
    translatable("The {rank} in the flush beats {rival}'s {other}."),
    translatable("{winner}'s {rank} in the flush beats {rival}'s {other}."),
)
WINNERS_FLUSH_CARD = Comparison(
    # Translators: both players have a flush.
    translatable("The {rank} makes the higher flush."),
    translatable("{winner}'s {rank} makes the higher flush."),
)
HIGHER_PAIRS = Comparison(
    # Translators: both players have two pair.
    translatable("The higher pair, {ranks}, beats {rival}'s {others}."),
    translatable("{winner}'s higher pair, {ranks}, beats {rival}'s {others}."),
)
SECOND_PAIRS = Comparison(
    # Translators: both players have two pair, and the higher pairs are equal.
    translatable("The second pair, {ranks}, beats {rival}'s {others}."),
    translatable("{winner}'s second pair, {ranks}, beats {rival}'s {others}."),
)
STRAIGHTS = Comparison(
    # Translators: "The straight runs to the nine, Ann's to the eight."
    translatable("The straight runs to the {rank}, {rival}'s to the {other}."),
    translatable("{winner}'s straight runs to the {rank}, {rival}'s to the {other}."),
)
FULL_HOUSE_THREES = Comparison(
    # Translators: both players have a full house.
    translatable("The three {ranks} beat {rival}'s three {others}."),
    translatable("{winner}'s three {ranks} beat {rival}'s three {others}."),
)
FULL_HOUSE_PAIRS = Comparison(
    # Translators: both players have a full house, with the same three of a kind.
    translatable("The pair of {ranks} beats {rival}'s {others}."),
    translatable("{winner}'s pair of {ranks} beats {rival}'s {others}."),
)
LOW_CARDS = Comparison(
    # Translators: in a game for low: "The five beats Ann's six, as lower wins."
    translatable("The {rank} beats {rival}'s {other}, as lower wins."),
    translatable("{winner}'s {rank} beats {rival}'s {other}, as lower wins."),
)

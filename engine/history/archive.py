"""All that is kept of a finished hand, hidden cards included."""

from engine.cards import UNKNOWN, Cards
from engine.hand import ForcedBets, Hand
from engine.history.past import PastHand, SeenHand
from engine.shuffle import Deck, Source
from engine.table.state import Table
from engine.value import Value


class ArchivedHand(Value):
    """A finished hand with its secrets, from which any viewer's history or proof can be made."""

    hand: PastHand
    seed: bytes
    """The deck's, which gives away every card in it."""
    down: tuple[Cards, ...]
    """Every card that each player was dealt face down, in order."""
    thrown: tuple[Cards, ...]

    def __repr__(self) -> str:
        # A repr ends up in logs and tracebacks.
        return f"<ArchivedHand {self.hand.number}>"

    def seen_by(self, player: int | None) -> SeenHand:
        """The hand as one player may see it. Anyone who was not dealt in is a spectator."""
        players = self.hand.players
        viewer = players.index(player) if player in players else None

        def masked(piles: tuple[Cards, ...]) -> tuple[Cards, ...]:
            return tuple(
                cards if position == viewer else (UNKNOWN,) * len(cards)
                for position, cards in enumerate(piles)
            )

        return SeenHand(self.hand, viewer, masked(self.down), masked(self.thrown))


def archive(table: Table, tournament: int = 0) -> ArchivedHand:
    """Make the record of the hand that has just ended at this table."""
    deal = table.deal
    assert deal is not None
    hand = deal.hand
    deck = hand.source
    assert isinstance(deck, Deck)
    past = PastHand(
        number=deal.number,
        began_at=int(deal.began_at),
        tournament=tournament,
        rules=hand.rules,
        small_blind=table.config.small_blind,
        forced=deal.forced,
        table_size=len(table.seats),
        players=deal.players,
        seats=deal.seats,
        stacks=hand.starting_stacks,
        log=hand.log,
        seal=deal.seal,
        skipped=deck.skipped,
        unchosen=tuple(sorted(deal.timed_out + deal.made_in_absence)),
    )
    by_player = [_cards_of(hand, deck, position) for position in range(len(deal.players))]
    down, thrown = zip(*by_player, strict=True)
    return ArchivedHand(past, deck.seed, down, thrown)


def archive_untabled(hand: Hand, forced: ForcedBets, source: Source, number: int) -> ArchivedHand:
    """Make the record of a hand that was played at none of our tables, and so has no proof.

    `source` is as it was before the deal. The players' ids count from 1, by position.
    """
    positions = tuple(range(len(hand.stacks)))
    small_blinds = (blind.amount for blind in forced.blinds if blind.bet == "small blind")
    past = PastHand(
        number=number,
        began_at=0,
        tournament=0,
        rules=hand.rules,
        small_blind=next(small_blinds, 0),
        forced=forced,
        table_size=len(positions),
        players=tuple(position + 1 for position in positions),
        seats=positions,
        stacks=hand.starting_stacks,
        log=hand.log,
        seal="",
        skipped=(),
    )
    down, thrown = zip(*(_cards_of(hand, source, position) for position in positions), strict=True)
    return ArchivedHand(past, b"", down, thrown)


def _cards_of(hand: Hand, source: Source, position: int) -> tuple[Cards, Cards]:
    """Every card that a player was dealt face down, and every one that they threw, in order."""
    exchanges = [exchange for exchange in hand.exchanges if exchange.position == position]
    if not exchanges:
        return hand.down[position], ()
    # Throwing has disturbed the order of the first cards, but the source still has it.
    first = hand.rules.variant.streets[0]
    if isinstance(source, Deck):
        start = position * (first.down + first.up)
        down = source.cards[start : start + first.down]
    else:
        down = source.players[position][: first.down]
    received = tuple(card for exchange in exchanges for card in exchange.received)
    thrown = tuple(card for exchange in exchanges for card in exchange.thrown)
    return down + received, thrown

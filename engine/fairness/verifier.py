"""Checking a proof. The positions that it names are never trusted, but worked out and compared.

A proof holds if all of these do, and the first to fail is the `BadProof`'s reason:

1. Its commitments make its seal, and its skipped positions make its reshuffle seal.
2. Each opened card and salt make the commitment at their position.
3. Its deals are ones that the game could have.
4. The dealing order puts each card that it names where that card is opened.
5. Each reshuffle skips as many cards as were in play, and the asker's are among them.
6. Nothing else is opened.

That the seal and the cards are the ones that the table showed is left for the asker to compare.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import CARD_CODES, UNKNOWN, Card, Cards
from engine.errors import ImpossibleGame
from engine.fairness.dealing_order import Deal, Packet, packets, reshuffles
from engine.fairness.proof import BadProof, Proof, read_card, read_cards
from engine.fairness.seal import commitment, seal_commitments, seal_reshuffles, spare_decks
from engine.variants import GAMES, WILD_CHOICES, Rules, Street, Variant, check_wild


class Verified(NamedTuple):
    """What a proof that holds has shown."""

    variant: Variant
    deals: Sequence[tuple[str, Deal]]
    """Each with its street's name."""
    kept_out: list[Cards]
    """For each reshuffle, the asker's cards that it left out."""


def verify(proof: Proof) -> Verified:
    """Check a proof and return what it shows, or raise `BadProof`."""
    rules = _rules(proof)
    deck = rules.deck
    variant = rules.variant
    _check_seals(proof, len(deck) * (1 + spare_decks(variant)))
    opened = _opened_cards(proof, deck)

    deals = [_read_deal(deal) for deal in proof.deals]
    streets = _streets(variant, len(deals))
    _check_deals(proof, streets, deals, len(deck))

    # These checks take the cards that they account for out of `opened`.
    dealt = list(packets(deals, len(proof.commitments), proof.skipped))
    _check_positions(dealt, opened)
    kept_out = _check_reshuffles(proof, rules, deals, dealt, opened)
    if opened:
        raise BadProof(f"position {min(opened)} is opened, but was never dealt")

    named = [(street.name, deal) for street, deal in zip(streets, deals, strict=True)]
    return Verified(variant, named, kept_out)


def _rules(proof: Proof) -> Rules:
    _require(proof.game in GAMES, f"the game must be one of {', '.join(GAMES)}")
    variant = GAMES[proof.game]
    _require(proof.wild in (None, *WILD_CHOICES), f"wild must be one of {', '.join(WILD_CHOICES)}")
    try:
        check_wild(variant, proof.wild)
    except ImpossibleGame as refusal:
        raise BadProof(str(refusal.advice)) from None
    _require(2 <= proof.players <= variant.seats, f"the game is for 2 to {variant.seats} players")
    _require(proof.you in (None, *range(1, proof.players + 1)), "`you` is not one of the players")
    return Rules(proof.game, variant.limit, 0, 0, wild=proof.wild)


def _check_seals(proof: Proof, sealed: int) -> None:
    _require(len(proof.commitments) == sealed, f"this game seals {sealed} positions")
    seal = seal_commitments(proof.game, proof.players, proof.commitments)
    _require(seal == proof.seal, "the commitments, game and players do not make the seal")
    _require(
        seal_reshuffles(seal, proof.skipped) == (proof.reshuffle_seal or ""),
        "the skipped positions do not make the reshuffle seal",
    )


def _opened_cards(proof: Proof, deck: Cards) -> dict[int, Card]:
    """The cards that the proof opens, by position, each checked against its commitment."""
    opened: dict[int, Card] = {}
    for opening in proof.opened:
        at = opening.position
        card = read_card(opening.card)
        _require(0 <= at < len(proof.commitments), f"there is no position {at}")
        _require(at not in opened, f"position {at} is opened twice")
        _require(card in deck, f"this game's deck has no {opening.card}")
        _require(
            commitment(at, card, opening.salt) == proof.commitments[at],
            f"{opening.card} and its salt do not match what was sealed at position {at}",
        )
        opened[at] = card
    # Each spare deck has every card again, so copies are counted a deck at a time.
    copies = Counter((at // len(deck), card) for at, card in opened.items())
    for (_, card), count in copies.items():
        _require(count == 1, f"{CARD_CODES[card]} is in the deck twice")
    return opened


def _read_deal(texts: Sequence[str | None]) -> Deal:
    return [None if text is None else read_cards(text) for text in texts]


def _streets(variant: Variant, deals: int) -> Sequence[Street]:
    """The street of each deal. Any beyond the game's own are a second run of its last ones."""
    streets = variant.streets
    again = deals - len(variant.streets)
    _require(deals > 0, "it has no deals")
    if again <= 0:
        return streets[:deals]
    _require(again <= sum(bool(street.board) for street in streets), "it has too many deals")
    return streets + streets[-again:]


def _check_deals(proof: Proof, streets: Sequence[Street], deals: Sequence[Deal], left: int) -> None:
    """Each deal must give the game's number of cards to everyone who has not folded.

    `left` is the size of the deck.
    """
    live = set(range(proof.players))
    hand_size = streets[0].down
    asker = _asker(proof)
    for number, (street, deal) in enumerate(zip(streets, deals, strict=True)):
        where = f"deal {number + 1} ({street.name})"
        _require(len(deal) == proof.players + 1, f"{where} must list each player and the board")
        hands = {player: cards for player, cards in enumerate(deal[:-1]) if cards is not None}
        board = deal[-1] or ()
        fewest = 2 if number else proof.players
        _require(hands.keys() <= live, f"{where} includes a player who had folded")
        _require(len(hands) >= fewest, f"{where} leaves a player out")
        live = set(hands)

        each = street.down + street.up
        shared = street.board
        if each * len(live) > left:  # In stud, a card that cannot go round is shared.
            shared = each
            each = 0
        sizes = range(hand_size + 1) if street.draw else (each,)
        fits = len(board) == shared and all(len(cards) in sizes for cards in hands.values())
        _require(fits, f"{where} has the wrong number of cards")

        upcards = [cards[street.down : each] for cards in hands.values()]
        seen = [board, *upcards]
        if asker in hands:
            seen.append(hands[asker])
        _require(not any(UNKNOWN in cards for cards in seen), f"{where} hides a card that you saw")

        burned = 1 if number else 0
        left -= burned + each * len(live) + shared


def _check_positions(dealt: Sequence[Packet], opened: dict[int, Card]) -> None:
    """Each named card must be opened where the dealing order puts it, and no unknown one may."""
    for packet in dealt:
        for position, card in zip(packet.positions, packet.cards, strict=True):
            found = opened.pop(position, UNKNOWN)
            if found != card:
                there = "nothing" if found == UNKNOWN else CARD_CODES[found]
                raise BadProof(
                    f"the dealing order puts {CARD_CODES[card]} at position {position}, but "
                    f"{there} is opened there"
                )


def _check_reshuffles(
    proof: Proof,
    rules: Rules,
    deals: Sequence[Deal],
    dealt: Sequence[Packet],
    opened: dict[int, Card],
) -> list[Cards]:
    """Each reshuffle must skip as many cards as were in play. Returns the asker's among them."""
    hand_size = rules.variant.streets[0].down
    asker = _asker(proof)
    askers_packets = [packet for packet in dealt if packet.recipient == asker]
    kept_out = []
    all_skipped: list[int] = []
    for spare, packet in reshuffles(dealt, len(rules.deck)):
        live = [player for player, cards in enumerate(deals[packet.deal][:-1]) if cards is not None]
        stub = sum(at < spare.start for at in packet.burned + packet.positions)
        skipped = [at for at in spare if at in proof.skipped]
        in_play = len(live) * hand_size + stub
        _require(len(skipped) == in_play, f"a reshuffle must skip the {in_play} cards in play")
        all_skipped += skipped

        # The asker had a hand in play, and any of the stub that went into their own draw.
        own = tuple(opened.pop(at) for at in skipped if at in opened)
        held = hand_size if asker in live else 0
        received = _cards_before(spare.start, askers_packets)
        from_stub: set[Card] = set()
        if packet.recipient == asker:
            from_stub = _cards_before(spare.start, [packet])
        _require(
            len(own) == held + len(from_stub) and from_stub <= set(own) <= received,
            "a reshuffle does not leave out the cards that you held",
        )
        kept_out.append(own)
    _require(tuple(all_skipped) == proof.skipped, "it skips positions outside its reshuffles")
    return kept_out


def _cards_before(end: int, dealt: Sequence[Packet]) -> set[Card]:
    """The cards of these packets that came from positions below `end`."""
    cards = set()
    for packet in dealt:
        for position, card in zip(packet.positions, packet.cards, strict=True):
            if position < end:
                cards.add(card)
    return cards


def _asker(proof: Proof) -> int | None:
    """The place in a `Deal` of the player whom the proof was made for. None for a spectator."""
    return None if proof.you is None else proof.you - 1


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise BadProof(otherwise)

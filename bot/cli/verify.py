"""`railbird verify`: check a proof of a hand's deal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from bot.cli.inputs import SingleValueCommand, UnreadableFile, read_proof_text

if TYPE_CHECKING:
    from engine.fairness.proof import Proof
    from engine.fairness.verifier import Verified


@click.command(cls=SingleValueCommand)
@click.argument("file", type=click.Path(readable=False))
@click.option("--seal", metavar="SEAL", help="The seal that the table showed, to compare.")
def verify(file: str, seal: str | None) -> None:
    """Check that a hand's cards came from its sealed deck.

    FILE is a proof, from /history in Discord. Exits with 1 if it does not hold.
    """
    from engine.fairness import verifier
    from engine.fairness.proof import BadProof, read_proof

    try:
        proof = read_proof(read_proof_text(file))
        verified = verifier.verify(proof)
        if seal is not None and seal.strip() != proof.seal:
            raise BadProof(f"it is for another seal, {proof.seal}")
    except (BadProof, UnreadableFile) as problem:
        click.echo(f"{click.format_filename(file)}: not verified: {problem}", err=True)
        raise click.exceptions.Exit(1) from None
    click.echo("\n".join(_report(proof, verified, seal_compared=seal is not None)))


def _report(proof: "Proof", verified: "Verified", *, seal_compared: bool) -> Iterator[str]:
    from engine.cards import cards_text
    from engine.variants import wild_name

    players = ["you" if n == proof.you else f"p{n}" for n in range(1, proof.players + 1)]
    names = [*players, "board"]
    wild = f", {wild_name(proof.wild)} wild" if proof.wild else ""
    yield f"Hand {proof.hand}: {verified.variant.name}{wild}, {proof.players} players"
    for street, deal in verified.deals:
        got = [
            f"{name} {cards_text(cards)}" for name, cards in zip(names, deal, strict=True) if cards
        ]
        yield f"  {street}: {', '.join(got) or 'no cards'}"
    for number, cards in enumerate(verified.kept_out, start=1):
        if cards:
            yield f"  Reshuffle {number} left out your {cards_text(sorted(cards, reverse=True))}"
    yield f"Verified: {len(proof.opened)} cards were where this seal fixed them."
    if unopened := _unopened(names, verified):
        yield f"Not proved: {', '.join(unopened)}. If you saw those cards, it has left them out."
    yield f"  seal {proof.seal}"
    if proof.reshuffle_seal:
        yield f"  reshuffle {proof.reshuffle_seal}"
        to_compare = "these cards and seals"
    elif seal_compared:
        to_compare = "these cards"
    else:
        to_compare = "these cards and the seal"
    yield f"Now compare {to_compare} with what the table showed you."


def _unopened(names: list[str], verified: "Verified") -> list[str]:
    """What the proof leaves out: each of `names` with a card unopened, then any later streets."""
    from engine.cards import UNKNOWN

    unopened = []
    for place, name in enumerate(names):
        dealt = (deal[place] for _, deal in verified.deals)
        if any(cards and UNKNOWN in cards for cards in dealt):
            unopened.append(name)
    later_streets = verified.variant.streets[len(verified.deals) :]
    return unopened + [street.name.lower() for street in later_streets]

"""A proof as it is written to a file. docs/fair-deal.md is the specification."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from engine.cards import CARD_CODES, Card, Cards
from engine.errors import Refusal
from engine.value import Value

Digest = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9+/]{27}\Z")]


class BadProof(Refusal):
    """A proof that cannot be read, or that does not hold."""

    reason: str


class Opening(Value):
    """One card and its salt, from which anyone can make its position's commitment again."""

    position: int
    card: str
    salt: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class Proof(Value):
    """The sealed deck, what was dealt from it, and the cards that one person may see opened."""

    format: Literal["railbird-proof-1"]
    hand: Annotated[str, Meta(pattern=r"\A(#|[0-9]{1,19}-)[0-9]{1,19}\Z")]
    """Its label: "#412", or from release 0.1.0 "17-5"."""
    game: str
    wild: str | None
    players: int
    you: int | None
    """Counting from 1, left of the button. None for a spectator."""
    seal: Digest
    reshuffle_seal: Digest | None
    deals: tuple[tuple[str | None, ...], ...]
    """What each deal gave each player, and last the board. None for a player who had folded."""
    skipped: tuple[int, ...]
    """The positions that reshuffles passed over."""
    opened: tuple[Opening, ...]
    commitments: tuple[Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")], ...]


def write_proof(proof: Proof) -> bytes:
    """A proof as JSON that a person can read, with a line for each field and each long item."""

    def line(value: object) -> bytes:
        return msgspec.json.format(msgspec.json.encode(value), indent=0)

    def field(name: str, value: object) -> bytes:
        text = line(value)
        if isinstance(value, tuple) and name != "skipped" and value:
            text = b"[\n    %b\n  ]" % b",\n    ".join(map(line, value))
        return b"  %b: %b" % (line(name), text)

    fields = (field(name, value) for name, value in msgspec.structs.asdict(proof).items())
    return b"{\n%b\n}\n" % b",\n".join(fields)


def read_proof(text: str) -> Proof:
    """Parse a proof, or raise `BadProof`. Whether it holds is for `verify` to say."""
    try:
        return msgspec.json.decode(text, type=Proof)
    except (msgspec.DecodeError, UnicodeEncodeError) as error:
        message = str(error).replace("`$.", "`")
        # It may quote the file, so it is cut short and escaped, without the quotes that adds.
        detail = ascii(message[:200])[1:-1]
        raise BadProof(f"it is not a Railbird proof: {detail}") from None


def read_card(code: str) -> Card:
    if code not in CARD_CODES:
        raise BadProof(f"{code[:10]!a} is not a card, such as Ac, Td or ??")
    return CARD_CODES.index(code)


def read_cards(text: str) -> Cards:
    """Parse cards that have spaces between them, or raise `BadProof`."""
    return tuple(map(read_card, text.split()))

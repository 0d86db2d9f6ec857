"""The add-on in words: its terms, its offer at the first break, and the answer to a buyer."""

from cardroom.games.handles import TournamentHandle
from cardroom.present.markup import Markup
from cardroom.present.tournament.phrases import bold_title, how_to_return
from engine.tournament.structure import Structure
from engine.tournament.terms import AddOn

_BUTTON = "Add on"


def card_lines(add_on: AddOn, structure: Structure, markup: Markup) -> list[str]:
    """Its terms, with a warning if the organiser's first break comes after the likely end."""
    lines = [f"Add-on: {add_on.chips:,} chips {_for(add_on.price)}"]
    if not structure.breaks(int(structure.planned_levels)):
        lines.append(markup.aside("Play may end before the break at which it is sold."))
    return lines


def explanation(add_on: AddOn) -> str:
    chips = f"{add_on.chips:,} chips"
    return f"At the first break, each player may add on {chips} {_for(add_on.price)}."


def button_label(price: int) -> str:
    return f"{_BUTTON} {_for(price)}"


def offer_text(add_on: AddOn, until: float, markup: Markup) -> str:
    """Offer the add-on to the players at a table."""
    chips = markup.bold(f"{add_on.chips:,}")
    offer = f"☕ Tap {markup.bold(_BUTTON)} by {markup.time(until)} for {chips} more chips."
    if add_on.price:
        cost = f"It takes {add_on.price:,} from your wallet for the prize pool."
    else:
        cost = "It is free."
    return f"{offer}\n{markup.small(f'{cost} One each.')}"


def bought_text(tournament: TournamentHandle, player: int, markup: Markup) -> str:
    """Confirm an add-on, with the stack that it makes."""
    view = tournament.view()
    add_on = view.terms.add_on
    own = view.standing_of(player)
    assert add_on is not None
    assert own is not None
    name = bold_title(tournament.title, markup)
    paid = f", for {add_on.price:,} from your wallet" if add_on.price else ""
    lines = [
        f"You added {add_on.chips:,} chips in {name}{paid}.",
        f"You have {markup.bold(f'{own.stack:,}')}.",
    ]
    if own.away:
        lines.append(f"You are still being blinded off. {how_to_return(markup)}")
    return "\n".join(lines)


def _for(price: int) -> str:
    return f"for {price:,}" if price else "for free"

"""The add-on in words: its terms, its offer at the first break, and the answer to a buyer."""

from cardroom.games.handles import TournamentHandle
from cardroom.language import number, tr, tr_as, tr_plural
from cardroom.present import quantities
from cardroom.present.markup import Markup
from cardroom.present.tournament.phrases import bold_title, how_to_return
from engine.tournament.structure import Structure
from engine.tournament.terms import AddOn


def card_lines(add_on: AddOn, structure: Structure, markup: Markup) -> list[str]:
    """Its terms, with a warning if the organiser's first break comes after the likely end."""
    chips = quantities.chips(add_on.chips)
    if add_on.price:
        lines = [tr("Add-on: {chips} for {price}", chips=chips, price=add_on.price)]
    else:
        lines = [tr("Add-on: {chips} for free", chips=chips)]
    if not structure.breaks(int(structure.planned_levels)):
        # Translators: "it" is the add-on.
        lines.append(markup.aside(tr("Play may end before the break at which it is sold.")))
    return lines


def explanation(add_on: AddOn) -> str:
    chips = quantities.chips(add_on.chips)
    if not add_on.price:
        return tr("At the first break, each player may add on {chips} for free.", chips=chips)
    return tr(
        "At the first break, each player may add on {chips} for {price}.",
        chips=chips,
        price=add_on.price,
    )


def button_label(price: int) -> str:
    if price:
        return tr_as("button", "Add on for {price}", price=price)
    return tr_as("button", "Add on for free")


def offer_text(add_on: AddOn, until: float, markup: Markup) -> str:
    """Offer the add-on to the players at a table."""
    # Translators: How a sentence names the buttons "Add on for {price}" and "Add on for free".
    button = tr_as("button", "Add on")
    offer = tr_plural(
        "☕ Tap {button} by {time} for {amount} more chip.",
        "☕ Tap {button} by {time} for {amount} more chips.",
        add_on.chips,
        button=markup.bold(button),
        time=markup.time(until),
        amount=markup.bold(number(add_on.chips)),
    )
    if add_on.price:
        # Translators: "It" is the add-on, of which each player may have one.
        cost = tr(
            "It takes {price} from your wallet for the prize pool. One each.", price=add_on.price
        )
    else:
        # Translators: "It" is the add-on, of which each player may have one.
        cost = tr("It is free. One each.")
    return f"{offer}\n{markup.small(cost)}"


def bought_text(tournament: TournamentHandle, player: int, markup: Markup) -> str:
    """Confirm an add-on, with the stack that it makes."""
    view = tournament.view()
    add_on = view.terms.add_on
    own = view.standing_of(player)
    assert add_on is not None
    assert own is not None
    name = bold_title(tournament.title, markup)
    chips = quantities.chips(add_on.chips)
    if add_on.price:
        added = tr(
            "You added {chips} in {tournament}, for {price} from your wallet.",
            chips=chips,
            tournament=name,
            price=add_on.price,
        )
    else:
        added = tr("You added {chips} in {tournament}.", chips=chips, tournament=name)
    lines = [added, tr("You have {stack}.", stack=markup.bold(number(own.stack)))]
    if own.away:
        warning = tr("You are still being blinded off.")
        lines.append(f"{warning} {how_to_return(markup)}")
    return "\n".join(lines)

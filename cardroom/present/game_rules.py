"""How a game is played, for someone who has never played it. It is written from its record."""

from collections.abc import Sequence

from cardroom.language import capitalised, tr, tr_as, tr_plural
from cardroom.present.games import limit_name
from cardroom.present.hand_ranks import wild_text
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section, definitions
from engine.phrases import translatable
from engine.variants import Limit, Rules, Street, Variant

_THE_AIM = translatable(
    "Win the pot, which holds every bet, with the best hand or by being the last one in."
)
_BLINDS = translatable(
    "Two players bet before seeing their cards: the small blind and the big blind. They sit after "
    "the dealer's button, which moves on each hand."
)
_BRING_IN = translatable(
    "Everyone pays a small ante into the pot. The worst face-up card must open with a small bet, "
    "the bring-in. In later rounds, the best hand showing goes first."
)
_LIMITS: dict[Limit, str] = {
    "no-limit": translatable(
        "You may bet all your chips at any time. A raise adds at least as much as the last "
        "bet or raise did."
    ),
    "pot-limit": translatable(
        "The most that you may raise by is the size of the pot, counting your own call."
    ),
    "fixed-limit": translatable(
        "Every bet and raise is of a set size, which doubles in the later rounds."
    ),
}


def game_screen(variant: Variant, markup: Markup) -> Screen:
    """A game as it is usually played."""
    # Translators: a heading. {limit} is "no-limit", "pot-limit" or "fixed-limit".
    usually = tr("Usually {limit}", limit=limit_name(variant.limit))
    screen = _screen(variant, [Section(usually, [tr(_LIMITS[variant.limit])])], markup)
    seats = tr_plural("For 2 to {count} player", "For 2 to {count} players", variant.seats)
    return screen._replace(footer=seats)


def rules_screen(rules: Rules, markup: Markup) -> Screen:
    """The game that a table is playing, with its own limit, stakes and wild cards."""
    wilds = Section(tr("Wild cards"), [wild_text(rules.wild)] if rules.wild else [])
    limit = capitalised(limit_name(rules.limit))
    betting = Section(limit, [tr(_LIMITS[rules.limit]), _sizes(rules)])
    return _screen(rules.variant, [wilds, betting], markup)


def moves_section(markup: Markup) -> Section:
    """What each move means."""
    moves = (
        # Translators: each move is named as its button is, and its meaning follows a colon.
        (tr_as("name of a move", "Check"), tr("pass, if nobody has bet")),
        (tr_as("name of a move", "Bet"), tr("be the first to put chips in")),
        (tr_as("name of a move", "Call"), tr("match the bet")),
        (tr_as("name of a move", "Raise"), tr("make the bet bigger")),
        (tr_as("name of a move", "Fold"), tr("give up this hand")),
        (tr_as("name of a move", "All-in"), tr("bet all your chips")),
    )
    return Section(tr("On your turn"), definitions(moves, markup))


def _screen(variant: Variant, particulars: Sequence[Section], markup: Markup) -> Screen:
    steps = [(tr(street.name), _deal(street)) for street in variant.streets]
    steps.append((tr("Showdown"), tr("hands are compared")))
    rounds = definitions(steps, markup)
    if any(street.draw for street in variant.streets):
        rounds.append(markup.aside(tr("To stand pat is to keep all your cards.")))
    sections = [
        Section(tr("The deal, with betting after each step"), rounds),
        moves_section(markup),
        *particulars,
        Section(tr("Forced bets"), [tr(_BLINDS) if variant.has_blinds else tr(_BRING_IN)]),
    ]
    return Screen(tr(variant.name), [tr(variant.summary), tr(_THE_AIM)], sections)


def _deal(street: Street) -> str:
    """What happens to the cards on a street, before its betting."""
    steps = []
    if street.draw:
        # Translators: this and the next are steps of a deal, as in "Draw: swap any cards".
        steps.append(tr("swap any cards"))
    if street.discard:
        # Translators: {count} is a number of cards.
        steps.append(tr_plural("throw {count} away", "throw {count} away", street.discard))
    if street.down:
        # Translators: the cards dealt to each player: "Third street: 2 face down, 1 face up".
        steps.append(tr_plural("{count} face down", "{count} face down", street.down))
    if street.up:
        steps.append(tr_plural("{count} face up", "{count} face up", street.up))
    if street.board:
        steps.append(tr_plural("{count} shared card", "{count} shared cards", street.board))
    return ", ".join(steps)


def _sizes(rules: Rules) -> str:
    if rules.limit != "fixed-limit":
        return tr("The least bet is {amount}.", amount=rules.small_bet)
    doubles_at = next(street for street in rules.variant.streets if street.big_bet)
    # Translators: "It" is the set size of a bet. {street} is a round's name, such as "Turn".
    sizes = tr(
        "It is {small}, and from “{street}” on it is {big}.",
        small=rules.small_bet,
        street=tr(doubles_at.name),
        big=rules.big_bet,
    )
    if rules.raise_cap is None:
        return sizes
    cap = tr_plural(
        "A round allows {count} raise.", "A round allows {count} raises.", rules.raise_cap
    )
    return f"{sizes} {cap}"

"""A hand told event by event."""

from cardroom.language import tr, tr_as
from cardroom.present.markup import Markup
from cardroom.present.moves_made import past_move_text
from engine.events import Acted, Dealt, Event, Mucked, Posted, Returned, Showed, Threw, Voted, Won
from engine.views import HandView, TableView


def event_lines(event: Event, view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """Tell one event of a hand. A win has no lines, since `results` tells all of them together."""
    if isinstance(event, Dealt):
        return _deal_lines(event, view, hand, markup)
    name = markup.name(view.player_at(event.position))
    match event:
        case Acted(all_in=True):
            return [", ".join([past_move_text(name, event), tr_as("seat", "all-in")])]
        case Posted() | Acted() | Threw() | Voted():
            return [past_move_text(name, event)]
        case Returned(amount=amount):
            return [tr("{name} took back {amount}, uncalled", name=name, amount=amount)]
        case Showed(cards=cards):
            return [tr("{name} showed {cards}", name=name, cards=markup.cards(cards))]
        case Mucked():
            # Translators: gave up their cards at the showdown, without showing them.
            return [tr("{name} mucked", name=name)]
        case Won():
            return []


def street_title(hand: HandView, street: int, run: int, markup: Markup) -> str:
    """A street's name, which says so if it is dealt to the second board."""
    name = markup.bold(tr(hand.rules.variant.streets[street].name))
    return tr("{street} (second board)", street=name) if run else name


def _deal_lines(event: Dealt, view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """The street with its board cards, and then a line for each player who got an upcard."""
    title = street_title(hand, event.street, event.run, markup)
    lines = [f"{title} {markup.cards(event.board)}" if event.board else title]
    for position, cards in enumerate(event.up):
        if cards:
            name = markup.name(view.player_at(position))
            # Translators: was dealt these cards face up, such as K♠.
            lines.append(tr("{name} got {cards}", name=name, cards=markup.cards(cards)))
    return lines

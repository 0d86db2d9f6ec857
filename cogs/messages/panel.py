"""A seated player's private panel, and the questions that it asks before a costly tap.

The panel's buttons change under the player's thumb when their turn comes. A channel is anchored at
its foot, so the last row is the one that a tap meant for the old buttons lands on. On a player's
turn, nothing in that row makes a move, and off it nothing there risks their stack unasked.
"""

from typing import NamedTuple

from discord import ButtonStyle
from msgspec.structs import replace

from cardroom.games.handles import TableHandle
from cardroom.games.skipping import SkipHand
from cardroom.hand_labels import label_on_show
from cardroom.language import tr, tr_as, tr_plural
from cardroom.present.card_words import card_name
from cardroom.present.games import wild_labels
from cardroom.present.markup import Markup
from cardroom.present.moves import size_text
from cardroom.present.panel import Caption, OwnResult, can_choose_ahead, caption, status_text
from cardroom.present.private import own_cards
from cardroom.present.table import dotted
from cogs.interactions import control_ids as ids
from cogs.messages.controls import changing_buttons, choosing_rows, move_button, move_buttons
from cogs.messages.form import Form
from cogs.messages.markdown import Markdown, card_label
from cogs.messages.more import last_hand_buttons, seat_buttons
from cogs.messages.post import Button, Menu, Post, Rows, Upload
from engine.actions import BetOptions, DrawOptions
from engine.amounts import suggested_sizes
from engine.cards import Cards
from engine.events import Acted, turns_taken
from engine.table.commands import PlanKind
from engine.views import HandView, SeatView, TableView

_BUTTONS_ACROSS_A_PHONE = 3


class Strip(NamedTuple):
    """All that the panel's picture shows. While this stays the same, so can the picture."""

    cards: Cards
    up: Cards
    folded: bool
    caption: Caption


class PanelContent(NamedTuple):
    """What a panel shows. Two are equal if there is no call to edit one into the other."""

    strip: Strip | None
    """None for a player who is not in the hand."""
    status: str
    rows: Rows


class Remark(NamedTuple):
    """Something said in answer to the player, which their panel carries for the moment."""

    text: str
    answers: Rows = ()
    """For a question. They stand in for the panel's own controls."""


def panel_content(
    table: TableHandle,
    view: TableView,
    *,
    apart: bool = False,
    last_result: OwnResult | None = None,
) -> PanelContent | None:
    """The panel for the player whose view this is, or None if they have no seat.

    One that is `apart` from the table, with other messages between, has the table's moves too.
    """
    seat = view.seat_of(view.viewer)
    if seat is None or seat.status == "gone" or view.stage == "closed":
        return None
    strip = None
    hand = view.hand
    if hand and hand.viewer is not None:
        own = hand.players[hand.viewer]
        strip = Strip(hand.cards, own.up, own.folded, caption(view, hand, last_result))
    rows = _with_next_hand(_rows(table, view, seat), table, view, seat)
    if apart and hand and view.actor == view.viewer:
        moves = move_buttons(table.id, view, hand)
        rows = [[move for move in moves if isinstance(move.id, ids.Act)], *rows]
    return PanelContent(strip, status_text(view, seat, Markdown()), rows)


def cards_alone(view: TableView) -> PanelContent | None:
    """What is left of a panel when the bot is busy, for a player who has cards and a seat.

    It changes only when new ones are dealt.
    """
    seat = view.seat_of(view.viewer)
    if view.hand is None or view.hand.viewer is None or seat is None or seat.status != "ready":
        return None
    strip = Strip(
        view.hand.cards, (), folded=False, caption=Caption(tr_as("picture", "Your cards"))
    )
    return PanelContent(
        strip, tr("I am busy, so this is all for now. The table has the buttons."), ()
    )


def panel_post(content: PanelContent, remark: Remark | None, *, beside_picture: bool) -> Post:
    """The panel, less its picture. `beside_picture` says that it is to have one."""
    markup = Markdown()
    strip, status, rows = content
    lines = []
    if remark and remark.answers:
        status = markup.bold(remark.text)
        rows = remark.answers
    elif remark and remark.text != status:
        lines.append(remark.text)
    if strip is None:
        lines.append(status)
    elif beside_picture:
        line = f"{_cards_text(strip, markup)} {status}".rstrip()
        lines.append(line if remark and remark.answers else markup.small(line))
    else:
        title, detail = strip.caption
        lines.append(f"{_cards_text(strip, markup)} {markup.bold(title)}")
        lines += [detail and markup.small(detail), status]
    return Post("\n".join(filter(None, lines)), rows)


def strip_upload(hand: HandView, words: Caption, picture: bytes) -> Upload:
    return Upload("cards.png", picture, dotted(own_cards(hand, Markup()), *words))


def all_in_question(table: int, view: TableView, options: BetOptions) -> Remark:
    label = tr_as("button", "Yes, all-in {total}", total=options.all_in_to)
    yes = move_button(table, view, label, "allin", ButtonStyle.danger)
    no = Button(tr_as("button", "No, go back"), ids.MyCards(table))
    seat = view.seat_of(view.viewer)
    assert seat is not None
    question = tr_plural(
        "Put in all {count} of your chips?", "Put in all {count} of your chips?", seat.stack
    )
    return Remark(question, [[yes], [no]])


def call_any_question(asked: ids.ChooseAhead) -> Remark:
    yes = Button(
        tr_as("button", "Yes, call any bet"), replace(asked, kind="call-any"), ButtonStyle.danger
    )
    no = Button(tr_as("button", "No, go back"), ids.MyCards(asked.table))
    return Remark(tr("Even for all your chips?"), [[yes], [no]])


def wild_question(table: int, view: TableView) -> Remark:
    menu = Menu(
        tr_as("menu", "Choose the wild cards"), ids.WildMenu(table, view.decision), wild_labels()
    )
    return Remark(
        tr("Which cards are wild?"), [[menu], [Button(tr_as("button", "Back"), ids.MyCards(table))]]
    )


def free_fold_question(table: int, view: TableView) -> Remark:
    fold = move_button(
        table, view, tr_as("button", "Fold anyway"), "really-fold", ButtonStyle.secondary
    )
    check = move_button(table, view, tr_as("button", "Check"), "check", ButtonStyle.primary)
    return Remark(tr("You can check for free. Fold anyway?"), [[check, fold]])


def amount_form(table: int, view: TableView, options: BetOptions) -> Form:
    """Asks for any amount."""
    return Form(
        # Translators: the title of the form that asks how much to bet, or to raise to.
        title=tr_as("form", "Bet") if options.opening else tr_as("form", "Raise to"),
        id=ids.AmountForm(table, view.decision),
        label=tr_as("form", "Amount"),
        # Translators: "pot", "half" and "3x" are typed. Keep them, or use the vocabulary file's.
        placeholder=tr(
            "{least} to {most}, or pot, half, 3x", least=options.min_to, most=options.max_to
        ),
    )


def raise_form(table: int, view: TableView, hand: HandView, options: BetOptions) -> Form:
    """Offers what the panel does, so that the public buttons can play a hand without one."""
    sizes = suggested_sizes(hand, options)
    choices = {str(total): size_text(name, total) for name, total in sizes.items()}
    if options.max_to == options.all_in_to:
        choices["all"] = _all_in_label(options)
    form = amount_form(table, view, options)
    if len(choices) < 2:  # Discord's least for a list.
        return form
    # Translators: it heads a list of the usual sizes of bet.
    heading = tr_as("form", "Size")
    label = tr_as("form", "Or any amount")
    return form._replace(label=label, choices=choices, choices_label=heading)


def _all_in_label(options: BetOptions) -> str:
    return tr_as("button", "All-in {total}", total=options.all_in_to)


def _cards_text(strip: Strip, markup: Markup) -> str:
    text = markup.cards(strip.cards)
    if not strip.up:
        return text
    # Translators: in stud, a player's hidden cards, and then those that everyone can see.
    return tr("{cards} showing {upcards}", cards=text, upcards=markup.cards(strip.up))


def _rows(table: TableHandle, view: TableView, seat: SeatView) -> Rows:
    hand = view.hand
    if view.stage == "choosing" and seat.status == "ready":
        return choosing_rows(table.id, view) if view.actor == view.viewer else []
    if view.stage == "changing" and seat.status == "ready":
        own = seat_buttons(table.id, view, seat)
        top_up = [button for button in own if isinstance(button.id, ids.TopUp)]
        return [changing_buttons(table.id, view, asking=seat.must_agree) + top_up]
    if hand is None or hand.viewer is None:
        return [seat_buttons(table.id, view, seat)]
    if view.actor == view.viewer:
        return _turn_rows(table, view, hand)
    if hand.over:
        return _result_rows(table, view, hand, seat)
    if seat.status == "away":
        return [seat_buttons(table.id, view, seat)]
    rows = _plan_rows(table.id, view, hand)
    if _is_before_a_computers_opening_move(table, view, hand):
        # A late tap on Next hand lands here, and must not fold or call with the new cards.
        return [[button._replace(disabled=True) for button in row] for row in rows]
    return rows


def _is_before_a_computers_opening_move(
    table: TableHandle, view: TableView, hand: HandView
) -> bool:
    computer_to_act = view.actor is not None and table.people[view.actor].computer
    return computer_to_act and not any(isinstance(event, Acted) for event in hand.log)


def _with_next_hand(rows: Rows, table: TableHandle, view: TableView, seat: SeatView) -> Rows:
    """Add the way to the next practice hand, for a player who would only be watching this one.

    It leads the last row, so that it stays under their thumb when the hand ends.
    """
    skip = SkipHand(seat.player, view.hand_number)
    if not table.practice or view.stage == "choosing" or not skip.applies_to(view):
        return rows
    button = Button(
        tr_as("button", "Next hand"), ids.SkipHand(table.id, view.hand_number), ButtonStyle.primary
    )
    *above, last = rows or [[]]
    return [*above, [button, *last]]


def _result_rows(table: TableHandle, view: TableView, hand: HandView, seat: SeatView) -> Rows:
    assert hand.viewer is not None
    # Translators: step through the hand that has just ended.
    looking_back = last_hand_buttons(table, view, tr_as("button", "Replay"))
    if turns_taken(hand.log, hand.viewer):
        review = ids.ReviewAtTable(table.id, label_on_show(table.id, view))
        # Translators: have the coach judge the player's decisions.
        looking_back.append(Button(tr_as("button", "Review"), review))
    # A tap meant for a choice made ahead may land here, so it must not cost the seat.
    own = seat_buttons(table.id, view, seat)
    own = [button for button in own if not isinstance(button.id, ids.Leave)]
    if len(looking_back + own) > _BUTTONS_ACROSS_A_PHONE:
        return [looking_back, own]
    return [looking_back + own]


def _turn_rows(table: TableHandle, view: TableView, hand: HandView) -> Rows:
    hint = [Button(tr_as("button", "Hint"), ids.Hint(table.id))] if table.practice else []
    match options := hand.options:
        case BetOptions():
            sizes, asking_first = _wager_buttons(table.id, view, hand, options)
            return [sizes, asking_first + hint]
        case DrawOptions():
            return [*_discard_rows(table.id, view, hand, options), hint]
        case _:
            return [hint]


def _wager_buttons(
    table: int, view: TableView, hand: HandView, options: BetOptions
) -> tuple[list[Button], list[Button]]:
    """The usual sizes, and the buttons that ask something before any chips move."""
    sizes = []
    asking_first = []
    if options.min_to < options.max_to:  # A lone size, as at fixed limit, is on the public table.
        for name, total in suggested_sizes(hand, options).items():
            raising = ids.Act(table, view.decision, "raise", total)
            sizes.append(Button(size_text(name, total), raising))
        # Translators: another amount, or another choice of wild cards.
        asking_first.append(Button(tr_as("button", "Other…"), ids.AskAmount(table, view.decision)))
    if options.max_to == options.all_in_to and not options.no_raise:
        asking_first.append(Button(_all_in_label(options), ids.AskAllIn(table, view.decision)))
    return sizes, asking_first


def _discard_rows(table: int, view: TableView, hand: HandView, options: DrawOptions) -> Rows:
    # Cards go by their places in the hand, so that no id or value names one.
    places = dict(enumerate(hand.cards))
    if options.most == 1:
        throws = [
            Button(
                tr_as("button", "Throw {card}", card=card_label(card)),
                ids.ThrowCard(table, view.decision, place),
            )
            for place, card in places.items()
        ]
        return [throws, [Button(tr_as("button", "Rules"), ids.Explain(table, "rules"))]]
    labels = {str(place): f"{card_label(card)} {card_name(card)}" for place, card in places.items()}
    menu = Menu(
        tr_as("menu", "Choose the cards to throw"),
        ids.DiscardMenu(table, view.decision),
        labels,
        least=max(1, options.least),
        most=options.most,
    )
    return [[menu]]


def _plan_rows(table: int, view: TableView, hand: HandView) -> list[list[Button]]:
    """The choices made ahead. At a slow table one can last the hand, to save days of checking."""
    rows = []
    can_choose = can_choose_ahead(view)
    if can_choose:
        passive: PlanKind = "call" if hand.to_call else "check"
        rows.append(_plan_buttons(table, view, hand, ("check-fold", passive, "call-any")))
    is_chosen = view.plan is not None and view.plan.kind == "check-fold-all"
    if is_chosen or (can_choose and view.config.slow and not hand.to_call):
        rows.append(_plan_buttons(table, view, hand, ("check-fold-all",)))
    return rows


def _plan_buttons(
    table: int, view: TableView, hand: HandView, kinds: tuple[PlanKind, ...]
) -> list[Button]:
    """A button for each of these choices. Tapping the one that is ticked takes it back."""
    assert hand.viewer is not None
    moment = (view.hand_number, hand.street, hand.price, turns_taken(hand.log, hand.viewer))
    buttons = []
    for kind in kinds:
        label = _plan_label(kind, hand.to_call)
        if view.plan and view.plan.kind == kind:
            undo = ids.ChooseAhead(table, "none", *moment)
            buttons.append(Button(f"✓ {label}", undo, ButtonStyle.primary))
        elif kind == "call-any" and hand.rules.limit != "fixed-limit":
            buttons.append(Button(label, ids.ChooseAhead(table, "ask-call-any", *moment)))
        else:
            never_played = kind == "check" and not _may_get_a_free_turn(hand)
            choice = ids.ChooseAhead(table, kind, *moment)
            buttons.append(Button(label, choice, disabled=never_played))
    return buttons


def _plan_label(kind: PlanKind, to_call: int) -> str:
    match kind:
        case "check-fold":
            return tr_as("button", "Fold") if to_call else tr_as("button", "Check/fold")
        case "check":
            return tr_as("button", "Check")
        case "call":
            return tr_as("button", "Call {amount}", amount=to_call)
        case "call-any":
            # Translators: call a bet of any size.
            return tr_as("button", "Call any")
        case "check-fold-all":
            # Translators: this button has a row to itself.
            return tr_as("button", "Check/fold for the whole hand")


def _may_get_a_free_turn(hand: HandView) -> bool:
    """False where only a bet would bring the viewer's turn in this round."""
    assert hand.viewer is not None
    bring_in_due = isinstance(hand.options, BetOptions) and hand.options.bring_in
    return not bring_in_due and not isinstance(hand.players[hand.viewer].last, Acted)

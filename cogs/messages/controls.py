"""The buttons under the public table.

During a turn there are always six, so that a thumb finds each where it was. Those that do not
apply are disabled:

    Fold        Check or Call   Raise…
    My cards    +30 s           More…

The middle of the first row is the passive choice, in a draw or a vote too.
"""

from discord import ButtonStyle

from cardroom.language import capitalised, tr_as
from cardroom.present.changes import agree_label
from cardroom.present.deadlines import time_left_text
from cardroom.present.games import game_name, wild_note
from cardroom.present.tournament.add_on import button_label
from cogs.interactions import control_ids as ids
from cogs.messages.post import Button, Menu, Rows
from engine.actions import BetOptions, DrawOptions
from engine.table.config import NO_WILD
from engine.table.waits import waits_for
from engine.views import HandView, TableView

_USUAL_WILDS = ("2", "jokers")


def table_rows(table: int, view: TableView, *, computer_to_act: bool) -> Rows:
    """The controls of the public message, for the table with this id."""
    if view.stage == "closed":
        return []
    if view.hand and view.actor is not None:
        return _turn_rows(table, view, view.hand, computer_to_act=computer_to_act)
    rows = _rows_between_turns(table, view)
    if view.stage == "choosing" and not computer_to_act:
        return [*choosing_rows(table, view), *rows]
    if view.stage == "changing":
        return [changing_buttons(table, view, asking=bool(view.yet_to_agree)), *rows]
    return rows


def choosing_rows(table: int, view: TableView) -> Rows:
    """Dealer's choice: the wild cards, which may be left alone, and the game, which deals."""
    games = {game.key: game_name(game) for game in view.menu}
    if view.wild:
        # Translators: {wild_cards} is such as "deuces wild".
        prompt = tr_as("menu", "Choose a game, {wild_cards}", wild_cards=wild_note(view.wild))
    else:
        prompt = tr_as("menu", "Choose the next game")
    return [_wild_buttons(table, view), [Menu(prompt, ids.GameMenu(table, view.decision), games)]]


def changing_buttons(table: int, view: TableView, *, asking: bool) -> list[Button]:
    """The answers to a change of terms. Only higher stakes need a yes."""
    agree = Button(agree_label(), ids.Agree(table, view.decision), ButtonStyle.success)
    sit_out = Button(tr_as("button", "Sit out"), ids.SitOut(table))
    return [agree, sit_out] if asking else [sit_out]


def _wild_buttons(table: int, view: TableView) -> list[Button]:
    """The usual calls, one tap each. Tapping the one that is ticked takes it back."""
    offered = [*_USUAL_WILDS]
    if view.wild and view.wild not in offered:
        offered[-1] = view.wild
    buttons = []
    for wild in offered:
        label = capitalised(wild_note(wild))
        if wild == view.wild:
            undo = ids.CallWild(table, view.decision, NO_WILD)
            buttons.append(Button(f"✓ {label}", undo, ButtonStyle.primary))
        else:
            buttons.append(Button(label, ids.CallWild(table, view.decision, wild)))
    return [*buttons, Button(tr_as("button", "Other…"), ids.AskWild(table, view.decision))]


def move_button(
    table: int, view: TableView, label: str, move: ids.Move, style: ButtonStyle
) -> Button:
    """A button that makes a move, in the decision that the view shows."""
    return Button(label, ids.Act(table, view.decision, move), style)


def _turn_rows(table: int, view: TableView, hand: HandView, *, computer_to_act: bool) -> Rows:
    moves = move_buttons(table, view, hand)
    if computer_to_act:
        moves = [button._replace(disabled=True) for button in moves]
    seat = view.seat_of(view.actor)
    banks = seat.time_banks if seat else 0
    time_bank = Button(
        f"+{time_left_text(waits_for(view.config).time_bank)}",
        ids.TimeBank(table, view.decision, banks),
        disabled=computer_to_act or not banks,
    )
    return [moves, [_my_cards(table), time_bank, _more(table)]]


def move_buttons(table: int, view: TableView, hand: HandView) -> list[Button]:
    """The first row of a turn: fold, the passive choice, and the other."""

    def passive(label: str, move: ids.Move) -> Button:
        return move_button(table, view, label, move, ButtonStyle.primary)

    fold = move_button(table, view, tr_as("button", "Fold"), "fold", ButtonStyle.danger)
    no_fold = fold._replace(disabled=True)
    match options := hand.options:
        case BetOptions():
            call = passive(_call_label(hand, options), "call" if options.to_call else "check")
            return [no_fold if options.bring_in else fold, call, _wager(table, view, options)]
        case DrawOptions():
            # Translators: keep all of the cards, in a draw.
            stand_pat = passive(tr_as("button", "Stand pat"), "pat")
            stand_pat = stand_pat._replace(disabled=options.least > 0)
            # Translators: swap some cards for new ones.
            label = tr_as("button", "Draw…") if options.replaced else tr_as("button", "Discard…")
            return [no_fold, stand_pat, Button(label, ids.AskDiscards(table, view.decision))]
        case _:
            # Translators: deal the rest of an all-in twice.
            label = tr_as("button", "Run twice")
            twice = move_button(table, view, label, "twice", ButtonStyle.secondary)
            return [no_fold, passive(tr_as("button", "Run once"), "once"), twice]


def _wager(table: int, view: TableView, options: BetOptions) -> Button:
    """Raise…, or where there is only one size and it is not all-in, that raise itself."""
    ask = tr_as("button", "Bet…") if options.opening else tr_as("button", "Raise…")
    if options.no_raise:
        return Button(ask, ids.AskRaise(table, view.decision), disabled=True)
    if options.min_to == options.all_in_to:
        return Button(ask, ids.AskAllIn(table, view.decision))
    if options.min_to == options.max_to:
        if options.opening:
            label = tr_as("button", "Bet {total}", total=options.min_to)
        else:
            label = tr_as("button", "Raise to {total}", total=options.min_to)
        return Button(label, ids.Act(table, view.decision, "raise", options.min_to))
    return Button(ask, ids.AskRaise(table, view.decision))


def _call_label(hand: HandView, options: BetOptions) -> str:
    if not options.to_call:
        return tr_as("button", "Check")
    if hand.actor is not None and options.to_call == hand.players[hand.actor].stack:
        # Translators: it shares a phone's row with Fold and Raise…. "All-in {amount}" will do.
        return tr_as("button", "Call {amount} (all-in)", amount=options.to_call)
    return tr_as("button", "Call {amount}", amount=options.to_call)


def _rows_between_turns(table: int, view: TableView) -> Rows:
    first = []
    hand = view.hand
    if hand and not hand.over:
        first.append(_my_cards(table))
    elif hand and any(player.face_down for player in hand.players):
        # Translators: show the player's own cards, after the hand.
        label = tr_as("button", "Show mine to all")
        first.append(Button(label, ids.ShowCards(table, view.hand_number)))
    if view.tournament:
        first.append(Button(tr_as("button", "Standings"), ids.Standings(table)))
    elif not view.closing:
        style = ButtonStyle.secondary if hand or view.yet_to_agree else ButtonStyle.success
        first.append(Button(tr_as("button", "Join"), ids.Join(table, "new", view.revision), style))
    return [_add_on(table, view), [*first, _more(table)], _coming_back(table, view)]


def _add_on(table: int, view: TableView) -> list[Button]:
    """It has a row above the others, so that a tap meant for one of those spends nothing."""
    price = view.tournament.add_on_price if view.tournament else None
    if price is None:
        return []
    return [Button(button_label(price), ids.AddOnAtTable(table), ButtonStyle.success)]


def _coming_back(table: int, view: TableView) -> list[Button]:
    """A way back for anyone who is out, since they may have been gone too long to have a panel."""
    statuses = {seat.status for seat in view.seats}
    labels = []
    if "busted" in statuses and not view.tournament:
        labels.append(tr_as("button", "Rebuy"))
    if statuses & {"away", "sitting out"}:  # English
        labels.append(tr_as("button", "I'm back"))
    if view.closing or not labels:
        return []
    label = tr_as("button", " / ").join(labels)
    return [Button(label, ids.Join(table, "back", view.revision), ButtonStyle.success)]


def _my_cards(table: int) -> Button:
    return Button(tr_as("button", "My cards"), ids.MyCards(table), ButtonStyle.success)


def _more(table: int) -> Button:
    return Button(tr_as("button", "More…"), ids.More(table))

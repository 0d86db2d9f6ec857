"""What More… opens: the controls that a player needs only now and then."""

from discord import ButtonStyle

from cardroom.games.handles import TableHandle
from cardroom.language import tr, tr_as
from cardroom.present import games
from cardroom.present import table as words
from cardroom.present.markup import plain_name
from cardroom.present.tournament.table import progress
from cogs.interactions import control_ids as ids
from cogs.messages.editing import stakes_button
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Menu, Post, Rows
from engine.table.config import shares_cards
from engine.views import SeatView, TableView


def more_post(table: TableHandle, view: TableView, *, admin: bool) -> Post:
    """The menu for the member whose view this is, whether or not they have a seat."""
    markup = Markdown(table.people)
    lines = [markup.bold(games.table_games(view.upcoming))]
    if view.tournament:
        lines.append(markup.small(words.dotted(*progress(view.tournament))))
    else:
        # Translators: an item in a list of a table's terms, which names its host.
        host = tr("run by {name}", name=markup.name(view.host))
        lines.append(markup.small(words.dotted(*games.table_terms(view.upcoming), host)))
    if computers := words.introductions(view, markup):
        lines.append(markup.small(computers))

    about = [
        Button(tr_as("button", "Hand ranks"), ids.Explain(table.id, "ranks")),
        Button(tr_as("button", "Rules"), ids.Explain(table.id, "rules")),
    ]
    if view.tournament:
        about.append(Button(tr_as("button", "Standings"), ids.Standings(table.id)))
    records = last_hand_buttons(table, view, tr_as("button", "Last hand"))
    if table.practice and view.seat_of(view.viewer):  # Elsewhere, the replay leads to it.
        records.append(Button(tr_as("button", "Review last hand"), ids.ReviewAtTable(table.id)))
    if view.seal and not table.practice:
        # Translators: a noun: the hash that commits the bot to the order of the deck.
        records.append(Button(tr_as("button", "Seal"), ids.Explain(table.id, "seal")))
    own = _own_buttons(table.id, view)
    rows: Rows = [own, about, records]
    if admin or view.viewer == view.host:  # Discord allows five rows.
        rows = [own, about + records, *_host_rows(table, view)]
    return Post("\n".join(lines), rows)


def seat_buttons(table: int, view: TableView, seat: SeatView) -> list[Button]:
    """What a player can do about their seat, with the likeliest first."""
    come_back = ids.Join(table, "back", view.revision)
    back = Button(tr_as("button", "I'm back"), come_back, ButtonStyle.success)
    if view.tournament:
        return [back] if seat.status == "away" else []
    leave = Button(tr_as("button", "Leave"), ids.Leave(table))
    usual = view.upcoming.usual_buy_in
    match seat.status:
        case "leaving" | "gone":
            return []
        case "busted":
            label = tr_as("button", "Rebuy {amount}", amount=usual)
            return [Button(label, come_back, ButtonStyle.success), leave]
        case "away" | "sitting out":
            return [back, leave]
    buttons = []
    if seat.waits_for_blind:
        # Translators: post the blind that is owed, rather than wait for it.
        label = tr_as("button", "Pay and play now")
        buttons.append(Button(label, ids.WaitForBlind(table, "post", view.revision)))
    elif seat.in_debt:
        label = tr_as("button", "Wait for the blind")
        buttons.append(Button(label, ids.WaitForBlind(table, "wait", view.revision)))
    if (short_by := usual - seat.stack - seat.top_up) > 0:
        label = tr_as("button", "Top up {amount}", amount=short_by)
        buttons.append(Button(label, ids.TopUp(table, view.revision)))
    if view.hand:
        buttons.append(Button(tr_as("button", "Sit out"), ids.SitOut(table)))
    return [*buttons, leave]


def last_hand_buttons(table: TableHandle, view: TableView, label: str) -> list[Button]:
    """A button for the table's latest finished hand, if there is one on record."""
    in_play = view.hand is not None and not view.hand.over
    number = view.hand_number - 1 if in_play else view.hand_number
    if table.practice or not number:
        return []
    return [Button(label, ids.LastHand(table.id, number))]


def watching_post(table: int, view: TableView) -> Post:
    """What My cards says to someone who has no seat."""
    terms = Markdown().small(words.dotted(*games.table_terms(view.upcoming)))
    offer = tr("You are watching, so you have no cards. Take a seat?")
    return Post(f"{offer}\n{terms}", [[_join(table, view)]])


def seal_post(view: TableView, label: str) -> Post:
    markup = Markdown()
    lines = [
        # Translators: {hand} is such as "hand 12-34".
        markup.bold(tr("The seal of {hand}", hand=label)),
        *words.seal_lines(view, markup),
        # Translators: "It" is the seal, a hash of the shuffled deck.
        tr(
            "It fixed the order of the deck before anyone acted, and tells nothing of it. After "
            "the hand, {command} has a proof that your cards came from that deck.",
            command=markup.command("history"),
        ),
    ]
    return Post("\n".join(lines))


def leave_question_post(table: int, view: TableView) -> Post:
    leave = Button(
        tr_as("button", "Leave now"), ids.Leave(table, view.hand_number), ButtonStyle.danger
    )
    text = tr("If you leave while you are still in this hand, it is folded at the next bet.")
    return Post(text, [[Button(tr_as("button", "Stay"), ids.MyCards(table)), leave]])


def close_question_post(table: int) -> Post:
    close = Button(tr_as("button", "Yes, close it"), ids.Manage(table, "close"), ButtonStyle.danger)
    text = tr(
        "Close the table for everyone? A hand in play is finished first, and all chips go home."
    )
    return Post(text, [[Button(tr_as("button", "No, go back"), ids.More(table)), close]])


def new_host_post(table: TableHandle, view: TableView) -> Post:
    heirs = _people_staying(table, view, but=view.host)
    if not heirs:
        return with_way_back(Post(tr("Nobody else has a seat to run the table from.")), table.id)
    menu = Menu(tr_as("menu", "Choose the new host"), ids.HostMenu(table.id), heirs)
    text = tr(
        "Who is to run the table? They get the host's controls, and the present host loses them."
    )
    return with_way_back(Post(text, [[menu]]), table.id)


def with_way_back(post: Post, table: int) -> Post:
    """A page that the menu leads to."""
    return post._replace(rows=[*post.rows, [Button(tr_as("button", "Back"), ids.More(table))]])


def _join(table: int, view: TableView) -> Button:
    return Button(
        tr_as("button", "Join"), ids.Join(table, "new", view.revision), ButtonStyle.success
    )


def _own_buttons(table: int, view: TableView) -> list[Button]:
    seat = view.seat_of(view.viewer)
    if seat and seat.status != "gone":
        return seat_buttons(table, view, seat)
    if view.tournament or view.closing:
        return []
    if view.viewer in view.waiting:
        # Translators: the waiting list for a seat.
        return [_join(table, view), Button(tr_as("button", "Leave the list"), ids.Leave(table))]
    return [_join(table, view)]


def _host_rows(table: TableHandle, view: TableView) -> Rows:
    paused = view.tournament.hold == "pause" if view.tournament else view.paused_until
    if paused:
        buttons = [Button(tr_as("button", "Resume"), ids.Manage(table.id, "resume"))]
    else:
        buttons = [Button(tr_as("button", "Pause table"), ids.Manage(table.id, "pause"))]
    if view.tournament:
        return [buttons]
    if view.invitation_only:
        # Translators: let anyone sit down, without an invitation.
        buttons.append(Button(tr_as("button", "Open to all"), ids.Manage(table.id, "public")))
    else:
        buttons.append(Button(tr_as("button", "Invite only"), ids.Manage(table.id, "private")))
    if _people_staying(table, view, but=view.host):
        buttons.append(Button(tr_as("button", "New host…"), ids.AskHost(table.id)))
    close = ids.Manage(table.id, "ask-to-close")
    buttons.append(Button(tr_as("button", "Close table…"), close, ButtonStyle.danger))
    others = _people_staying(table, view, but=view.viewer)
    removing = Menu(tr_as("menu", "Remove a player"), ids.KickMenu(table.id), others)
    return [_editing_buttons(table.id, view), buttons, [removing] if others else []]


def _editing_buttons(table: int, view: TableView) -> list[Button]:
    if view.closing:
        return []
    buttons = [Button(tr_as("button", "Change game…"), ids.EditPage(table)), stakes_button(table)]
    if view.bomb_pot_called:
        buttons.append(
            Button(tr_as("button", "Call off the bomb pot"), ids.CallBombPot(table, "off"))
        )
    elif shares_cards(view.upcoming.games):
        buttons.append(Button(tr_as("button", "Bomb pot next hand"), ids.CallBombPot(table, "on")))
    return buttons


def _people_staying(table: TableHandle, view: TableView, *, but: int | None) -> dict[str, str]:
    """The names of the seated people who are not leaving, by id, for a menu."""
    return {
        str(seat.player): plain_name(table.people[seat.player])
        for seat in view.seats + view.newcomers
        if seat.player != but and seat.status not in ("leaving", "gone")
        if not table.people[seat.player].computer
    }

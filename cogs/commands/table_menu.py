"""More…, and the buttons in it that a table and a panel also have."""

from msgspec.structs import replace

from cardroom.errors import OutdatedOffer
from cardroom.games.handles import TableHandle
from cardroom.language import tr
from cogs.commands import hosting, seating
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.messages.help import game_rules_post, hand_ranks_post
from cogs.messages.more import (
    close_question_post,
    leave_question_post,
    more_post,
    seal_post,
    with_way_back,
)
from cogs.messages.table import hand_label
from engine.table import commands
from engine.table.errors import NoHandInPlay, NotSeated, StaleDecision
from engine.views import TableView


class TableMenu(CommandCog):
    """Every button at a table that is not a move in its hand."""

    @on_control(ids.More)
    @for_members
    async def open_menu(self, ctx: MemberContext, tap: ids.More) -> None:
        table = ctx.table(tap.table)
        await ctx.aside(more_post(table, table.view(ctx.person.id), admin=ctx.is_admin))

    @on_control(ids.Explain)
    @for_members
    async def explain(self, ctx: MemberContext, tap: ids.Explain) -> None:
        table = ctx.table(tap.table)
        view = table.view()
        rules = view.hand.rules if view.hand else view.config.rules_for(view.config.games[0])
        rules = replace(rules, wild=view.wild)
        match tap.topic:
            case "ranks":
                post = hand_ranks_post(rules, embeds=ctx.can_embed)
            case "rules":
                post = game_rules_post(rules, embeds=ctx.can_embed)
            case "seal" if view.seal:
                post = seal_post(view, hand_label(table, view))
            case "seal":
                raise NoHandInPlay
        await ctx.aside(with_way_back(post, table.id))

    @on_control(ids.Join)
    @for_members
    async def tap_join(self, ctx: MemberContext, tap: ids.Join) -> None:
        table = _table_as_offered(ctx, tap)
        if tap.who == "back" and table.view().seat_of(ctx.person.id) is None:
            raise NotSeated
        await seating.join(ctx, table)

    @on_control(ids.Agree)
    @for_members
    async def tap_agree(self, ctx: MemberContext, tap: ids.Agree) -> None:
        command = commands.Agree(ctx.person.id, tap.decision)
        await ctx.submit_and_answer(ctx.table(tap.table), command, tr("You play on."))

    @on_control(ids.WaitForSeat)
    @for_members
    async def tap_wait(self, ctx: MemberContext, tap: ids.WaitForSeat) -> None:
        await self.cardroom.members.check_not_banned(ctx.person)
        said = tr("You have joined the waiting list, which pings you if a seat comes free.")
        command = commands.JoinWaitingList(ctx.person.id)
        await ctx.submit_and_answer(ctx.table(tap.table), command, said)

    @on_control(ids.WaitForBlind)
    @for_members
    async def tap_blind(self, ctx: MemberContext, tap: ids.WaitForBlind) -> None:
        await seating.sit_in(ctx, _table_as_offered(ctx, tap), wait=tap.answer == "wait")

    @on_control(ids.SitOut)
    @for_members
    async def tap_sit_out(self, ctx: MemberContext, tap: ids.SitOut) -> None:
        await seating.sit_out(ctx, ctx.table(tap.table))

    @on_control(ids.TopUp)
    @for_members
    async def tap_top_up(self, ctx: MemberContext, tap: ids.TopUp) -> None:
        await seating.top_up(ctx, _table_as_offered(ctx, tap))

    @on_control(ids.Leave)
    @for_members
    async def tap_leave(self, ctx: MemberContext, tap: ids.Leave) -> None:
        table = ctx.table(tap.table)
        view = table.view(ctx.person.id)
        if _would_give_up_a_hand(view) and tap.giving_up_hand != view.hand_number:
            await ctx.aside(leave_question_post(table.id, view))
        else:
            await seating.leave(ctx, table)

    @on_control(ids.Manage)
    @for_members
    async def manage(self, ctx: MemberContext, tap: ids.Manage) -> None:
        table = ctx.table(tap.table)
        match tap.order:
            case "pause":
                await hosting.pause(ctx, table)
            case "resume":
                await hosting.resume(ctx, table)
            case "private" | "public":
                await hosting.set_invitation_only(ctx, table, on=tap.order == "private")
            case "ask-to-close":
                await ctx.aside(close_question_post(table.id))
            case "close":
                await hosting.close(ctx, table)

    @on_control(ids.KickMenu)
    @for_members
    async def choose_to_kick(self, ctx: MemberContext, menu: ids.KickMenu) -> None:
        table = ctx.table(menu.table)
        player = int(ctx.entered[0])
        if table.view().seat_of(player) is None:
            raise StaleDecision
        await hosting.kick(ctx, table, player)


def _table_as_offered(
    ctx: MemberContext, tap: ids.Join | ids.TopUp | ids.WaitForBlind
) -> TableHandle:
    """The table of a button that buys chips or agrees to play, if its terms are still those."""
    table = ctx.table(tap.table)
    if tap.revision != table.view().revision:
        raise OutdatedOffer
    return table


def _would_give_up_a_hand(view: TableView) -> bool:
    """Whether the viewer is in a hand that leaving would fold."""
    hand = view.hand
    if hand is None or hand.viewer is None or hand.over:
        return False
    own = hand.players[hand.viewer]
    return not (own.folded or own.all_in)

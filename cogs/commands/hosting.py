"""Running a table, as `/poker` and the host's buttons both do it. The engine checks who may."""

from cardroom.errors import TermsAreFixed
from cardroom.games.handles import TableHandle
from cardroom.language import tr, tr_as
from cardroom.present.changes import change_lines, edited_text, next_hand_line
from cardroom.present.seating import paused_text
from cardroom.store.deeds import TableChange
from cogs.commands.computers import prepare_computers
from cogs.commands.orders import order
from cogs.interactions.context import MemberContext
from cogs.messages.editing import edit_post
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post
from engine.table import commands
from engine.table.config import TableConfig
from engine.table.errors import NotTheHost
from engine.table.revision import Changes, revise


def require_host(ctx: MemberContext, table: TableHandle) -> None:
    """Refuse as the engine would, for work that comes before its command."""
    host = table.view().host
    if not ctx.is_admin and ctx.person.id != host:
        raise NotTheHost(host)


def terms_to_change(ctx: MemberContext, table: TableHandle) -> TableConfig:
    """The settings for the next hand, if this member may change them."""
    _require_cash_table(table)
    require_host(ctx, table)
    return table.view().upcoming


async def show_terms(ctx: MemberContext, table: TableHandle, remark: str = "") -> None:
    await ctx.aside(edit_post(table.id, terms_to_change(ctx, table), remark))


async def edit(
    ctx: MemberContext, table: TableHandle, changes: Changes, *, on_page: bool = False
) -> None:
    """Change the table from the next hand. `on_page` keeps the host's page open for more."""
    old = terms_to_change(ctx, table)
    new = revise(old, changes)
    if new == old:
        await show_terms(ctx, table, tr("The table is set that way already."))
        return
    if new.slow and not old.slow:
        ctx.cardroom.lobby.check_may_be_slow(ctx.server, table.channel_id, table.view().host)
    command = commands.Edit(ctx.person.id, ctx.is_admin, new, replacing=old)
    await order(ctx, table, command, "edit-table", changes=[TableChange(old, new)])
    await _tell_of_edit(ctx, table, old, new, on_page=on_page)
    if table.practice:
        await prepare_computers(map(new.rules_for, new.games))


async def call_bomb_pot(ctx: MemberContext, table: TableHandle, *, on: bool) -> None:
    _require_cash_table(table)
    if on == table.view().bomb_pot_called:
        await ctx.aside(
            tr("A bomb pot is called already.") if on else tr("No bomb pot has been called.")
        )
        return
    command = commands.CallBombPot(ctx.person.id, ctx.is_admin, on)
    await order(ctx, table, command, "call-bomb-pot" if on else "call-off-bomb-pot")
    said = tr("You have called a bomb pot.") if on else tr("You have called off a bomb pot.")
    await ctx.answer_with_table(table, said)


async def hand_over(ctx: MemberContext, table: TableHandle, player: int) -> None:
    """Make a player the host, and ping them, since they may not be looking at the table."""
    _require_cash_table(table)
    markup = Markdown(table.people)
    if player == table.view().host:
        await ctx.aside(tr("{name} runs the table already.", name=markup.name(player)))
        return
    command = commands.HandOver(ctx.person.id, ctx.is_admin, player)
    await order(ctx, table, command, "hand-over-table", player)
    if ctx.reply.is_tap:
        said = tr("{name} now runs the table.", name=markup.name(player))
        await ctx.answer_with_panel(table, said)
    with ctx.speaking_publicly():
        label = tr_as("button", "More…")
        text = tr(
            "{name}, this table is yours to run. Your controls are in {button}.",
            name=markup.mention(player),
            button=markup.bold(label),
        )
        await ctx.publish(Post(text, mentions=table.people.discord_ids([player])))


async def pause(ctx: MemberContext, table: TableHandle) -> None:
    await order(ctx, table, commands.Pause(ctx.person.id, ctx.is_admin), "pause-table")
    await ctx.answer_with_table(table, paused_text(table.view(), Markdown()))


async def resume(ctx: MemberContext, table: TableHandle) -> None:
    command = commands.Resume(ctx.person.id, ctx.is_admin)
    await order(ctx, table, command, "resume-table")
    await ctx.answer_with_table(table, tr("Play resumes."))


async def close(ctx: MemberContext, table: TableHandle) -> None:
    said = tr("The table closes as soon as no hand is in play, and everyone's chips go home.")
    await order(ctx, table, commands.Close(ctx.person.id, ctx.is_admin), "close-table")
    await ctx.answer_with_table(table, said)


async def kick(ctx: MemberContext, table: TableHandle, player: int) -> None:
    who = Markdown(table.people).mention(player)
    said = tr("{name} is off this table once out of the hand, with all their chips.", name=who)
    command = commands.Kick(ctx.person.id, ctx.is_admin, player)
    await order(ctx, table, command, "kick-from-table", player)
    await ctx.answer_with_table(table, said)


async def invite(ctx: MemberContext, table: TableHandle, player: int) -> None:
    command = commands.Invite(ctx.person.id, ctx.is_admin, player)
    await order(ctx, table, command, "invite-to-table", player)


async def set_invitation_only(ctx: MemberContext, table: TableHandle, *, on: bool) -> None:
    said = tr("New players now need `/poker invite`.") if on else tr("Anyone may now sit down.")
    command = commands.SetInvitationOnly(ctx.person.id, ctx.is_admin, on)
    await order(ctx, table, command, "make-table-private" if on else "make-table-public")
    await ctx.answer_with_table(table, said)


async def _tell_of_edit(
    ctx: MemberContext, table: TableHandle, old: TableConfig, new: TableConfig, *, on_page: bool
) -> None:
    """Answer whoever made an edit. A slow table's players also get a message that stays.

    A live table shows the change itself, and another message would push it off a phone's screen.
    """
    markup = Markdown(table.people)
    said = next_hand_line(change_lines(old, new, markup), markup)
    is_slow = old.slow or new.slow
    if on_page:
        await ctx.aside(edit_post(table.id, new, said))
    elif ctx.reply.is_tap or not is_slow:
        await ctx.answer_with_table(table, said)
    if is_slow:
        with ctx.speaking_publicly():
            await ctx.publish(Post(edited_text(ctx.person.id, old, new, markup)))


def _require_cash_table(table: TableHandle) -> None:
    if table.view().tournament:
        raise TermsAreFixed

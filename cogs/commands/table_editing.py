"""The host's controls that change a table: its terms, its next hand, and who runs it."""

from cardroom.games.handles import TableHandle
from cardroom.language import tr
from cardroom.present.refusals import explain
from cardroom.present.typed import parse_stakes
from cogs.commands import hosting
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.messages.editing import stakes_form
from cogs.messages.markdown import Markdown
from cogs.messages.more import new_host_post
from engine.errors import ImpossibleGame
from engine.table.revision import Changes


class TableEditing(CommandCog):
    """The handlers of those controls."""

    @on_control(ids.EditPage)
    @for_members
    async def open_page(self, ctx: MemberContext, tap: ids.EditPage) -> None:
        await hosting.show_terms(ctx, ctx.table(tap.table))

    @on_control(ids.EditMenu)
    @for_members
    async def take_choice(self, ctx: MemberContext, menu: ids.EditMenu) -> None:
        await _edit(ctx, ctx.table(menu.table), _chosen_in(menu, ctx.entered))

    @on_control(ids.EditLimit)
    @for_members
    async def tap_limit(self, ctx: MemberContext, tap: ids.EditLimit) -> None:
        await _edit(ctx, ctx.table(tap.table), Changes(limit=tap.limit))

    @on_control(ids.AskStakes)
    @for_members
    async def ask_stakes(self, ctx: MemberContext, tap: ids.AskStakes) -> None:
        config = hosting.terms_to_change(ctx, ctx.table(tap.table))
        await ctx.reply.form(stakes_form(tap.table, config))

    @on_control(ids.StakesForm)
    @for_members
    async def take_stakes(self, ctx: MemberContext, form: ids.StakesForm) -> None:
        table = ctx.table(form.table)
        changes = parse_stakes(ctx.filled_in, table.view().upcoming)
        await _edit(ctx, table, changes, on_page=False)

    @on_control(ids.CallBombPot)
    @for_members
    async def tap_bomb_pot(self, ctx: MemberContext, tap: ids.CallBombPot) -> None:
        await hosting.call_bomb_pot(ctx, ctx.table(tap.table), on=tap.to == "on")

    @on_control(ids.AskHost)
    @for_members
    async def ask_host(self, ctx: MemberContext, tap: ids.AskHost) -> None:
        table = ctx.table(tap.table)
        await ctx.aside(new_host_post(table, table.view()))

    @on_control(ids.HostMenu)
    @for_members
    async def take_host(self, ctx: MemberContext, menu: ids.HostMenu) -> None:
        await hosting.hand_over(ctx, ctx.table(menu.table), int(ctx.entered[0]))


def _chosen_in(menu: ids.EditMenu, values: list[str]) -> Changes:
    match menu.term:
        case "game":
            return Changes(game=values[0])
        case "wild":
            return Changes(wild=values[0])
        case "clock":
            return Changes(turn_seconds=int(values[0]))
        case "extras":
            return Changes(
                straddle="straddle" in values,
                big_blind_ante="big_blind_ante" in values,
                run_twice="run_twice" in values,
            )


async def _edit(
    ctx: MemberContext, table: TableHandle, changes: Changes, *, on_page: bool = True
) -> None:
    """Terms that cannot be played are refused on the page itself, ready for another try."""
    try:
        await hosting.edit(ctx, table, changes, on_page=on_page)
    except ImpossibleGame as refusal:
        unchanged = tr("Nothing has changed.")
        await hosting.show_terms(ctx, table, f"{unchanged} {explain(refusal, Markdown())}")

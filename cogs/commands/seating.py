"""Sitting down and getting up, as `/poker` and the table's buttons both do them."""

from cardroom.games.handles import TableHandle
from cardroom.language import tr, tr_as
from cardroom.present.practice import guest_text
from cardroom.present.refusals import explain
from cardroom.present.seating import left_text, sat_out_text, stack_text
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Post
from engine.table import commands
from engine.table.errors import TableFull


async def join(
    ctx: MemberContext, table: TableHandle, buy_in: str | None = None, *, wait: bool = False
) -> None:
    """Get the member dealt in, whether they are new, sitting out or out of chips."""
    try:
        command = await ctx.cardroom.bank.joining(table, ctx.person, buy_in, wait=wait)
        await _take_seat(ctx, table, command)
    except TableFull as full:
        button = Button(tr_as("button", "Wait for a seat"), ids.WaitForSeat(table.id))
        queue = [] if full.place else [button]
        lines = [explain(full, Markdown())]
        if table.practice:
            lines.append(guest_text(Markdown()))
        await ctx.aside(Post("\n".join(lines), [queue]))


async def sit_in(ctx: MemberContext, table: TableHandle, *, wait: bool) -> None:
    await _take_seat(ctx, table, commands.SitIn(ctx.person.id, wait))


async def top_up(ctx: MemberContext, table: TableHandle, amount: str | None = None) -> None:
    await _take_seat(ctx, table, await ctx.cardroom.bank.topping_up(table, ctx.person, amount))


async def sit_out(ctx: MemberContext, table: TableHandle) -> None:
    said = sat_out_text(table.view(), Markdown())
    await ctx.submit_and_answer(table, commands.SitOut(ctx.person.id), said)


async def leave(ctx: MemberContext, table: TableHandle) -> None:
    await table.submit(commands.Leave(ctx.person.id), ctx.person)
    await ctx.answer_with_table(table, left_text(table.view(ctx.person.id)))


async def _take_seat(ctx: MemberContext, table: TableHandle, command: commands.Command) -> None:
    await table.submit(command, ctx.person)
    view = table.view()
    seat = view.seat_of(ctx.person.id)
    said = ""  # Outside a hand, the panel speaks of their seat already.
    if seat is None:
        said = tr("The table has closed.")
    elif table.practice and isinstance(command, commands.Join):
        said = guest_text(Markdown())
    elif seat.position is not None and view.stage != "result":
        said = stack_text(seat)
    await ctx.answer_with_table(table, said)

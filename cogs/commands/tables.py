"""`/poker`: opening a table, coming and going, and running it."""

import contextlib
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from cardroom.errors import TableAlreadyOpen
from cardroom.language import tr
from cardroom.services.practice import PracticeGame
from cogs.commands import hosting, seating
from cogs.commands.practice import go_to_practice, making_way
from cogs.interactions.context import MemberContext
from cogs.interactions.options import GAME_CHOICES, WILD_DESCRIPTION, WILD_OPTIONS
from cogs.interactions.router import CommandCog, for_members
from cogs.interactions.table_options import changes_from, with_table_options
from cogs.messages.post import Post
from engine.opponents import Level
from engine.table.config import TableConfig, configure
from engine.table.errors import CannotHost
from engine.table.revision import Changes, revise
from engine.variants import Limit

_BUY_IN_DESCRIPTION = "Chips to sit down with, like 2000, 1.5k or 50bb (default: 100 big blinds)"
_WAIT_DESCRIPTION = "If you owe a blind, wait for the big blind instead of posting it"


class Tables(CommandCog):
    """`/poker` and its subcommands."""

    poker = app_commands.Group(name="poker", description="Open, join and run a poker table")

    @poker.command(name="open", description="Open a table here, and sit down at it")
    @app_commands.describe(buyin=_BUY_IN_DESCRIPTION, private="Only people whom you invite may sit")
    @with_table_options(for_new_table=True)
    @for_members
    async def open_(
        self, ctx: MemberContext, /, buyin: str | None = None, private: bool = False, **options: Any
    ) -> None:
        config = revise(await _usual_config(ctx), changes_from(options))
        await _open_table(ctx, config, buyin, private=private)

    @poker.command(description="Change the game, the stakes or the clock, from the next hand")
    @with_table_options(for_new_table=False)
    @for_members
    async def edit(self, ctx: MemberContext, /, **options: Any) -> None:
        changes = changes_from(options)
        if changes == Changes():
            await hosting.show_terms(ctx, ctx.table())
        else:
            await hosting.edit(ctx, ctx.table(), changes)

    @poker.command(name="bomb-pot", description="Have everyone ante next hand, and see the flop")
    @app_commands.describe(on="False calls it off (default: yes)")
    @for_members
    async def bomb_pot(self, ctx: MemberContext, on: bool = True) -> None:
        await hosting.call_bomb_pot(ctx, ctx.table(), on=on)

    @poker.command(description="Sit down here, opening a table if there is none")
    @app_commands.describe(buyin=_BUY_IN_DESCRIPTION, wait=_WAIT_DESCRIPTION)
    @for_members
    async def join(self, ctx: MemberContext, buyin: str | None = None, wait: bool = False) -> None:
        if not self.cardroom.lobby.find(ctx.channel):
            config = await _usual_config(ctx)
            with contextlib.suppress(TableAlreadyOpen):  # Someone else was a moment quicker.
                await _open_table(ctx, config, buyin)
                return
        await seating.join(ctx, ctx.table(), buyin, wait=wait)

    @poker.command(description="Play computer players for practice chips, in a thread of your own")
    @app_commands.describe(
        opponents="How many computer players (default: 3)",
        level="How well they play (default: normal)",
        game="The game, or a mix of games (default: Hold'em)",
        limit="The betting limit (default: the game's usual one)",
        wild=WILD_DESCRIPTION,
    )
    @app_commands.choices(game=GAME_CHOICES, wild=WILD_OPTIONS)
    @for_members
    async def practice(
        self,
        ctx: MemberContext,
        opponents: Range[int, 1, 8] = 3,
        level: Level = "normal",
        game: str = "holdem",
        limit: Limit | None = None,
        wild: str | None = None,
    ) -> None:
        await go_to_practice(ctx, PracticeGame(opponents, level, game, limit, wild))

    @poker.command(description="Leave the table, and take your chips home")
    @for_members
    async def leave(self, ctx: MemberContext) -> None:
        await seating.leave(ctx, ctx.table())

    @poker.command(description="Keep your seat and skip hands. In a tournament, fold each at once")
    @for_members
    async def sitout(self, ctx: MemberContext) -> None:
        await seating.sit_out(ctx, ctx.table())

    @poker.command(description="Be dealt in again after sitting out")
    @app_commands.describe(wait=_WAIT_DESCRIPTION)
    @for_members
    async def sitin(self, ctx: MemberContext, wait: bool = False) -> None:
        await seating.sit_in(ctx, ctx.table(), wait=wait)

    @poker.command(description="Add chips to your stack, between hands")
    @app_commands.describe(amount="Chips to add (default: up to 100 big blinds)")
    @for_members
    async def topup(self, ctx: MemberContext, amount: str | None = None) -> None:
        await seating.top_up(ctx, ctx.table(), amount)

    @poker.command(description="Bring the table to the bottom of the channel")
    @for_members
    async def table(self, ctx: MemberContext) -> None:
        # Not `ctx.table()`: showing the table is the cure for a result that is yet to be shown.
        table = self.cardroom.lobby.at(ctx.channel)
        if publisher := self.publishers.table_in(ctx.channel):
            publisher.message.repost_for(ctx.person.id)
        await ctx.answer_with_table(table, tr("The table is on its way."))

    @poker.command(description="Close the table, once the hand in play is over")
    @for_members
    async def close(self, ctx: MemberContext) -> None:
        await hosting.close(ctx, ctx.table())

    @poker.command(
        description="Stop dealing after this hand, for up to 15 minutes, or days at a slow table"
    )
    @for_members
    async def pause(self, ctx: MemberContext) -> None:
        await hosting.pause(ctx, ctx.table())

    @poker.command(description="Deal again after a pause")
    @for_members
    async def resume(self, ctx: MemberContext) -> None:
        await hosting.resume(ctx, ctx.table())

    @poker.command(description="Remove a player from your table, once their hand is over")
    @app_commands.describe(player="They need an invitation to come back")
    @for_members
    async def kick(self, ctx: MemberContext, player: discord.User) -> None:
        table = ctx.table()
        if known := table.people.player_of(player.id):
            await hosting.kick(ctx, table, known)
        else:
            await ctx.aside(tr("{name} is not at this table.", name=player.mention))

    @poker.command(description="Hand your table to another player")
    @app_commands.describe(player="Who is to run it. They must have a seat")
    @for_members
    async def host(self, ctx: MemberContext, player: discord.User) -> None:
        table = ctx.table()
        known = table.people.player_of(player.id)
        if known is None:
            raise CannotHost
        await hosting.hand_over(ctx, table, known)

    @poker.command(description="Make your table invitation-only, or open it to all")
    @app_commands.describe(on="Whether new players need an invitation (default: yes)")
    @for_members
    async def private(self, ctx: MemberContext, on: bool = True) -> None:
        await hosting.set_invitation_only(ctx, ctx.table(), on=on)

    @poker.command(description="Let someone sit at your invitation-only table")
    @app_commands.describe(player="Who may sit down")
    @for_members
    async def invite(self, ctx: MemberContext, player: discord.User) -> None:
        table = ctx.table()
        # Naming someone records them, so that waits until it is known to be wanted.
        hosting.require_host(ctx, table)
        if await self.cardroom.members.has_erased(ctx.server, player.id):
            # Translators: "They" is the one person whom the host tried to invite.
            await ctx.reply.private(tr("They need to use one of my commands here first."))
            return
        person = await ctx.identify(player)
        await hosting.invite(ctx, table, person.id)
        with ctx.speaking_publicly():
            text = tr("{name}, you are invited to this table: `/poker join`.", name=player.mention)
            await ctx.reply.public(Post(text, mentions=[player.id]))


async def _usual_config(ctx: MemberContext) -> TableConfig:
    """The table that this server opens when no option is given."""
    usual = await ctx.cardroom.admin.settings(ctx.server)
    return configure(small_blind=usual.small_blind, big_blind=usual.big_blind)


async def _open_table(
    ctx: MemberContext, config: TableConfig, buy_in: str | None, *, private: bool = False
) -> None:
    await ctx.prepare_channel()
    chips = await ctx.cardroom.bank.buy_in(ctx.server, ctx.person, config, buy_in, practice=False)
    lobby = ctx.cardroom.lobby
    async with making_way(ctx) as practice:
        table = await lobby.open(
            ctx.server, ctx.channel, ctx.person, config, chips, private=private, displacing=practice
        )
        await ctx.answer_with_table(table)

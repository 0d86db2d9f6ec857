"""`/poker`: opening a table, coming and going, and running it."""

import contextlib

import discord
from discord import app_commands
from discord.app_commands import Range

from cardroom.errors import TableAlreadyOpen
from cardroom.services.practice import PracticeGame
from cogs.commands import hosting, seating
from cogs.commands.practice import go_to_practice, making_way
from cogs.interactions.context import MemberContext
from cogs.interactions.options import (
    CLOCK_DESCRIPTION,
    GAME_CHOICES,
    WILD_OPTIONS,
    Chips,
    TurnClock,
    game_or_rotation,
)
from cogs.interactions.router import (
    CommandCog,
    for_members,
)
from cogs.messages.post import Post
from engine.opponents import Level
from engine.table import commands
from engine.table.config import TableConfig, configure
from engine.table.errors import NotTheHost
from engine.variants import Limit

_BUY_IN = "Chips to sit down with, like 2000, 1.5k or 50bb (default: 100 big blinds)"
_WAIT = "If you owe a blind, wait for the big blind instead of posting it"


class Tables(CommandCog):
    """`/poker` and its subcommands."""

    poker = app_commands.Group(name="poker", description="Open, join and run a poker table")

    @poker.command(name="open", description="Open a table here, and sit down at it")
    @app_commands.describe(
        game="The game, or a mix of games (default: Hold'em)",
        limit="The betting limit (default: the game's usual one)",
        small_blind="The small blind (default: half the big blind)",
        big_blind="The big blind, which is the small bet at fixed limit",
        seats="How many can sit (default: as many as the game allows)",
        buyin=_BUY_IN,
        min_buyin="The smallest buy-in (default: 20 big blinds)",
        max_buyin="The largest buy-in (default: 200 big blinds)",
        clock=f"{CLOCK_DESCRIPTION} (default: 45)",
        wild="A rank that is wild, or two jokers",
        rotation="Your own mix, an orbit each, like: holdem, omaha, fixed-limit badugi",
        ante="Chips that everyone puts in before each hand",
        big_blind_ante="The big blind pays one ante for the table",
        straddle="The player after the big blind posts two big blinds",
        bomb_pot_every="Every so many hands, everyone antes and play starts on the flop",
        run_twice="All-in players may agree to deal the rest of the board twice",
        raise_cap="Raises allowed in a round at fixed limit (default: 3)",
        private="Only people whom you invite may sit",
    )
    @app_commands.choices(game=GAME_CHOICES, wild=WILD_OPTIONS)
    @for_members
    async def open_(
        self,
        ctx: MemberContext,
        game: str | None = None,
        limit: Limit | None = None,
        small_blind: Chips | None = None,
        big_blind: Chips | None = None,
        seats: int | None = None,
        buyin: str | None = None,
        min_buyin: Chips | None = None,
        max_buyin: Chips | None = None,
        clock: TurnClock = 45,
        wild: str | None = None,
        rotation: Range[str, 1, 500] | None = None,
        ante: int = 0,
        big_blind_ante: bool = False,
        straddle: bool = False,
        bomb_pot_every: Range[int, 0, 1000] = 0,
        run_twice: bool = False,
        raise_cap: Range[int, 1, 20] = 3,
        private: bool = False,
    ) -> None:
        if small_blind is None and big_blind is None:
            usual = await self.cardroom.admin.settings(ctx.server)
            small_blind, big_blind = usual.small_blind, usual.big_blind
        config = configure(
            game=game_or_rotation(game, rotation),
            limit=limit,
            small_blind=small_blind,
            big_blind=big_blind,
            seats=seats,
            min_buy_in=min_buyin,
            max_buy_in=max_buyin,
            turn_seconds=clock,
            ante=ante,
            big_blind_ante=big_blind_ante,
            straddle=straddle,
            bomb_pot_every=bomb_pot_every,
            run_twice=run_twice,
            wild=wild,
            raise_cap=raise_cap,
        )
        await _open_table(ctx, config, buyin, private=private)

    @poker.command(description="Sit down here, opening a table if there is none")
    @app_commands.describe(buyin=_BUY_IN, wait=_WAIT)
    @for_members
    async def join(self, ctx: MemberContext, buyin: str | None = None, wait: bool = False) -> None:
        if not self.cardroom.lobby.find(ctx.channel):
            usual = await self.cardroom.admin.settings(ctx.server)
            config = configure(small_blind=usual.small_blind, big_blind=usual.big_blind)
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
        wild="A rank that is wild, or two jokers",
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
    @app_commands.describe(wait=_WAIT)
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
        await ctx.answer_with_table(table, "The table is on its way.")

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
        person = next((p for p in table.people.values() if p.discord_id == player.id), None)
        if person is None:
            await ctx.aside(f"{player.mention} is not at this table.")
        else:
            await hosting.kick(ctx, table, person.id)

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
        by = ctx.person.id
        host = table.view().host
        # Naming someone records them, so that waits until it is known to be wanted.
        if not ctx.is_admin and by != host:
            raise NotTheHost(host)
        if await self.cardroom.members.has_erased(ctx.server, player.id):
            await ctx.reply.private("They need to use one of my commands here first.")
            return
        person = await ctx.identify(player)
        await table.submit(commands.Invite(by, ctx.is_admin, person.id), ctx.person)
        text = f"{player.mention}, you are invited to this table: `/poker join`."
        await ctx.reply.public(Post(text, mentions=[player.id]))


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

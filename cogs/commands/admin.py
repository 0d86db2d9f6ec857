"""`/poker-admin`. Every change is recorded, and whatever touches chips is announced."""

import asyncio
from collections.abc import Callable, Mapping

import discord
from discord import app_commands

from cardroom.errors import NoTable, TooPoor
from cardroom.language import tr
from cardroom.language.vocabulary import read_chips
from cardroom.people import People
from cardroom.present import admin_announcements as announcements
from cardroom.store.admin_log import Search
from cardroom.store.strikes import Target
from cardroom.time_zones import find_zone, zones_like
from cogs.checking.check import run_check
from cogs.checking.limit import CheckLimit
from cogs.commands import oversight, server_settings
from cogs.interactions.context import MemberContext
from cogs.interactions.options import LANGUAGE_CHOICES, Chips, Place
from cogs.interactions.router import CommandCog, InteractionRouter, for_admins
from cogs.interactions.tournament_numbers import PastNumber, asker_of
from cogs.messages.limits import MOST_SUGGESTIONS
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post
from engine.table.config import configure


class Administration(CommandCog):
    """Commands for members with Manage Server."""

    group = app_commands.Group(
        name="poker-admin",
        description="Run poker in this server",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    def __init__(self, router: InteractionRouter) -> None:
        super().__init__(router)
        self._check_limit = CheckLimit()

    @group.command(description="Try each thing that the bot needs here, and see what to change")
    @for_admins
    async def check(self, ctx: MemberContext) -> None:
        self._check_limit.spend(ctx.server, self.cardroom.clock.steady())
        await run_check(ctx)

    @group.command(description="See or change this server's settings")
    @app_commands.describe(
        starting_chips="What a new player is given",
        daily_chips="What /daily gives. 0 turns it off",
        small_blind="The default small blind",
        big_blind="The default big blind",
        pictures="Whether tables are drawn. Off is text only",
        time_zone="What start times are read in, like London, EST or UTC+2",
        language="The language of what the whole channel sees",
    )
    @app_commands.choices(language=LANGUAGE_CHOICES)
    @for_admins
    async def settings(
        self,
        ctx: MemberContext,
        starting_chips: Chips | None = None,
        daily_chips: Chips | None = None,
        small_blind: Chips | None = None,
        big_blind: Chips | None = None,
        pictures: bool | None = None,
        time_zone: app_commands.Range[str, 1, 60] | None = None,
        language: str | None = None,
    ) -> None:
        if small_blind is not None or big_blind is not None:
            stakes = configure(small_blind=small_blind, big_blind=big_blind)
            small_blind = stakes.small_blind
            big_blind = stakes.big_blind
        zone = await asyncio.to_thread(find_zone, time_zone) if time_zone else None
        given = {
            "starting_chips": starting_chips,
            "daily_chips": daily_chips,
            "small_blind": small_blind,
            "big_blind": big_blind,
            "pictures": pictures,
            "time_zone": zone,
            "language": language,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        if changes:
            await self._configure(ctx, changes)
            await server_settings.warn_of_high_stakes(ctx)
        else:
            await server_settings.show(ctx)

    @settings.autocomplete("time_zone")
    async def suggest_zones(
        self, _: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        zones = await asyncio.to_thread(zones_like, typed)
        return [app_commands.Choice(name=zone, value=zone) for zone in zones[:MOST_SUGGESTIONS]]

    @group.command(description="Limit new tables to certain channels, and their threads")
    @app_commands.describe(
        channel="The channel to allow or take off the list. Leave out to allow all channels",
        allowed="Whether it is on the list (default: yes)",
    )
    @for_admins
    async def channels(
        self, ctx: MemberContext, channel: Place | None = None, allowed: bool = True
    ) -> None:
        if allowed:
            await server_settings.allow(ctx, channel)
        else:
            await server_settings.disallow(ctx, channel)

    @group.command(description="Give a player chips")
    @app_commands.describe(player="Who gets them", amount="How many, like 5000 or 5k")
    @for_admins
    async def grant(self, ctx: MemberContext, player: discord.User, amount: str) -> None:
        await self._adjust(ctx, player, read_chips(amount))

    @group.command(description="Take chips from a player's wallet")
    @app_commands.describe(player="Who loses them", amount="How many, like 5000 or 5k")
    @for_admins
    async def remove(self, ctx: MemberContext, player: discord.User, amount: str) -> None:
        try:
            await self._adjust(ctx, player, -read_chips(amount))
        except TooPoor as poor:
            # Translators: an admin tried to take more chips from a player than that.
            refusal = tr(
                "Their wallet holds only {amount}, so none were taken.", amount=poor.wallet
            )
            await ctx.reply.private(refusal)

    @group.command(description="Ban a player from poker here, once their hand is over")
    @app_commands.describe(player="They keep their chips")
    @for_admins
    async def ban(self, ctx: MemberContext, player: discord.User) -> None:
        person = await ctx.identify(player)
        if (await self.cardroom.admin.standing(person.id)).banned:
            await ctx.reply.private(tr("{player} is banned already.", player=player.mention))
            return
        lobby = self.cardroom.lobby
        playing = lobby.tables_of(ctx.server, person.id) or lobby.tournaments(ctx.server, person.id)
        await self.cardroom.admin.set_banned(ctx.server, ctx.person.id, person.id, banned=True)
        if playing:
            await _announce(ctx, lambda admin: announcements.banned(admin, player.mention))
        else:
            await ctx.reply.private(tr("{player} is banned.", player=player.mention))

    @group.command(description="Lift a player's ban")
    @app_commands.describe(player="Who may play again")
    @for_admins
    async def unban(self, ctx: MemberContext, player: discord.User) -> None:
        person = await ctx.identify(player)
        if not (await self.cardroom.admin.standing(person.id)).banned:
            await ctx.reply.private(tr("{player} is not banned.", player=player.mention))
            return
        await self.cardroom.admin.set_banned(ctx.server, ctx.person.id, person.id, banned=False)
        await ctx.reply.private(tr("{player} may play again.", player=player.mention))

    @group.command(
        description="Hide a player from every leaderboard from now on, or show them again"
    )
    @app_commands.describe(player="Whose ranking to change", listed="Whether they are ranked")
    @for_admins
    async def leaderboard(self, ctx: MemberContext, player: discord.User, listed: bool) -> None:
        person = await ctx.identify(player)
        if (await self.cardroom.admin.standing(person.id)).ranked == listed:
            await ctx.reply.private(_ranked_already(player.mention, ranked=listed))
            return
        await self.cardroom.admin.set_ranked(ctx.server, ctx.person.id, person.id, ranked=listed)
        await ctx.reply.private(_ranked(player.mention, ranked=listed))

    @group.command(description="See who has won how much from whom, with one-sided pairs first")
    @app_commands.describe(player="Only the pairs that they are in", page="The page to start at")
    @for_admins
    async def pairs(
        self, ctx: MemberContext, player: discord.User | None = None, page: int = 1
    ) -> None:
        await oversight.show_pairs(ctx, await _known_id(ctx, player), page)

    @group.command(description="Take a player's or a tournament's results off the boards")
    @app_commands.describe(
        player="Strikes all that they have played so far. Later play counts",
        tournament="Strikes every entrant's winnings, win and points from it",
        undo="Puts back what the latest strike of that player or tournament took",
    )
    @for_admins
    async def strike(
        self,
        ctx: MemberContext,
        player: discord.User | None = None,
        tournament: PastNumber | None = None,
        undo: bool = False,
    ) -> None:
        if player and tournament is not None:
            await ctx.reply.private(tr("Choose a `player` or a `tournament`, not both."))
        elif player:
            await oversight.strike(ctx, Target(player=await _known_id(ctx, player)), undo=undo)
        elif tournament is not None:
            past = await self.cardroom.past_tournaments.find(asker_of(ctx.interaction), tournament)
            await oversight.strike(ctx, Target(game=past.game_id), undo=undo)
        else:
            await oversight.show_strikes(ctx)

    @group.command(description="Void the hand in play here, unless you are in it")
    @for_admins
    async def void(self, ctx: MemberContext) -> None:
        await self.cardroom.admin.void_hand(ctx.table(), ctx.person.id)
        await _announce(ctx, announcements.hand_voided)

    @group.command(
        description="Close a stuck table now. Its hand is finished by the time-out rules"
    )
    @app_commands.describe(channel="The table's channel (default: this one)")
    @for_admins
    async def close(self, ctx: MemberContext, channel: Place | None = None) -> None:
        if channel and self.cardroom.lobby.find(channel.id) is None:
            await ctx.reply.private(tr("There is no table in {channel}.", channel=channel.mention))
            return
        table = self.cardroom.lobby.at(channel.id if channel else ctx.channel)
        if table.server_id != ctx.server:
            raise NoTable
        if table.view().tournament:
            await ctx.reply.private(tr("That is a tournament. `/tournament cancel` ends it."))
            return
        await self.cardroom.admin.force_close(table, ctx.person.id)
        where = Markdown().channel(table.channel_id)
        await _announce(ctx, lambda admin: announcements.table_closed(admin, where))

    @group.command(description="Crown this season's champion, and start a new season")
    @for_admins
    async def season(self, ctx: MemberContext) -> None:
        ended, people = await self.cardroom.admin.new_season(ctx.server, ctx.person.id)
        markup = Markdown(people)
        await _announce(ctx, lambda admin: announcements.season_started(admin, ended, markup))

    @group.command(description="Page back through what admins have changed")
    @app_commands.describe(admin="Only what they did", player="Only what was done to them")
    @for_admins
    async def log(
        self,
        ctx: MemberContext,
        admin: discord.User | None = None,
        player: discord.User | None = None,
    ) -> None:
        search = Search(await _known_id(ctx, admin), await _known_id(ctx, player))
        await oversight.show_log(ctx, search)

    async def _configure(self, ctx: MemberContext, values: Mapping[str, object]) -> None:
        await self.cardroom.admin.configure(ctx.server, ctx.person.id, **values)
        if "language" in values:
            ctx.publishers.language_changed(ctx.server)
        settings = await self.cardroom.admin.settings(ctx.server)
        now = self.cardroom.clock.now()
        await _announce(
            ctx,
            lambda admin: announcements.settings_changed(admin, settings, values, now, Markdown()),
        )

    async def _adjust(self, ctx: MemberContext, player: discord.User, change: int) -> None:
        if not change:
            await ctx.reply.private(tr("That is no chips, so nothing has changed."))
            return
        person = await ctx.identify(player)
        await self.cardroom.admin.adjust_chips(ctx.server, ctx.person.id, person.id, change)
        await _announce(
            ctx, lambda admin: announcements.chips_adjusted(admin, player.mention, change)
        )


async def _known_id(ctx: MemberContext, user: discord.User | None) -> int:
    """The player whom an option names, or 0 if it was left out. Looking registers nobody."""
    if user is None:
        return 0
    return (await ctx.cardroom.members.known(ctx.server, user.id)).id


def _ranked(player: str, *, ranked: bool) -> str:
    if ranked:
        return tr("{player} is on the leaderboards.", player=player)
    return tr("{player} is off the leaderboards.", player=player)


def _ranked_already(player: str, *, ranked: bool) -> str:
    if ranked:
        return tr("{player} is on the leaderboards already.", player=player)
    return tr("{player} is off the leaderboards already.", player=player)


async def _announce(ctx: MemberContext, word: Callable[[str], str]) -> None:
    """Tell the channel what an admin has done. `word` says it, given the admin's name."""
    markup = Markdown(People({ctx.person.id: ctx.person}))
    with ctx.speaking_publicly():
        await ctx.reply.public(Post(word(markup.bold(markup.name(ctx.person.id)))))

"""`/balance`, `/daily`, `/leaderboard` and `/season`."""

from functools import partial

from discord import app_commands

from cardroom.present.boards import page_footer
from cardroom.present.chips import balance_text, daily_text, leaderboard_screen
from cardroom.present.tournament.seasons import season_screen
from cardroom.store.leaderboards import Measure
from cardroom.store.standings import Period
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post, page_buttons
from cogs.messages.screen import fitted_screen, screen_post


class Chips(CommandCog):
    """A player's chips, and where everyone stands."""

    @app_commands.command(description="See your chips in this server")
    @for_members
    async def balance(self, ctx: MemberContext) -> None:
        balance = await self.cardroom.bank.balance(ctx.server, ctx.person.id)
        await ctx.reply.private(balance_text(balance, Markdown()))

    @app_commands.command(description="Collect today's free chips")
    @for_members
    async def daily(self, ctx: MemberContext) -> None:
        daily = await self.cardroom.bank.claim_daily(ctx.server, ctx.person.id)
        await ctx.reply.private(daily_text(daily, Markdown()))

    @app_commands.command(description="See who leads this server")
    @app_commands.describe(
        by="What to rank by (default: winnings, which count only chips won at play)",
        period="Weeks start on Monday, in UTC (default: all time)",
        page="The page to start at",
    )
    @for_members
    async def leaderboard(
        self,
        ctx: MemberContext,
        by: Measure = "winnings",
        period: Period = "all time",
        page: int = 1,
    ) -> None:
        with ctx.speaking_publicly():
            await ctx.publish(await self._leaderboard_post(ctx, by, period, page))

    @app_commands.command(description="See this season's tournament standings, and past champions")
    @app_commands.describe(number="An earlier season", page="The page to start at")
    @for_members
    async def season(self, ctx: MemberContext, number: int | None = None, page: int = 1) -> None:
        with ctx.speaking_publicly():
            await ctx.publish(await self._season_post(ctx, number, page))

    @on_control(ids.LeaderboardPage)
    @for_members
    async def turn_leaderboard(self, ctx: MemberContext, tap: ids.LeaderboardPage) -> None:
        with ctx.speaking_publicly():
            await ctx.reply.update(await self._leaderboard_post(ctx, tap.by, tap.period, tap.page))

    @on_control(ids.SeasonPage)
    @for_members
    async def turn_season(self, ctx: MemberContext, tap: ids.SeasonPage) -> None:
        with ctx.speaking_publicly():
            await ctx.reply.update(await self._season_post(ctx, tap.season, tap.page))

    async def _leaderboard_post(
        self, ctx: MemberContext, by: Measure, period: Period, page: int
    ) -> Post:
        bank = self.cardroom.bank
        board, people = await bank.leaderboard(ctx.server, ctx.person.id, by, period, page)
        screen = leaderboard_screen(board, ctx.person.id, Markdown(people))
        screen = screen._replace(footer=page_footer(page, board.page, board.pages))
        turns = page_buttons(board.page, board.pages, partial(ids.LeaderboardPage, by, period))
        return screen_post(screen, [turns], embeds=ctx.can_embed)

    async def _season_post(self, ctx: MemberContext, number: int | None, page: int) -> Post:
        tournaments = self.cardroom.tournaments
        season, people = await tournaments.season(ctx.server, number, ctx.person.id, page)
        footer = page_footer(page, season.page, season.pages)
        draft = partial(season_screen, season, ctx.person.id, Markdown(people))
        screen = fitted_screen(lambda most: draft(most)._replace(footer=footer))
        turns = page_buttons(season.page, season.pages, partial(ids.SeasonPage, season.number))
        return screen_post(screen, [turns], embeds=ctx.can_embed)

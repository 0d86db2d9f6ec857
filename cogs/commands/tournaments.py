"""`/tournament`: putting one on, entering it, and running it."""

from typing import Any

import discord
from discord import app_commands

from cardroom.games.handles import TournamentHandle
from cardroom.present.tournament import replies
from cardroom.schedule import depends_on_zone, weekly_zone
from cogs.api.permissions import missing_for_threads
from cogs.commands import tournament_editing as editing
from cogs.commands import tournament_requests as requests
from cogs.commands.orders import order
from cogs.commands.tournament_options import (
    Options,
    on_one_table,
    takes_options,
    terms_from,
    unless_cleared,
    usual_terms,
)
from cogs.commands.tournament_requests import is_running, naming_refusals, picked
from cogs.commands.tournament_results import show_list, show_places
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members
from cogs.interactions.tournament_numbers import OpenNumber, PastNumber
from cogs.messages.markdown import Markdown
from cogs.messages.tournament import series_post, status_post
from engine.errors import ImpossibleGame
from engine.table.commands import Pause, Resume
from engine.table.config import PAUSE_SECONDS
from engine.tournament.commands import AnswerDeal, Cancel, Start
from engine.tournament.terms import MOST_PLAYERS
from engine.tournament.views import TournamentView

_NOT_AN_ENTRANT = 0
"""Stands for someone whom a tournament has never heard of. No player has this id."""
_which = app_commands.describe(number="Which tournament, if this channel has several")


class Tournaments(CommandCog):
    """The `/tournament` commands."""

    group = app_commands.Group(name="tournament", description="Put on and play tournaments")

    @group.command(description="Put on a tournament. With no options, you start it yourself")
    @takes_options
    @for_members
    async def create(self, ctx: MemberContext, /, **typed: Any) -> None:
        await ctx.prepare_channel()
        options = Options(**typed)
        server = await self.cardroom.admin.settings(ctx.server)
        usual = usual_terms(server.starting_chips, admin=ctx.is_admin)
        terms = terms_from(options, usual, admin=ctx.is_admin)
        threads = _has_threads(ctx, options.players, terms.table.seats)
        if not threads:
            terms = on_one_table(terms, options, usual)
        tournaments = self.cardroom.tournaments
        start = unless_cleared(options.start)
        starts_at = await tournaments.read_start(start, server.time_zone) if start else None
        zone = server.time_zone
        if options.weekly and start and starts_at:
            zone = weekly_zone(start, server.time_zone, starts_at)
        tournament = await tournaments.create(
            ctx.server,
            ctx.channel,
            ctx.person,
            terms,
            starts_at=starts_at,
            weekly_in=zone if options.weekly else None,
            threads=threads,
            admin=ctx.is_admin,
        )
        try:
            await _answer_with_summary(ctx, tournament, replies.opened(tournament, Markdown()))
        finally:  # Only now, since the answer has to follow the commit at once.
            if terms.league:
                await self.cardroom.admin.record_league_tournament(tournament)
        if start and server.time_zone == "UTC" and depends_on_zone(start):
            await ctx.reply.private(replies.read_as_utc(Markdown()))

    @group.command(description="Change a tournament before it starts, or a series from next week")
    @_which
    @takes_options
    @for_members
    async def edit(
        self, ctx: MemberContext, /, number: OpenNumber | None = None, **typed: Any
    ) -> None:
        await editing.edit(ctx, picked(ctx, number), Options(**typed))

    @group.command(description="Refund an entrant before the start, and keep them out")
    @_which
    @app_commands.describe(player="Who", let_back="True lets someone who was kicked enter again")
    @for_members
    async def kick(
        self,
        ctx: MemberContext,
        player: discord.User,
        let_back: bool = False,
        number: OpenNumber | None = None,
    ) -> None:
        tournament = picked(ctx, number, lambda view: view.phase == "registering")
        entrant = tournament.people.player_of(player.id) or _NOT_AN_ENTRANT
        carry_out = editing.let_back if let_back else editing.kick
        await carry_out(ctx, tournament, entrant)

    @group.command(description="Register for the tournament here, or enter it again")
    @_which
    @for_members
    async def join(self, ctx: MemberContext, number: OpenNumber | None = None) -> None:
        # Someone too late for tonight's game must not be charged for next week's instead.
        await requests.enter(ctx, picked(ctx, number))

    @group.command(description="Withdraw for a refund or, once it has begun, be blinded off")
    @_which
    @for_members
    async def leave(self, ctx: MemberContext, number: OpenNumber | None = None) -> None:
        tournament = picked(ctx, number, lambda view: view.standing_of(ctx.person.id))
        await requests.withdraw(ctx, tournament)

    @group.command(description="Buy more chips, once, during the first break")
    @_which
    @for_members
    async def addon(self, ctx: MemberContext, number: OpenNumber | None = None) -> None:
        await requests.add_on(ctx, picked(ctx, number, is_running))

    @group.command(description="Start now. Before an advertised time, every entrant must agree")
    @_which
    @for_members
    async def start(self, ctx: MemberContext, number: OpenNumber | None = None) -> None:
        tournament = picked(ctx, number, _awaits_a_start)
        async with naming_refusals(ctx, tournament):
            requests.check_permissions(ctx, tournament)
            command = Start(ctx.person.id, ctx.is_admin)
            await order(ctx, tournament, command, "start-tournament")
            await _answer_with_summary(ctx, tournament, replies.started(tournament, Markdown()))

    @group.command(description="See the tournament's standings, and your own seat")
    @_which
    @for_members
    async def status(self, ctx: MemberContext, number: OpenNumber | None = None) -> None:
        tournament = picked(ctx, number, is_running)
        await ctx.reply.private(status_post(tournament, ctx.person.id, embeds=ctx.can_embed))

    @group.command(description="See past tournaments, and any one's places and prizes")
    @app_commands.describe(number="Go straight to one tournament")
    @for_members
    async def results(self, ctx: MemberContext, number: PastNumber | None = None) -> None:
        if number is None:
            await show_list(ctx)
        else:
            await show_places(ctx, number)

    @group.command(description="Call the tournament off. In play, it is settled by ICM")
    @_which
    @app_commands.describe(keep_weekly="True skips this week only, and False ends the series")
    @for_members
    async def cancel(
        self, ctx: MemberContext, number: OpenNumber | None = None, keep_weekly: bool | None = None
    ) -> None:
        tournament = picked(ctx, number)
        if keep_weekly is None:
            keep_weekly = is_running(tournament.view())
        async with naming_refusals(ctx, tournament):
            if keep_weekly or not tournament.repeats:
                await requests.cancel(ctx, tournament, keep_weekly=True)
            else:
                tournament.check_cancel(Cancel(ctx.person.id, ctx.is_admin, keep_weekly=False))
                await ctx.reply.private(series_post(tournament))

    @group.command(
        description=f"Stop dealing after these hands, for up to {PAUSE_SECONDS // 60} minutes"
    )
    @_which
    @for_members
    async def pause(self, ctx: MemberContext, number: OpenNumber | None = None) -> None:
        tournament = picked(ctx, number, is_running)
        async with naming_refusals(ctx, tournament):
            await order(ctx, tournament, Pause(ctx.person.id, ctx.is_admin), "pause-tournament")
            await ctx.reply.private(replies.paused(tournament, Markdown()))

    @group.command(description="Deal again after a pause")
    @_which
    @for_members
    async def resume(self, ctx: MemberContext, number: OpenNumber | None = None) -> None:
        tournament = picked(ctx, number, is_running)
        async with naming_refusals(ctx, tournament):
            await order(ctx, tournament, Resume(ctx.person.id, ctx.is_admin), "resume-tournament")
            await ctx.reply.private(replies.resumed(tournament, Markdown()))

    @group.command(description="Offer or agree to share the prizes by ICM, at the last table")
    @_which
    @app_commands.describe(agree="No turns an offer down (default: yes)")
    @for_members
    async def deal(
        self, ctx: MemberContext, agree: bool = True, number: OpenNumber | None = None
    ) -> None:
        tournament = picked(ctx, number, is_running)
        await requests.answer_deal(ctx, tournament, AnswerDeal(ctx.person.id, agree))


async def _answer_with_summary(
    ctx: MemberContext, tournament: TournamentHandle, otherwise: str
) -> None:
    """Answer by posting the tournament's summary, or if that is not due, privately."""
    await ctx.publishers.answer_with_tournament(tournament, ctx.reply)
    if not ctx.reply.answered:
        await ctx.reply.in_place(otherwise)


def _awaits_a_start(view: TournamentView) -> bool:
    asked = view.start_votes_until is not None
    return view.phase == "registering" and (view.starts_at is None or asked)


def _has_threads(ctx: MemberContext, players: int | None, seats: int) -> bool:
    """Whether tables here can have threads. If not, a field that would need them is refused."""
    if not isinstance(ctx.interaction.channel, discord.TextChannel):
        if players and players > seats:
            raise ImpossibleGame(replies.one_table_only(seats, missing=()))
        return False
    missing = missing_for_threads(ctx.interaction.app_permissions)
    if missing and (players or MOST_PLAYERS) > seats:
        raise ImpossibleGame(replies.one_table_only(seats, missing))
    return not missing

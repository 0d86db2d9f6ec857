"""Editing a tournament and kicking from it, for `/tournament` and for its buttons."""

from functools import partial

from cardroom.games.handles import TournamentHandle
from cardroom.present.tournament import edit_replies, replies
from cardroom.schedule import depends_on_zone, weekly_zone
from cardroom.services.tournament_edits import Proposal, Wish, keep_to_this_week
from cardroom.store.deeds import TournamentChange
from cogs.commands.orders import order
from cogs.commands.tournament_options import Options, on_one_table, terms_from, unless_cleared
from cogs.commands.tournament_requests import naming_refusals
from cogs.interactions.context import MemberContext
from cogs.messages.markdown import Markdown
from cogs.messages.tournament_edits import edited_post, removed_post
from engine.errors import ImpossibleGame
from engine.tournament.commands import LetBack, Remove
from engine.tournament.terms import Terms


async def edit(ctx: MemberContext, tournament: TournamentHandle, options: Options) -> None:
    async with naming_refusals(ctx, tournament):
        zone = (await ctx.cardroom.admin.settings(ctx.server)).time_zone
        wish = await _wish(ctx, tournament, options, zone)
        proposal = await ctx.cardroom.tournaments.propose_edit(tournament, wish)
        await _submit(ctx, tournament, proposal)
        await ctx.reply.private(edited_post(tournament, proposal))
        if wish.starts_at and options.start and zone == "UTC" and depends_on_zone(options.start):
            await ctx.reply.private(replies.read_as_utc(Markdown()))


async def just_this_week(ctx: MemberContext, tournament: TournamentHandle, edit: int) -> None:
    async with naming_refusals(ctx, tournament):
        now = ctx.cardroom.clock.now()
        proposal = keep_to_this_week(tournament, edit, ctx.person.id, now, admin=ctx.is_admin)
        await _submit(ctx, tournament, proposal)
        await ctx.reply.in_place(edit_replies.kept_to_this_week(tournament, proposal, Markdown()))


async def kick(ctx: MemberContext, tournament: TournamentHandle, player: int) -> None:
    async with naming_refusals(ctx, tournament):
        command = Remove(ctx.person.id, ctx.is_admin, player)
        await order(ctx, tournament, command, "kick-from-tournament", player)
        await ctx.reply.private(removed_post(tournament, player))


async def let_back(ctx: MemberContext, tournament: TournamentHandle, player: int) -> None:
    async with naming_refusals(ctx, tournament):
        command = LetBack(ctx.person.id, ctx.is_admin, player)
        await order(ctx, tournament, command, "readmit-to-tournament", player)
        markup = Markdown(tournament.people)
        await ctx.reply.in_place(edit_replies.let_back(tournament, player, markup))


async def _wish(
    ctx: MemberContext, tournament: TournamentHandle, options: Options, zone: str
) -> Wish:
    revise = partial(_revised, tournament, options, admin=ctx.is_admin)
    wish = Wish(ctx.person.id, ctx.is_admin, revise, zone, options.weekly)
    start = unless_cleared(options.start)
    if start is None:
        return wish._replace(unscheduled=options.start is not None)
    starts_at = await ctx.cardroom.tournaments.read_new_start(tournament, start, zone)
    will_repeat = tournament.repeats if options.weekly is None else options.weekly
    if will_repeat:
        zone = weekly_zone(start, zone, starts_at)
    return wish._replace(starts_at=starts_at, zone=zone)


def _revised(tournament: TournamentHandle, options: Options, base: Terms, *, admin: bool) -> Terms:
    terms = terms_from(options, base, admin=admin)
    if tournament.booking.threads:
        return terms
    if options.players and options.players > terms.table.seats:
        raise ImpossibleGame(edit_replies.one_table_only(terms.table.seats))
    return on_one_table(terms, options, base)


async def _submit(ctx: MemberContext, tournament: TournamentHandle, proposal: Proposal) -> None:
    changes = [TournamentChange(proposal.this_week, proposal.later_weeks)]
    admin = ctx.cardroom.admin
    # Only an admin can say what the league counts, so that is logged in their own tournament too.
    entry_for = admin.entry_about if ctx.is_admin and proposal.changes_league else admin.overruling
    entry = entry_for(tournament, ctx.person.id, "edit-tournament", changes=changes)
    await tournament.submit(proposal.command, ctx.person, entry)

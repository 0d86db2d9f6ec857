"""What both a `/tournament` command and a tournament's button do."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from cardroom.errors import CannotAffordPrice, CannotAffordRise, MissingPermissions, TooPoor
from cardroom.games.handles import TournamentHandle
from cardroom.present.refusals import explain
from cardroom.present.tournament import replies
from cardroom.present.tournament.add_on import bought_text
from cardroom.runtime import metrics
from cardroom.titles import as_picked
from cogs.api.permissions import member_can_see, missing_for_threads, missing_to_play
from cogs.interactions.context import MemberContext
from cogs.messages.markdown import Markdown
from cogs.messages.tournament import status_post
from engine.errors import Refusal
from engine.tournament.commands import AnswerDeal, BuyAddOn, Cancel, Register, StayIn, Withdraw
from engine.tournament.errors import TermsChanged
from engine.tournament.views import TournamentView


def picked(
    ctx: MemberContext,
    number: int | None,
    fits: Callable[[TournamentView], object] | None = None,
) -> TournamentHandle:
    """The one with this number, or else this channel's. Of several, it is the one that fits."""
    can_see = partial(member_can_see, ctx.interaction)
    if number is None:
        return ctx.cardroom.tournaments.meant(ctx.server, ctx.channel, can_see, fits)
    return ctx.cardroom.tournaments.numbered(ctx.server, ctx.channel, can_see, number, fits)


def tapped(ctx: MemberContext, game_id: int) -> TournamentHandle:
    """The one that a button was made for."""
    return picked(ctx, as_picked(game_id))


def is_running(view: TournamentView) -> bool:
    return view.phase == "running"


async def enter(
    ctx: MemberContext, tournament: TournamentHandle, edition: int | None = None
) -> None:
    """Register the member or, if they entered before an edit, take their agreement to it."""
    own = tournament.view().standing_of(ctx.person.id)
    if own and own.yet_to_answer:
        await stay_in(ctx, tournament, tournament.edition if edition is None else edition)
        return
    async with naming_refusals(ctx, tournament):
        check_permissions(ctx, tournament)
        await _buy(ctx, tournament, Register(ctx.person.id, edition))
        await ctx.publishers.answer_with_tournament(tournament, ctx.reply)
        await ctx.reply.in_place(replies.entered(tournament, ctx.person.id, Markdown()))


async def stay_in(ctx: MemberContext, tournament: TournamentHandle, edition: int) -> None:
    async with naming_refusals(ctx, tournament):
        own = tournament.view().standing_of(ctx.person.id)
        try:
            await tournament.submit(StayIn(ctx.person.id, edition), ctx.person)
        except TooPoor as poor:
            raise CannotAffordRise(poor.wallet, poor.needed) from None
        await ctx.publishers.answer_with_tournament(tournament, ctx.reply)
        await ctx.reply.in_place(replies.stayed_in(tournament, own.owes if own else 0, Markdown()))


async def withdraw(ctx: MemberContext, tournament: TournamentHandle) -> None:
    async with naming_refusals(ctx, tournament):
        view = tournament.view()
        own = view.standing_of(ctx.person.id)
        refund = view.terms.buy_in - own.owes if own else 0
        await tournament.submit(Withdraw(ctx.person.id), ctx.person)
        await ctx.publishers.answer_with_tournament(tournament, ctx.reply)
        await ctx.reply.in_place(replies.withdrawn(tournament, ctx.person.id, refund, Markdown()))


async def add_on(ctx: MemberContext, tournament: TournamentHandle) -> None:
    async with naming_refusals(ctx, tournament):
        await _buy(ctx, tournament, BuyAddOn(ctx.person.id))
        await ctx.aside(bought_text(tournament, ctx.person.id, Markdown()))


async def answer_deal(
    ctx: MemberContext, tournament: TournamentHandle, command: AnswerDeal
) -> None:
    async with naming_refusals(ctx, tournament):
        await tournament.submit(command, ctx.person)
        await ctx.reply.private(replies.deal_answered(tournament, Markdown()))


async def cancel(ctx: MemberContext, tournament: TournamentHandle, *, keep_weekly: bool) -> None:
    command = Cancel(ctx.person.id, ctx.is_admin, keep_weekly)
    await ctx.cardroom.admin.cancel_tournament(tournament, command)
    await ctx.reply.in_place(replies.cancelled(tournament, Markdown()))


@asynccontextmanager
async def naming_refusals(ctx: MemberContext, tournament: TournamentHandle) -> AsyncIterator[None]:
    """Answer a refusal with the tournament's name, since it may not be the one that was meant."""
    try:
        yield
    except Refusal as refusal:
        metrics.REFUSALS.labels(type(refusal).__name__).inc()
        markup = Markdown(tournament.people)
        await ctx.reply.in_place(replies.refused(tournament, explain(refusal, markup), markup))
        if isinstance(refusal, TermsChanged):
            await ctx.reply.private(status_post(tournament, ctx.person.id, embeds=ctx.can_embed))


def check_permissions(ctx: MemberContext, tournament: TournamentHandle) -> None:
    """Refuse if the bot has lost a permission since the tournament was put on."""
    guild = ctx.interaction.guild
    home = guild.get_channel(tournament.channel_id) if guild else None
    if ctx.channel == tournament.channel_id:
        permissions = ctx.interaction.app_permissions
        missing = missing_to_play(ctx.interaction)
    elif guild and home:
        permissions = home.permissions_for(guild.me)
        missing = ()
    else:
        return
    if tournament.booking.threads:
        missing += missing_for_threads(permissions)
    if missing:
        raise MissingPermissions(missing)


async def _buy(
    ctx: MemberContext, tournament: TournamentHandle, command: Register | BuyAddOn
) -> None:
    try:
        await tournament.submit(command, ctx.person)
    except TooPoor as poor:
        raise CannotAffordPrice(poor.wallet, poor.needed) from None

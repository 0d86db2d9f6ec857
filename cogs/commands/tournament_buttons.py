"""The buttons on a tournament's messages."""

from cardroom.present.tournament import replies
from cogs.commands import tournament_editing as editing
from cogs.commands import tournament_requests as requests
from cogs.commands.tournament_requests import is_running, naming_refusals, tapped
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.messages.markdown import Markdown
from cogs.messages.tournament import field_post, status_post, structure_post
from engine.tournament.commands import AgreeToStart, AnswerDeal
from engine.tournament.errors import AlreadyStarted


class TournamentButtons(CommandCog):
    """Handles taps on a tournament's card, its announcements and its private panels."""

    @on_control(ids.Register)
    @for_members
    async def tap_register(self, ctx: MemberContext, tap: ids.Register) -> None:
        await requests.enter(ctx, tapped(ctx, tap.tournament), tap.edition)

    @on_control(ids.StayIn)
    @for_members
    async def tap_stay_in(self, ctx: MemberContext, tap: ids.StayIn) -> None:
        await requests.stay_in(ctx, tapped(ctx, tap.tournament), tap.edition)

    @on_control(ids.JustThisWeek)
    @for_members
    async def tap_just_this_week(self, ctx: MemberContext, tap: ids.JustThisWeek) -> None:
        await editing.just_this_week(ctx, tapped(ctx, tap.tournament), tap.edit)

    @on_control(ids.LetBack)
    @for_members
    async def tap_let_back(self, ctx: MemberContext, tap: ids.LetBack) -> None:
        await editing.let_back(ctx, tapped(ctx, tap.tournament), tap.player)

    @on_control(ids.AgreeToStart)
    @for_members
    async def tap_start(self, ctx: MemberContext, tap: ids.AgreeToStart) -> None:
        tournament = tapped(ctx, tap.tournament)
        async with naming_refusals(ctx, tournament):
            await tournament.submit(AgreeToStart(ctx.person.id), ctx.person)
            await ctx.reply.private(replies.started(tournament, Markdown()))

    @on_control(ids.Withdraw)
    @for_members
    async def tap_withdraw(self, ctx: MemberContext, tap: ids.Withdraw) -> None:
        tournament = tapped(ctx, tap.tournament)
        async with naming_refusals(ctx, tournament):
            if is_running(tournament.view()):  # The button promised a refund, not a fold.
                raise AlreadyStarted
            await requests.withdraw(ctx, tournament)

    @on_control(ids.CallOff)
    @for_members
    async def tap_cancel(self, ctx: MemberContext, tap: ids.CallOff) -> None:
        tournament = tapped(ctx, tap.tournament)
        async with naming_refusals(ctx, tournament):
            if tap.phase == "registering" and is_running(tournament.view()):
                raise AlreadyStarted
            await requests.cancel(ctx, tournament, keep_weekly=tap.extent == "week")

    @on_control(ids.TournamentStatus)
    @for_members
    async def tap_status(self, ctx: MemberContext, tap: ids.TournamentStatus) -> None:
        tournament = tapped(ctx, tap.tournament)
        await ctx.reply.in_place(status_post(tournament, ctx.person.id, embeds=ctx.can_embed))

    @on_control(ids.Standings)
    @for_members
    async def tap_standings(self, ctx: MemberContext, tap: ids.Standings) -> None:
        tournament = tapped(ctx, ctx.table(tap.table).game_id)
        await ctx.reply.private(status_post(tournament, ctx.person.id, embeds=ctx.can_embed))

    @on_control(ids.AddOn)
    @for_members
    async def tap_add_on(self, ctx: MemberContext, tap: ids.AddOn) -> None:
        await requests.add_on(ctx, tapped(ctx, tap.tournament))

    @on_control(ids.AddOnAtTable)
    @for_members
    async def tap_add_on_at_table(self, ctx: MemberContext, tap: ids.AddOnAtTable) -> None:
        await requests.add_on(ctx, tapped(ctx, ctx.table(tap.table).game_id))

    @on_control(ids.Structure)
    @for_members
    async def tap_structure(self, ctx: MemberContext, tap: ids.Structure) -> None:
        tournament = tapped(ctx, tap.tournament)
        await ctx.reply.in_place(structure_post(tournament, tap.page, embeds=ctx.can_embed))

    @on_control(ids.PlayersPage)
    @for_members
    async def tap_players(self, ctx: MemberContext, tap: ids.PlayersPage) -> None:
        tournament = tapped(ctx, tap.tournament)
        await ctx.reply.in_place(field_post(tournament, tap.page, embeds=ctx.can_embed))

    @on_control(ids.AnswerDeal)
    @for_members
    async def tap_deal(self, ctx: MemberContext, tap: ids.AnswerDeal) -> None:
        command = AnswerDeal(ctx.person.id, tap.answer == "yes", tap.offer)
        await requests.answer_deal(ctx, tapped(ctx, tap.tournament), command)

"""What `/tournament results` answers, and the controls on that answer."""

from cardroom.titles import as_picked
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.interactions.tournament_numbers import asker_of
from cogs.messages.past_tournaments import list_post, places_post


class TournamentResults(CommandCog):
    """Handles taps on the list of past tournaments, on one's places, and on its recap."""

    @on_control(ids.ResultsList)
    @for_members
    async def turn_list(self, ctx: MemberContext, tap: ids.ResultsList) -> None:
        await show_list(ctx, tap.page)

    @on_control(ids.ResultsMenu)
    @for_members
    async def choose(self, ctx: MemberContext, tap: ids.ResultsMenu) -> None:
        await show_places(ctx, as_picked(int(ctx.entered[0])), list_page=tap.list_page)

    @on_control(ids.ResultsPage)
    @for_members
    async def turn_places(self, ctx: MemberContext, tap: ids.ResultsPage) -> None:
        await show_places(ctx, as_picked(tap.tournament), tap.page, tap.list_page)


async def show_list(ctx: MemberContext, number: int = 1) -> None:
    """Answer with a page of the list. It is private, since members see different channels."""
    page, people = await ctx.cardroom.past_tournaments.page(asker_of(ctx.interaction), number)
    await ctx.reply.in_place(list_post(page, people, embeds=ctx.can_embed))


async def show_places(ctx: MemberContext, number: int, page: int = 1, list_page: int = 1) -> None:
    """Answer with the places of the tournament whose number was typed or picked."""
    past_tournaments = ctx.cardroom.past_tournaments
    past = await past_tournaments.find(asker_of(ctx.interaction), number)
    results, people = await past_tournaments.places(ctx.server, past)
    post = places_post(
        past, results, people, ctx.person.id, page=page, list_page=list_page, embeds=ctx.can_embed
    )
    await ctx.reply.in_place(post)

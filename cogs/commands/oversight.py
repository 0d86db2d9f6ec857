"""What `/poker-admin pairs`, `strike` and `log` answer, and the controls on those answers."""

from cardroom.errors import NotStruck
from cardroom.store.admin_log import NEWEST, Direction, Search
from cardroom.store.strikes import Target
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_admins, on_control
from cogs.messages.admin_log import admin_log_post
from cogs.messages.pairs import evidence_post, ranking_post
from cogs.messages.strikes import standing_post, struck_post, undone_post


class Oversight(CommandCog):
    """Handles those controls. Each checks again that whoever taps it is an admin."""

    @on_control(ids.PairsPage)
    @for_admins
    async def turn_pairs(self, ctx: MemberContext, tap: ids.PairsPage) -> None:
        await show_pairs(ctx, tap.player, tap.page)

    @on_control(ids.PairsOf)
    @for_admins
    async def follow_player(self, ctx: MemberContext, tap: ids.PairsOf) -> None:
        await show_pairs(ctx, tap.player, 1)

    @on_control(ids.PairMenu)
    @for_admins
    async def choose_pair(self, ctx: MemberContext, menu: ids.PairMenu) -> None:
        winner, loser = map(int, ctx.entered[0].split("-"))
        evidence = await self.cardroom.pairs.evidence(ctx.server, winner, loser)
        back = ids.PairsPage(menu.player, menu.page)
        await ctx.reply.in_place(evidence_post(evidence, back, embeds=ctx.can_embed))

    @on_control(ids.StrikePlayer)
    @for_admins
    async def tap_strike(self, ctx: MemberContext, tap: ids.StrikePlayer) -> None:
        await strike(ctx, Target(player=tap.player))

    @on_control(ids.UndoStrike)
    @for_admins
    async def tap_undo(self, ctx: MemberContext, tap: ids.UndoStrike) -> None:
        await _undo(ctx, tap.strike)

    @on_control(ids.StrikeMenu)
    @for_admins
    async def choose_strike(self, ctx: MemberContext, _: ids.StrikeMenu) -> None:
        await _undo(ctx, int(ctx.entered[0]))

    @on_control(ids.LogPage)
    @for_admins
    async def turn_log(self, ctx: MemberContext, tap: ids.LogPage) -> None:
        await show_log(ctx, Search(tap.admin, tap.player), tap.direction, tap.than)


async def show_pairs(ctx: MemberContext, player: int, page: int) -> None:
    """Answer with a page of one player's pairs, or with 0 of everyone's."""
    ranking = await ctx.cardroom.pairs.ranking(ctx.server, player, page)
    await ctx.reply.in_place(ranking_post(ranking, page, embeds=ctx.can_embed))


async def strike(ctx: MemberContext, target: Target, *, undo: bool = False) -> None:
    """Strike a player or a tournament, or undo its latest strike."""
    strikes = ctx.cardroom.strikes
    if not undo:
        outcome = await strikes.strike(ctx.server, ctx.person.id, target)
        # In a new message, so that a pair stays open for its other player.
        await ctx.reply.private(struck_post(outcome, embeds=ctx.can_embed))
    elif latest := await strikes.latest(ctx.server, target):
        await _undo(ctx, latest)
    else:
        raise NotStruck


async def show_strikes(ctx: MemberContext) -> None:
    strikes, people = await ctx.cardroom.strikes.standing(ctx.server)
    await ctx.reply.private(standing_post(strikes, people, embeds=ctx.can_embed))


async def show_log(
    ctx: MemberContext, search: Search, direction: Direction = "older", than: int = NEWEST
) -> None:
    page, people = await ctx.cardroom.admin.log(ctx.server, search, direction, than)
    await ctx.reply.in_place(admin_log_post(page, people, embeds=ctx.can_embed))


async def _undo(ctx: MemberContext, strike_id: int) -> None:
    outcome = await ctx.cardroom.strikes.undo(ctx.server, ctx.person.id, strike_id)
    await ctx.reply.in_place(undone_post(outcome, embeds=ctx.can_embed))

"""`/review`, and the buttons that lead to a review or move through one."""

from discord import app_commands

from cardroom.errors import HandAndEvening
from cardroom.services.reviews import ReviewedHand
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.messages.post import Post
from cogs.messages.review import decision_post, evening_post


class Reviewing(CommandCog):
    """The coach's judgement of a member's own finished hands, for their eyes alone."""

    @app_commands.command(description="See how well you played a hand, privately")
    @app_commands.describe(
        hand="A hand's number, like 412 (default: your last hand)",
        costliest="Show your three costliest decisions of the evening instead",
    )
    @for_members
    async def review(
        self, ctx: MemberContext, hand: app_commands.Range[str, 1, 60] = "", costliest: bool = False
    ) -> None:
        if hand and costliest:
            raise HandAndEvening
        if costliest:
            await ctx.reply.private(await _evening(ctx))
        else:
            await ctx.reply.private(await _decision(ctx, hand))

    @on_control(ids.ReviewAtTable)
    @for_members
    async def open_at_table(self, ctx: MemberContext, tap: ids.ReviewAtTable) -> None:
        await ctx.aside(await _decision(ctx, tap.hand), tall=True)

    @on_control(ids.OpenReview)
    @for_members
    async def open_in_place(self, ctx: MemberContext, tap: ids.OpenReview) -> None:
        await ctx.reply.in_place(await _decision(ctx, tap.hand))

    @on_control(ids.ReviewStep)
    @for_members
    async def turn_to_decision(self, ctx: MemberContext, tap: ids.ReviewStep) -> None:
        await ctx.reply.in_place(await _decision(ctx, tap.hand, tap.decision))

    @on_control(ids.Costliest)
    @for_members
    async def show_costliest(self, ctx: MemberContext, tap: ids.Costliest) -> None:
        await ctx.reply.in_place(await _evening(ctx))


async def _decision(ctx: MemberContext, hand: str, decision: int | None = None) -> Post:
    """A page of a hand's review. Unless told which, it opens where there is most to learn."""
    reviewed = await ctx.cardroom.reviews.hand(ctx.reader, hand)
    count = len(reviewed.review.judgements)
    if decision is None or not 0 <= decision < count:
        decision = _costliest_mistake(reviewed)
    picture = None
    if count:
        picture = await ctx.draw_table(reviewed.table_at(decision), reviewed.people)
    mid_hand = not hand and _is_in_a_hand(ctx)
    return decision_post(reviewed, decision, picture, embeds=ctx.can_embed, mid_hand=mid_hand)


async def _evening(ctx: MemberContext) -> Post:
    return evening_post(await ctx.cardroom.reviews.evening(ctx.reader), embeds=ctx.can_embed)


def _costliest_mistake(reviewed: ReviewedHand) -> int:
    """Its index, or with no mistake that of the first decision."""
    review = reviewed.review
    if not review.mistakes:
        return 0
    return review.judgements.index(max(review.mistakes, key=lambda mistake: mistake.cost))


def _is_in_a_hand(ctx: MemberContext) -> bool:
    """Whether the member was dealt into a hand in this channel that is not over yet."""
    table = ctx.cardroom.lobby.find(ctx.channel)
    hand = table.view(ctx.person.id).hand if table else None
    return hand is not None and hand.viewer is not None and not hand.over

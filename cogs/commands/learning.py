"""`/learn`."""

from discord import app_commands

from cardroom.present.lessons.fields import people_in
from cardroom.services.practice import PracticeGame
from cogs.commands.practice import go_to_practice
from cogs.interactions import control_ids as ids
from cogs.interactions.context import Context, MemberContext
from cogs.interactions.router import CommandCog, for_anyone, for_members, on_control
from cogs.messages.lessons import StepPage, ending_post, step_post, topics_post, wager_form
from engine.errors import Refusal
from engine.lessons.course import PLACES, START, Place


class Learning(CommandCog):
    """The lessons, which need no server, and the practice table that they end at, which does."""

    @app_commands.command(description="Never played? Learn poker in five minutes, privately")
    @for_anyone
    async def learn(self, ctx: Context) -> None:
        await _show_step(ctx, StepPage.at(START))

    @on_control(ids.Lesson)
    @for_anyone
    async def take_step(self, ctx: Context, tap: ids.Lesson) -> None:
        choice = tap.choice if tap.step in PLACES else None
        page = StepPage.at(_place_of(tap.step), choice)
        if page.solved and page.answer == "wager":
            await ctx.reply.form(wager_form(page))
        else:
            await _show_step(ctx, page)

    @on_control(ids.LessonWager)
    @for_anyone
    async def take_wager(self, ctx: Context, form: ids.LessonWager) -> None:
        await _show_step(ctx, StepPage.after_wager(_place_of(form.step), ctx.entered_amount))

    @on_control(ids.LessonTopic)
    @for_anyone
    async def begin_topic(self, ctx: Context, tap: ids.LessonTopic) -> None:
        await _show_step(ctx, StepPage.at(_place_of(tap.first_step)))

    @on_control(ids.LessonTopics)
    @for_anyone
    async def list_topics(self, ctx: Context, tap: ids.LessonTopics) -> None:
        await ctx.reply.in_place(topics_post(_place_of(tap.back_to)))

    @on_control(ids.LessonsEnd)
    @for_anyone
    async def end_lessons(self, ctx: Context, tap: ids.LessonsEnd) -> None:
        await ctx.reply.in_place(ending_post(_place_of(tap.back_to), await _why_no_table(ctx)))

    @on_control(ids.FirstPractice)
    @for_members
    async def sit_down(self, ctx: MemberContext, tap: ids.FirstPractice) -> None:
        await go_to_practice(ctx, PracticeGame(level="easy"))


def _place_of(step: str) -> Place:
    """A button from another release may name a step that is gone. It leads to the start."""
    return PLACES.get(step, START)


async def _why_no_table(ctx: Context) -> Refusal | None:
    try:
        await ctx.check_channel()
    except Refusal as refusal:
        return refusal
    return None


async def _show_step(ctx: Context, page: StepPage) -> None:
    picture = await ctx.draw_table(page.view, people_in(page.view))
    beside_table = ctx.cardroom.lobby.find(ctx.channel) is not None
    await ctx.reply.in_place(step_post(page, picture, beside_table=beside_table))

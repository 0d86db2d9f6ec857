"""`/history` and `/export`."""

from discord import app_commands

from cardroom.errors import MissingPermissions
from cardroom.people import People
from cardroom.present.history import export_text, proof_text
from cardroom.services.exports import Format
from cardroom.services.hand_history import Recalled
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.messages.history import RESULT, list_post, question_post, shared_post, step_post
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post, Upload
from engine.history.frames import frame, stops
from engine.phrases import translatable
from engine.views import TableView

_MOST_BYTES = 10 * 2**20
"""Boosted servers take more, but the whole file is held in memory."""


class History(CommandCog):
    """Past hands: stepping through them, sharing them, their proofs, and exports."""

    @app_commands.command(description="Step through your past hands, privately")
    @app_commands.describe(hand="A hand's number, like 412 (default: list your recent hands)")
    @for_members
    async def history(self, ctx: MemberContext, hand: app_commands.Range[str, 1, 60] = "") -> None:
        if hand:
            await ctx.reply.private(await self._step(ctx, hand, 0))
        else:
            await ctx.reply.private(await self._list(ctx))

    @app_commands.command(description="Download your hands or your results, privately")
    @app_commands.describe(
        file_format="phh: every game. pokerstars: for trackers. csv: results, for a spreadsheet",
        before="Only hands before this one, like 412",
    )
    @app_commands.rename(file_format="format")
    @for_members
    async def export(
        self,
        ctx: MemberContext,
        file_format: Format = "phh",
        before: app_commands.Range[str, 1, 60] = "",
    ) -> None:
        _check_uploads(ctx)
        most_bytes = min(ctx.interaction.filesize_limit, _MOST_BYTES)
        export = await self.cardroom.hand_history.export(
            ctx.reader, file_format, most_bytes, before
        )
        upload = Upload(export.filename, export.data) if export.hands else None
        text = export_text(export, file_format, Markdown(), bounded=bool(before))
        await ctx.reply.private(Post(text, upload=upload))

    @on_control(ids.HandsPage)
    @for_members
    async def turn_page(self, ctx: MemberContext, tap: ids.HandsPage) -> None:
        await ctx.reply.in_place(await self._list(ctx, tap.before))

    @on_control(ids.HandMenu)
    @for_members
    async def choose_hand(self, ctx: MemberContext, menu: ids.HandMenu) -> None:
        await ctx.reply.in_place(await self._step(ctx, ctx.entered[0], 0))

    @on_control(ids.HandStep)
    @for_members
    async def take_step(self, ctx: MemberContext, tap: ids.HandStep) -> None:
        await ctx.reply.in_place(await self._step(ctx, tap.hand, tap.step))

    @on_control(ids.LastHand)
    @for_members
    async def show_last_hand(self, ctx: MemberContext, tap: ids.LastHand) -> None:
        history = self.cardroom.hand_history
        label = await history.latest_label(ctx.server, tap.table, tap.hand_number)
        await ctx.aside(await self._step(ctx, label, RESULT))

    @on_control(ids.Proof)
    @for_members
    async def send_proof(self, ctx: MemberContext, tap: ids.Proof) -> None:
        _check_uploads(ctx)
        proof = await self.cardroom.hand_history.proof(ctx.reader, tap.hand)
        upload = Upload(proof.filename, proof.data)
        await ctx.reply.private(Post(proof_text(proof.label, Markdown()), upload=upload))

    @on_control(ids.AskToShare)
    @for_members
    async def ask_to_share(self, ctx: MemberContext, tap: ids.AskToShare) -> None:
        await ctx.check_channel()
        recalled, _ = await self.cardroom.hand_history.hand(ctx.reader, tap.hand)
        await ctx.reply.in_place(question_post(recalled))

    @on_control(ids.ShareHand)
    @for_members
    async def share(self, ctx: MemberContext, tap: ids.ShareHand) -> None:
        await ctx.check_channel()
        await ctx.reply.in_place(await self._step(ctx, tap.hand, RESULT))
        own_cards = tap.own_cards == "with"
        recalled, people = await self.cardroom.hand_history.hand(
            ctx.reader, tap.hand, own_cards=own_cards
        )
        with ctx.speaking_publicly():
            _, view, picture = await self._draw(ctx, recalled, people, RESULT)
            post = shared_post(recalled, ctx.person.id, view, people, picture, embeds=ctx.can_embed)
            await ctx.publish(post)

    async def _list(self, ctx: MemberContext, before: str = "") -> Post:
        page = await self.cardroom.hand_history.recent(ctx.reader, before)
        return list_post(page, newest=not before, embeds=ctx.can_embed)

    async def _step(self, ctx: MemberContext, hand: str, step: int) -> Post:
        recalled, people = await self.cardroom.hand_history.hand(ctx.reader, hand)
        step, view, picture = await self._draw(ctx, recalled, people, step)
        return step_post(recalled, step, view, people, picture, embeds=ctx.can_embed)

    async def _draw(
        self, ctx: MemberContext, recalled: Recalled, people: People, step: int
    ) -> tuple[int, TableView, bytes | None]:
        """The step, counted from the start, with its view and its picture."""
        counts = stops(recalled.seen.hand)
        step %= len(counts)
        view = frame(recalled.seen, counts[step])
        return step, view, await ctx.draw_table(view, people)


def _check_uploads(ctx: MemberContext) -> None:
    if not ctx.interaction.app_permissions.attach_files:
        raise MissingPermissions((translatable("Attach Files"),))

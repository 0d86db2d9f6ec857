"""`/help` and `/settings`."""

from discord import app_commands

from cardroom.language import tr
from cardroom.people import Ping
from cardroom.present.help import TOPICS
from cogs.interactions import control_ids as ids
from cogs.interactions.context import Context, MemberContext
from cogs.interactions.options import LANGUAGE_CHOICES
from cogs.interactions.router import (
    CommandCog,
    InteractionRouter,
    for_anyone,
    for_members,
    on_control,
)
from cogs.messages.help import help_post
from cogs.messages.settings import erase_post, settings_post


class Personal(CommandCog):
    """Help, and a player's own preferences and data."""

    def __init__(self, router: InteractionRouter, policy_url: str | None) -> None:
        super().__init__(router)
        self._policy_url = policy_url

    @app_commands.command(name="help", description="Learn the commands, the games and the hands")
    @app_commands.describe(topic="What to read about")
    @app_commands.choices(topic=[app_commands.Choice(name=n, value=k) for k, n in TOPICS.items()])
    @for_anyone
    async def help_(self, ctx: Context, topic: str = "start") -> None:
        await ctx.reply.private(help_post(topic, self._policy_url, embeds=ctx.can_embed))

    @on_control(ids.HelpMenu)
    @for_anyone
    async def turn_help(self, ctx: Context, menu: ids.HelpMenu) -> None:
        await ctx.reply.update(help_post(ctx.entered[0], self._policy_url, embeds=ctx.can_embed))

    @app_commands.command(description="Choose your pings, DMs and language, or erase your data")
    @app_commands.describe(
        ping="When to ping you on your turn",
        dms="Whether to DM you your cards",
        language="The language of what only you see",
    )
    @app_commands.choices(language=LANGUAGE_CHOICES)
    @for_members
    async def settings(
        self,
        ctx: MemberContext,
        ping: Ping | None = None,
        dms: bool | None = None,
        language: str | None = None,
    ) -> None:
        changes: dict[str, object] = {"ping": ping} if ping else {}
        if dms is not None:
            changes["dms"] = "on" if dms else "off"
        if language:
            await self._choose_language(ctx, language)
        await self._change(ctx, **changes)

    @on_control(ids.LanguageMenu)
    @for_members
    async def choose_language(self, ctx: MemberContext, menu: ids.LanguageMenu) -> None:
        await self._choose_language(ctx, ctx.entered[0])
        await self._change(ctx)

    @on_control(ids.PingMenu)
    @for_members
    async def choose_ping(self, ctx: MemberContext, menu: ids.PingMenu) -> None:
        await self._change(ctx, ping=ctx.entered[0])

    @on_control(ids.SwitchDms)
    @for_members
    async def switch_dms(self, ctx: MemberContext, tap: ids.SwitchDms) -> None:
        await self._change(ctx, dms=tap.to)

    @on_control(ids.Erase)
    @for_members
    async def erase(self, ctx: MemberContext, tap: ids.Erase) -> None:
        if tap.stage == "ask":
            await ctx.reply.update(erase_post(embeds=ctx.can_embed))
        elif tap.stage == "keep":
            await self._change(ctx)
        else:
            await self.cardroom.members.erase(ctx.server, ctx.person)
            self.publishers.avatars.forget(ctx.person)
            await ctx.reply.update(tr("Your data in this server is erased."))

    async def _choose_language(self, ctx: MemberContext, code: str) -> None:
        await self.cardroom.languages.choose(ctx.server, ctx.person, code)
        self.publishers.language_changed(ctx.server)

    async def _change(self, ctx: MemberContext, **changes: object) -> None:
        person = ctx.person
        if changes:
            person = await self.cardroom.members.update(ctx.server, person, **changes)
        language = self.cardroom.languages.chosen_by(ctx.server, ctx.interaction.user.id)
        with ctx.speaking_privately():
            post = settings_post(person, language, self._policy_url, embeds=ctx.can_embed)
            await ctx.reply.in_place(post)

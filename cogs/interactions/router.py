"""Takes each interaction to its handler, and leaves none unanswered.

A handler is a method of a `CommandCog`, under two decorators. The first says what calls it, and the
second who may:

    @app_commands.command(description="Match the bet")      @on_control(ids.Hint)
    @for_members                                            @for_members
    async def call(self, ctx): ...                          async def tap_hint(self, ctx, tap): ...

discord.py routes slash commands. Controls are routed here, from `on_interaction`, because its
`DynamicItem` drops a tap whose button has since been edited away, and forgets a form at a restart.

A handler refuses by raising a `Refusal`, which the router words and sends privately. It runs in
its user's language, and words anything public inside `ctx.speaking_publicly()`.
"""

import asyncio
import functools
import inspect
import logging
import sqlite3
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

import discord
from discord.ext import commands

from cardroom.cardroom import Cardroom
from cardroom.errors import NotAdmin, NotInServer, OutdatedControl, StorageFailed, TooManyCommands
from cardroom.language import speaking, tr
from cardroom.people import People, Person
from cardroom.present.refusals import explain
from cardroom.runtime import metrics
from cardroom.runtime.load import Extra
from cogs.api.errors import SEND_FAILURES, best_effort, describe_failure, unless_refused
from cogs.interactions import custom_ids
from cogs.interactions.audience import private_language
from cogs.interactions.command_tree import OUR_FAULT
from cogs.interactions.context import Context, MemberContext
from cogs.interactions.control_ids import ControlId
from cogs.interactions.reply import Reply
from cogs.messages.markdown import Markdown
from cogs.messages.table import unknown_control_post
from cogs.publishing.publishers import Publishers
from engine.errors import Refusal
from engine.table.errors import StaleDecision

log = logging.getLogger(__name__)

MOST_COMMANDS_A_MINUTE = 120
"""For each user."""

Access = Literal["anyone", "members", "admins"]
_ControlHandler = Callable[[discord.Interaction, Any], Awaitable[None]]


class InteractionRouter(commands.Cog):
    """Runs every handler, and finds the handlers of controls."""

    def __init__(self, cardroom: Cardroom, publishers: Publishers) -> None:
        self.cardroom = cardroom
        self.publishers = publishers
        self.control_handlers: dict[type[ControlId], _ControlHandler] = {}
        self._minute = 0
        self._commands_this_minute: Counter[int] = Counter()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        custom_id = _custom_id(interaction)
        if not custom_ids.is_ours(custom_id):
            return
        try:
            control = custom_ids.decode(custom_id, self.cardroom.generation)
        except OutdatedControl:
            await self.handle(interaction, _refuse_outdated_control, "anyone")
        except custom_ids.UnknownControl:
            await self.handle(interaction, _show_table_instead, "members")
        else:
            await self.control_handlers[type(control)](interaction, control)

    async def handle(
        self,
        interaction: discord.Interaction,
        handler: Callable[[Any], Awaitable[None]],
        access: Access,
    ) -> None:
        """Own an interaction: check who it is from, run its handler, and make sure of an answer."""
        with speaking(private_language(self.cardroom.languages, interaction)):
            await self._answer(interaction, handler, access)

    async def _answer(
        self,
        interaction: discord.Interaction,
        handler: Callable[[Any], Awaitable[None]],
        access: Access,
    ) -> None:
        metrics.COMMANDS.inc()
        cardroom = self.cardroom
        tasks = self.publishers.tasks
        if this_task := asyncio.current_task():
            tasks.adopt(this_task)  # So that a shutdown waits for the answer.
        behind = self.publishers.load.sheds(max(Extra))
        reply = Reply(
            interaction,
            cardroom.clock,
            tasks,
            self.publishers.follow_ups,
            cardroom.generation,
            behind=behind,
        )
        ctx = Context(reply, cardroom, self.publishers)
        problem = None
        try:
            self._limit_rate(interaction.user.id)
            if access != "anyone":
                ctx = await self._member_context(reply, access)
            await handler(ctx)
        except Refusal as refusal:
            problem = self._word_refusal(refusal, ctx)
        except sqlite3.Error as error:
            log.error("A read from the database failed: %s", error)
            problem = explain(StorageFailed(), Markdown())
        except SEND_FAILURES as error:
            log.warning("An answer did not reach Discord: %s", describe_failure(error))
            reply.note_failure()
        except Exception:
            log.exception("An interaction failed")
            problem = tr(OUR_FAULT)
        with best_effort("answer an interaction"):
            if problem:
                await self._tell_problem(ctx, problem)
            else:
                await reply.finish()
            if reply.new_private_id and (publisher := self.publishers.table_in(ctx.channel)):
                publisher.answered_privately(interaction.user.id, reply.new_private_id)
            if isinstance(ctx, MemberContext):
                await self.publishers.heard_from(ctx.person, interaction, reply.token)

    async def _tell_problem(self, ctx: Context, problem: str) -> None:
        """Say what went wrong. A player who tapped their table is told in their panel."""
        table = self.cardroom.lobby.find(ctx.channel)
        tapped_at = custom_ids.table_of(_custom_id(ctx.interaction), self.cardroom.generation)
        table_has_gone = tapped_at is not None and (table is None or table.id != tapped_at)
        if table_has_gone and ctx.reply.on_private_message:
            # It may be a panel that a crash left behind, which only a tap on it can reach.
            with unless_refused():  # Or it may have just been deleted.
                await ctx.reply.update(problem)
                return
        if table is None or not isinstance(ctx, MemberContext):
            await ctx.reply.private(problem)
        elif tapped_at == table.id:
            await ctx.answer_with_panel(table, problem)
        else:
            await ctx.aside(problem, in_place=False)

    def _limit_rate(self, user: int) -> None:
        minute = int(self.cardroom.clock.now() // 60)
        if minute != self._minute:
            self._minute = minute
            self._commands_this_minute.clear()
        self._commands_this_minute[user] += 1
        if self._commands_this_minute[user] > MOST_COMMANDS_A_MINUTE:
            raise TooManyCommands(MOST_COMMANDS_A_MINUTE, (minute + 1) * 60)

    async def _member_context(self, reply: Reply, access: Access) -> MemberContext:
        server = reply.interaction.guild_id
        if server is None:
            raise NotInServer
        if access == "admins" and not reply.interaction.permissions.manage_guild:
            raise NotAdmin
        person = self._known_to_table(reply)
        if person is None:
            person = await self.cardroom.members.identify(server, *_described(reply.interaction))
        if locale := reply.interaction.guild_locale:
            await self.publishers.note_server_locale(server, locale)
        return MemberContext(reply, self.cardroom, self.publishers, server, person)

    def _known_to_table(self, reply: Reply) -> Person | None:
        """The player to act, if this is their tap. Most are, and this spares them a query."""
        table = self.cardroom.lobby.find(reply.interaction.channel_id or 0)
        if table is None or not reply.is_tap:
            return None
        actor = table.view().actor
        if actor is None:
            return None
        person = table.people[actor]
        known_as = (person.discord_id, person.name, person.username, person.locale)
        return person if known_as == _described(reply.interaction) else None

    def _word_refusal(self, refusal: Refusal, ctx: Context) -> str:
        metrics.REFUSALS.labels(type(refusal).__name__).inc()
        if isinstance(ctx, MemberContext):
            tournaments = self.cardroom.tournaments
            refusal = tournaments.redirect(refusal, ctx.server, ctx.channel, ctx.person.id)
        table = self.cardroom.lobby.find(ctx.channel)
        return explain(refusal, Markdown(table.people if table else People()))


def _custom_id(interaction: discord.Interaction) -> str:
    """That of the control which it came from. A typed command has none."""
    data: Any = interaction.data or {}
    return str(data.get("custom_id", ""))


def _described(interaction: discord.Interaction) -> tuple[int, str, str, str]:
    """The user's id, name, username and locale, which are what is kept of them."""
    user = interaction.user
    return user.id, user.display_name, user.name, interaction.locale.value


async def _refuse_outdated_control(ctx: Context) -> None:
    raise OutdatedControl


async def _show_table_instead(ctx: MemberContext) -> None:
    """Answer a control that is not understood, such as one from before an upgrade."""
    if ctx.cardroom.lobby.find(ctx.channel) is None:
        raise StaleDecision
    table = ctx.table()
    await ctx.publishers.answer_with_table(table, ctx.reply)
    if not ctx.reply.answered:
        await ctx.aside(unknown_control_post(ctx.table(), ctx.cardroom.clock.now()))


class CommandCog(commands.Cog):
    """The base of every cog with handlers. It registers those of its controls with the router."""

    def __init__(self, router: InteractionRouter) -> None:
        self.router = router
        self.cardroom = router.cardroom
        self.publishers = router.publishers
        for name, method in inspect.getmembers(type(self), inspect.isfunction):
            if kind := getattr(method, "control_kind", None):
                router.control_handlers[kind] = getattr(self, name)


P = ParamSpec("P")
CogT = TypeVar("CogT", bound=CommandCog)
ContextT = TypeVar("ContextT", bound=Context)
ControlT = TypeVar("ControlT", bound=ControlId)
Handler = Callable[Concatenate[CogT, ContextT, P], Coroutine[Any, Any, None]]
Callback = Callable[Concatenate[CogT, discord.Interaction, P], Coroutine[Any, Any, None]]
ControlCallback = Callable[[CogT, discord.Interaction, ControlT], Coroutine[Any, Any, None]]


def for_anyone(handler: Handler[CogT, Context, P]) -> Callback[CogT, P]:
    """Let anyone use a handler, even in a DM."""
    return _routed(handler, "anyone")


def for_members(handler: Handler[CogT, MemberContext, P]) -> Callback[CogT, P]:
    """Let any member of a server use a handler there."""
    return _routed(handler, "members")


def for_admins(handler: Handler[CogT, MemberContext, P]) -> Callback[CogT, P]:
    """Let only members with Manage Server use a handler, whomever the server shows it to."""
    return _routed(handler, "admins")


def on_control(
    kind: type[ControlT],
) -> Callable[[ControlCallback[CogT, ControlT]], ControlCallback[CogT, ControlT]]:
    """Call a handler for each control of this kind, with the decoded id after its context."""

    def mark(callback: ControlCallback[CogT, ControlT]) -> ControlCallback[CogT, ControlT]:
        vars(callback)["control_kind"] = kind
        return callback

    return mark


def _routed(handler: Handler[CogT, ContextT, P], access: Access) -> Callback[CogT, P]:
    """A callback that takes an interaction, as discord.py expects, and goes through the router."""

    @functools.wraps(handler)
    async def callback(
        cog: CogT, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await cog.router.handle(interaction, lambda ctx: handler(cog, ctx, *args, **kwargs), access)

    return callback

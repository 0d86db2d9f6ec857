"""What a handler is given: who is asking and where, the card room, and the means to answer."""

import logging
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import discord

from cardroom.cardroom import Cardroom
from cardroom.errors import AllInUnderWay, MissingPermissions, NotAPerson, NotInServer
from cardroom.games.handles import TableHandle
from cardroom.language import speaking, tr
from cardroom.people import People, Person
from cardroom.services.hand_history import Reader
from cogs.api.errors import SEND_FAILURES, describe_failure
from cogs.api.permissions import join_if_private, missing_to_play
from cogs.interactions.audience import private_language, public_language
from cogs.interactions.reply import Reply
from cogs.messages.panel import Remark
from cogs.messages.post import Post
from cogs.publishing.publishers import Publishers
from engine.table.commands import Command
from engine.table.errors import StaleDecision
from engine.views import TableView

log = logging.getLogger(__name__)


@dataclass
class Context:
    """An interaction from anyone, in a server or in a DM."""

    reply: Reply
    cardroom: Cardroom
    publishers: Publishers

    @property
    def interaction(self) -> discord.Interaction:
        return self.reply.interaction

    @property
    def channel(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def can_embed(self) -> bool:
        """Whether the bot has Embed Links here. Without it, a screen is sent as text."""
        return self.interaction.app_permissions.embed_links

    @property
    def entered(self) -> list[str]:
        """What was chosen in a menu, or typed into a form."""
        data: Any = self.interaction.data
        if "values" in data:
            return list(data["values"])
        return list(self.filled_in.values())

    @property
    def filled_in(self) -> dict[str, str]:
        """The fields of a form that were not left empty, by their keys."""
        data: Any = self.interaction.data
        fields = (field["component"] for field in data.get("components", ()))
        return {field["custom_id"]: field["value"] for field in fields if field.get("value")}

    @property
    def entered_amount(self) -> str:
        """What a wager's form gives. An amount that was typed beats a size that was chosen."""
        amounts = ["", *filter(str.strip, self.entered)]
        return amounts[-1]

    def speaking_publicly(self) -> AbstractContextManager[None]:
        """Word what the whole channel will see inside this. Elsewhere, words are the user's."""
        return speaking(public_language(self.cardroom.languages, self.interaction))

    def speaking_privately(self) -> AbstractContextManager[None]:
        """Go back to the user's language, or on to one that they have just chosen."""
        return speaking(private_language(self.cardroom.languages, self.interaction))

    async def check_channel(self) -> None:
        """Refuse where poker is not allowed, or could not be shown."""
        server = self.interaction.guild_id
        if server is None:
            raise NotInServer
        parent = getattr(self.interaction.channel, "parent_id", None)
        await self.cardroom.admin.check_channel(server, self.channel, parent)
        if missing := missing_to_play(self.interaction):
            raise MissingPermissions(missing)

    async def wants_pictures(self) -> bool:
        """Whether an answer here should have a picture."""
        server = self.interaction.guild_id
        if server is not None and not (await self.cardroom.admin.settings(server)).pictures:
            return False
        return self.interaction.app_permissions.attach_files

    async def draw_table(self, view: TableView, people: People) -> bytes | None:
        """A picture of a table for an answer here, or None if that is to be text."""
        if not await self.wants_pictures():
            return None
        avatars = self.publishers.avatars.at(view, people)
        return await self.publishers.render_pool.table(view, people, None, avatars)


@dataclass
class MemberContext(Context):
    """An interaction from a member of a server. Discord says who they are, and never a control."""

    server: int
    person: Person

    @property
    def is_admin(self) -> bool:
        """They have Manage Server."""
        return self.interaction.permissions.manage_guild

    @property
    def reader(self) -> Reader:
        """The member, as someone who asks here about past hands."""
        return Reader(self.server, self.person.id, self.channel)

    def table(self, table_id: int | None = None) -> TableHandle:
        """This channel's table. A control passes the id of the table that it was made for.

        It refuses if there is none, if it is another, or for the moment while any answer about it
        would give away an all-in's result.
        """
        table = self.cardroom.lobby.at(self.channel)
        if table_id not in (None, table.id):
            raise StaleDecision
        if table.result_unshown:
            raise AllInUnderWay
        return table

    async def identify(self, user: discord.User | discord.Member) -> Person:
        """The player whom a command names, who is registered if they are new."""
        if user.bot:
            raise NotAPerson
        members = self.cardroom.members
        return await members.identify(self.server, user.id, user.display_name, user.name)

    async def prepare_channel(self) -> None:
        """Like `check_channel`, for a game, whose messages the bot must be able to post unasked."""
        await self.check_channel()
        await join_if_private(self.interaction, self.publishers.rate_limiter)

    async def submit_and_answer(
        self, table: TableHandle, command: Command, otherwise: str = ""
    ) -> None:
        """Give a table a command from this member, and then `answer_with_table`."""
        await table.submit(command, self.person)
        await self.answer_with_table(table, otherwise)

    async def answer_with_table(self, table: TableHandle, otherwise: str = "") -> None:
        """Answer by updating the table's public message, or if that cannot be, the member's panel.

        `otherwise` is what to tell them in that case.

        Call it straight after `table.submit`, with nothing awaited in between. The update then
        costs no request of its own, since the table's publisher has not yet begun on it.
        """
        await self.publishers.answer_with_table(table, self.reply)
        if not self.reply.answered:
            await self.answer_with_panel(table, otherwise)

    async def answer_with_panel(self, table: TableHandle, remark: Remark | str = "") -> None:
        """Answer with the member's panel and a remark, or if they have none, the remark alone."""
        if isinstance(remark, str):
            remark = Remark(remark)
        await self.publishers.answer_with_panel(table, self.person.id, self.reply, remark)
        if remark.text and not self.reply.answered:
            await self.aside(Post(*remark))

    async def aside(self, post: Post | str, *, in_place: bool = True, tall: bool = False) -> None:
        """Answer with a private message that is deleted at the member's next tap or command.

        With `in_place` it replaces the private message that was tapped, unless that is the panel.
        One that is `tall` fills a phone, so when their turn comes the panel moves below it.
        """
        publisher = self.publishers.table_in(self.channel)
        on_panel = publisher is not None and publisher.panels.was_tapped(self.person.id, self.reply)
        if in_place and not on_panel:
            posted = await self.reply.in_place(post)
        else:
            posted = await self.reply.private(post)
        if publisher:
            publisher.asides.add(self.person.id, posted, has_controls=any(Post.of(post).rows))
            if tall:
                publisher.panels.note_tall_aside(self.person.id, posted.id)

    async def publish(self, post: Post) -> None:
        """Answer for the whole channel to see, or else say privately that it could not be done.

        Word the post, and call this, inside `speaking_publicly`.
        """
        try:
            if self.reply.is_tap:  # A follow-up would be drawn as a reply to a private message.
                await self.publishers.post_in(self.channel, post)
            else:
                await self.reply.public(post)
        except SEND_FAILURES as error:
            log.warning("An answer did not reach Discord: %s", describe_failure(error))
            with self.speaking_privately():
                await self.reply.in_place(
                    tr("Discord did not take my message, so the channel may not have seen it.")
                )

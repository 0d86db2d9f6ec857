"""A message as a plain value, and its translation into discord.py's arguments."""

import logging
from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from cardroom.language import tr_as
from cogs.interactions.control_ids import ControlId
from cogs.interactions.custom_ids import encode
from cogs.messages import limits
from cogs.messages.limits import MOST_CHARACTERS, length, within

log = logging.getLogger(__name__)

_ACCENT = discord.Colour.from_rgb(31, 157, 107)
"""The green of the felt, light enough to show on the dark theme."""


def first_that_fits(drafts: Iterable[list[str]]) -> str:
    """The first draft of a message's lines that Discord will take, or else the last."""
    text = ""
    for lines in drafts:
        text = "\n".join(lines)
        if length(text) <= MOST_CHARACTERS:
            break
    return text


class Button(NamedTuple):
    """A button that comes back to the bot when it is tapped."""

    label: str
    id: ControlId
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False

    def to_item(self, generation: int, row: int) -> discord.ui.Item[Any]:
        return discord.ui.Button(
            label=within(self.label, limits.LONGEST_BUTTON),
            custom_id=encode(self.id, generation),
            style=self.style,
            disabled=self.disabled,
            row=row,
        )


class Link(NamedTuple):
    """A button that opens an address."""

    label: str
    url: str

    def to_item(self, generation: int, row: int) -> discord.ui.Item[Any]:
        label = within(self.label, limits.LONGEST_BUTTON)
        return discord.ui.Button(label=label, url=self.url, row=row)


class Menu(NamedTuple):
    """A list to choose from, which takes a whole row. `Context.entered` has the choice."""

    placeholder: str
    id: ControlId
    options: dict[str, str]
    """Labels, by value."""
    chosen: tuple[str, ...] = ()
    """The values that are ticked to begin with."""
    least: int = 1
    most: int = 1

    def to_item(self, generation: int, row: int) -> discord.ui.Item[Any]:
        options = [
            discord.SelectOption(
                label=within(label, limits.LONGEST_OPTION),
                value=value,
                default=value in self.chosen,
            )
            for value, label in self.options.items()
        ]
        return discord.ui.Select(
            placeholder=within(self.placeholder, limits.LONGEST_MENU_PLACEHOLDER),
            custom_id=encode(self.id, generation),
            options=options,
            min_values=self.least,
            max_values=self.most,
            row=row,
        )


Rows = Sequence[Sequence[Button | Link | Menu]]
"""Discord allows five rows of five buttons. An empty row is left out."""


def page_buttons(page: int, pages: int, id_for: Callable[[int], ControlId]) -> list[Button]:
    """Previous and Next, if there is more than one page. `id_for` is given the page to turn to."""
    if pages <= 1:
        return []
    turns = [(tr_as("button", "Previous"), page - 1), (tr_as("button", "Next"), page + 1)]
    return [Button(label, id_for(to), disabled=not 1 <= to <= pages) for label, to in turns]


class Upload(NamedTuple):
    filename: str
    data: bytes
    description: str | None = None
    """Alt text."""


class Embed(NamedTuple):
    """A box with a title. It needs Embed Links, and a mention in it pings nobody."""

    title: str
    description: str
    fields: tuple[tuple[str, str], ...] = ()
    """Each is a heading and its text."""
    footer: str = ""

    def fits(self) -> bool:
        """Whether Discord will take it."""
        parts = [
            (self.title, limits.LONGEST_EMBED_HEADING),
            (self.description, limits.LONGEST_EMBED_DESCRIPTION),
            (self.footer, limits.LONGEST_EMBED_FOOTER),
        ]
        for heading, text in self.fields:
            parts += [(heading, limits.LONGEST_EMBED_HEADING), (text, limits.LONGEST_EMBED_FIELD)]
        each_fits = all(length(text) <= most for text, most in parts)
        return each_fits and sum(length(text) for text, _ in parts) <= limits.LONGEST_EMBED

    def to_discord(self) -> discord.Embed:
        embed = discord.Embed(title=self.title, description=self.description, colour=_ACCENT)
        for heading, text in self.fields:
            embed.add_field(name=heading, value=text, inline=False)
        if self.footer:
            embed.set_footer(text=self.footer)
        return embed

    def to_text(self) -> str:
        """The same facts, for where the bot lacks Embed Links."""
        opening = "\n".join(filter(None, [f"**{self.title}**", self.description]))
        fields = [f"**{heading}**\n{text}" for heading, text in self.fields]
        small_print = [f"-# {line}" for line in self.footer.splitlines()]
        return "\n".join(["\n\n".join([opening, *fields]), *small_print])


class Post(NamedTuple):
    """A whole message. `generation` is the card room's, which goes into each control's id."""

    text: str
    rows: Rows = ()
    upload: Upload | None = None
    mentions: Sequence[int] = ()
    """The only Discord ids that a mention in the text takes effect for."""
    silent: bool = False
    """Those mentions light the message up without a notification."""
    embed: Embed | None = None

    @staticmethod
    def of(post: "Post | str") -> "Post":
        return Post(post) if isinstance(post, str) else post

    def without_embed(self) -> "Post":
        """The same message, with any embed written out ahead of its text."""
        if self.embed is None:
            return self
        return self._replace(text=f"{self.embed.to_text()}\n{self.text}".strip(), embed=None)

    def to_send(self, generation: int) -> dict[str, Any]:
        """The arguments that send it as a new message."""
        arguments = self._common(generation) | {"files": self._files(), "silent": self.silent}
        return {name: value for name, value in arguments.items() if value}

    def to_edit(self, generation: int, *, keep_upload: bool = False) -> dict[str, Any]:
        """The arguments that turn another message into it."""
        arguments = self._common(generation)
        if not keep_upload:
            arguments["attachments"] = self._files()
        return arguments

    def _common(self, generation: int) -> dict[str, Any]:
        if self.embed and not self.embed.fits():
            log.error("An embed was over Discord's limits, so it went as text")
            return self.without_embed()._common(generation)
        users = [discord.Object(user) for user in self.mentions]
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=users)
        return {
            "content": within(self.text, MOST_CHARACTERS),
            # An edit keeps whatever it does not name, so None is what takes an embed away.
            "embed": self.embed.to_discord() if self.embed else None,
            "view": self._view(generation),
            "allowed_mentions": allowed,
        }

    def _files(self) -> list[discord.File]:
        if self.upload is None:
            return []
        filename, data, description = self.upload
        description = description and within(description, limits.LONGEST_ALT_TEXT)
        return [discord.File(BytesIO(data), filename, description=description)]

    def _view(self, generation: int) -> discord.ui.View | None:
        rows = [row for row in self.rows if row]
        if not rows:
            return None
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(rows):
            for control in row:
                view.add_item(control.to_item(generation, number))
        view.stop()  # So that discord.py does not keep it. The router handles its taps.
        return view

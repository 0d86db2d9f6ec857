"""A message as a plain value, and its translation into discord.py's arguments.

A control is nothing but its id, which `cogs.door` routes. discord.py is never left holding a
view, so controls outlive a restart, and a tap on one that has since been replaced is answered.
"""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

MOST_CHARACTERS = 2_000
CONTROL_PREFIX = "rb"


def control_id(verb: str, *arguments: object) -> str:
    return ":".join(map(str, (CONTROL_PREFIX, verb, *arguments)))


def length(text: str) -> int:
    """As Discord counts it, with an emoji as two."""
    return len(text.encode("utf-16-le")) // 2


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False

    def build(self, row: int) -> discord.ui.Item[Any]:
        return discord.ui.Button(
            label=self.label, custom_id=self.id, style=self.style, disabled=self.disabled, row=row
        )


class Link(NamedTuple):
    label: str
    url: str

    def build(self, row: int) -> discord.ui.Item[Any]:
        return discord.ui.Button(label=self.label, url=self.url, row=row)


class Menu(NamedTuple):
    placeholder: str
    id: str
    options: dict[str, str]
    """Labels, by value."""
    chosen: str | None = None
    least: int = 1
    most: int = 1

    def build(self, row: int) -> discord.ui.Item[Any]:
        return discord.ui.Select(
            placeholder=self.placeholder,
            custom_id=self.id,
            options=[
                discord.SelectOption(label=label, value=value, default=value == self.chosen)
                for value, label in self.options.items()
            ],
            min_values=self.least,
            max_values=self.most,
            row=row,
        )


Rows = Sequence[Sequence[Button | Link | Menu]]


class Upload(NamedTuple):
    filename: str
    data: bytes
    description: str | None = None


class Post(NamedTuple):
    text: str
    rows: Rows = ()
    upload: Upload | None = None
    mentions: Sequence[int] = ()
    """The only Discord ids that a mention in the text takes effect for."""
    silent: bool = False
    """Those mentions light the message up without a notification."""

    def to_send(self) -> dict[str, Any]:
        arguments = self._common() | {"files": self._files(), "silent": self.silent}
        return {name: value for name, value in arguments.items() if value}

    def to_edit(self, *, keep_upload: bool = False) -> dict[str, Any]:
        return self._common() | ({} if keep_upload else {"attachments": self._files()})

    def _common(self) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.mentions]
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=users)
        return {"content": self.text, "view": self._view(), "allowed_mentions": allowed}

    def _files(self) -> list[discord.File]:
        if self.upload is None:
            return []
        filename, data, description = self.upload
        return [discord.File(BytesIO(data), filename, description=description)]

    def _view(self) -> discord.ui.View | None:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for control in row:
                view.add_item(control.build(number))
        view.stop()
        return view if view.children else None


def form(title: str, form_id: str, label: str, placeholder: str) -> discord.ui.Modal:
    """A form with one line to fill in."""
    modal = discord.ui.Modal(title=title, custom_id=form_id)
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="amount", placeholder=placeholder, max_length=40
    )
    modal.add_item(discord.ui.Label(text=label, component=field))
    modal.stop()
    return modal

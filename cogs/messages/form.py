"""A dialog as a plain value, and its translation into discord.py's modal."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import discord

from cogs.interactions.control_ids import ControlId
from cogs.interactions.custom_ids import encode
from cogs.messages.limits import (
    LONGEST_FORM_LABEL,
    LONGEST_FORM_PLACEHOLDER,
    LONGEST_OPTION,
    within,
)


class Form(NamedTuple):
    """A dialog with one line to fill in, and above it perhaps some choices that spare the typing.

    `Context.entered` has the choice and then what was typed, less whichever is empty.
    """

    title: str
    id: ControlId
    label: str
    placeholder: str
    choices: Mapping[str, str] = {}
    """Labels, by value. The first is chosen to begin with."""
    choices_label: str = ""

    def to_modal(self, generation: int) -> discord.ui.Modal:
        modal = _empty_modal(self.title, self.id, generation)
        if self.choices:
            modal.add_item(_labelled(self.choices_label, self._choices()))
        field = Field(self.label, self.placeholder)
        modal.add_item(_line("amount", field, required=not self.choices))
        return modal

    def _choices(self) -> discord.ui.RadioGroup[Any]:
        group: discord.ui.RadioGroup[Any] = discord.ui.RadioGroup(custom_id="choice")
        for place, (value, label) in enumerate(self.choices.items()):
            group.add_option(label=within(label, LONGEST_OPTION), value=value, default=place == 0)
        return group


class Field(NamedTuple):
    """A line to fill in."""

    label: str
    placeholder: str


class LongForm(NamedTuple):
    """A dialog with up to five lines, any of which may be left empty.

    `Context.filled_in` has what was typed, by the keys of `fields`.
    """

    title: str
    id: ControlId
    fields: Mapping[str, Field]

    def to_modal(self, generation: int) -> discord.ui.Modal:
        modal = _empty_modal(self.title, self.id, generation)
        for key, field in self.fields.items():
            modal.add_item(_line(key, field, required=False))
        return modal


def _empty_modal(title: str, control: ControlId, generation: int) -> discord.ui.Modal:
    title = within(title, LONGEST_FORM_LABEL)
    modal = discord.ui.Modal(title=title, custom_id=encode(control, generation))
    modal.stop()  # So that discord.py does not keep it. The router handles its answer.
    return modal


def _line(key: str, field: Field, *, required: bool) -> discord.ui.Label[Any]:
    placeholder = within(field.placeholder, LONGEST_FORM_PLACEHOLDER)
    text: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id=key, placeholder=placeholder, max_length=40, required=required
    )
    return _labelled(field.label, text)


def _labelled(label: str, component: discord.ui.Item[Any]) -> discord.ui.Label[Any]:
    return discord.ui.Label(text=within(label, LONGEST_FORM_LABEL), component=component)

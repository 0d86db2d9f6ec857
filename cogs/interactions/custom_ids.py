"""A `ControlId` as the text that Discord keeps with a control, and back.

Discord hands back only a control's `custom_id`, so that carries all that a tap needs:

    Act(table=17, decision=42, move="call")   <->   "rb5:act:17:42:call"

The number after `rb` is the database's generation. Games and tables are numbered afresh after a
restore, and the generation keeps an older control from reaching whatever has its number now.
"""

import string

import msgspec

from cardroom.errors import OutdatedControl
from cogs.interactions.control_ids import KINDS, ControlId, TableControl

_PREFIX = "rb"
_KINDS_BY_TAG = {kind.__struct_config__.tag: kind for kind in KINDS}


class UnknownControl(Exception):
    """The id is ours, but this release makes none like it."""


def encode(control: ControlId, generation: int) -> str:
    """The `custom_id` for a control."""
    tag_and_fields = (part for part in msgspec.to_builtins(control) if part is not None)
    return ":".join([_prefix(generation), *map(str, tag_and_fields)])


def is_ours(custom_id: str) -> bool:
    """Whether Railbird made it, in any release and for any database."""
    return custom_id.partition(":")[0].rstrip(string.digits) == _PREFIX


def decode(custom_id: str, generation: int) -> ControlId:
    """The control that has this `custom_id`. It raises `OutdatedControl` or `UnknownControl`."""
    prefix, *tag_and_fields = custom_id.split(":")
    if prefix != _prefix(generation):
        raise OutdatedControl
    try:
        kind = _KINDS_BY_TAG[tag_and_fields[0]]
        return msgspec.convert(tag_and_fields, kind, strict=False)
    except (LookupError, msgspec.ValidationError):
        raise UnknownControl from None


def table_of(custom_id: str, generation: int) -> int | None:
    """The id of the table that a control belongs to, if it is understood and belongs to one."""
    try:
        control = decode(custom_id, generation)
    except (OutdatedControl, UnknownControl):
        return None
    return control.table if isinstance(control, TableControl) else None


def _prefix(generation: int) -> str:
    # Generation 0 is that of a database upgraded from 0.1.0, whose controls had none.
    return f"{_PREFIX}{generation}" if generation else _PREFIX

"""The base of every immutable value that a snapshot may hold."""

from typing import TypeVar, dataclass_transform

from msgspec import Struct

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
class Value(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """Frozen, and stored by field name. A changed default changes what old snapshots mean."""


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one element replaced."""
    changed = [*items]
    changed[index] = item
    return tuple(changed)

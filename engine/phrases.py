"""English that is put into its reader's language later, by `cardroom.language`.

The engine knows no reader. So where it has something to say, it marks the words for the catalogues
and keeps the fields apart from them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

Field: TypeAlias = "str | int | Phrase"


@dataclass(frozen=True)
class Phrase:
    """A message with named fields, as `phrase` or `plural_phrase` makes it."""

    english: str
    fields: Mapping[str, Field]
    plural: str = ""
    """The English for when the field `count` is not 1, if the words depend on it."""

    def __str__(self) -> str:
        """In English, for a log or a file."""
        is_plural = self.plural and self.fields["count"] != 1
        shown = {
            name: f"{value:,}" if isinstance(value, int) else str(value)
            for name, value in self.fields.items()
        }
        return (self.plural if is_plural else self.english).format_map(shown)


def phrase(english: str, /, **fields: Field) -> Phrase:
    return Phrase(english, fields)


def plural_phrase(singular: str, plural: str, count: int, /, **fields: Field) -> Phrase:
    """A phrase whose words depend on `count`, which is also a field."""
    return Phrase(singular, {"count": count, **fields}, plural)


def translatable(english: str, /) -> str:
    """Mark a constant for the catalogues. It stays English until it is given to `tr`."""
    return english

"""What people call a tournament: "Friday Night #3", the third of that name in its server.

A number alone may fit several. So a command's `number` option is either a number that was typed, or
what its picker sends for one tournament, which is the negative of the game's id.
"""

import unicodedata
from typing import NamedTuple

UNNAMED = "Tournament"
"""As it is stored and exported. A reader sees it in their own language."""


class Title(NamedTuple):
    name: str
    """The organiser's own text, which may be empty."""
    number: int

    def __str__(self) -> str:
        return f"{self.name} #{self.number}" if self.name else f"{UNNAMED} {self.number}"

    def fits(self, typed: str, unnamed: str) -> bool:
        """Whether it has what has been typed so far, from the start of a word.

        `unnamed` is what the person typing sees in place of a missing name.
        """
        return f" {folded(typed)}" in f" {series_of(self.name or unnamed)} {self.number}"


def series_of(name: str) -> str:
    """The series that a name is counted in, whatever its case, spacing and invisible characters."""
    return folded(name) or folded(UNNAMED)


def folded(text: str) -> str:
    """Text in the form in which names are compared."""
    visible = "".join(c for c in unicodedata.normalize("NFKC", text) if c.isprintable())
    return " ".join(visible.casefold().replace("#", " ").split())


def as_picked(game_id: int) -> int:
    """The `number` that a picker sends for a tournament, which no title has."""
    return -game_id


def picked_game(number: int) -> int | None:
    """The id of the game that was picked, or None if the number was typed."""
    return -number if number < 0 else None

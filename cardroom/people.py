"""Who a player is. The engine and the ledger know only the id."""

from collections.abc import Iterable
from typing import Literal

from engine.phrases import translatable
from engine.value import Value

Ping = Literal["at once", "halfway", "never"]
DirectMessages = Literal["on", "off", "failed", "closed"]
"""`failed` becomes `closed` once the player has been told."""
# Translators: stands in for the name of someone who has erased their data.
FORMER_PLAYER = translatable("Former player")


class Person(Value):
    """A player in one server, or a computer player, with their preferences."""

    id: int
    name: str
    """Chosen by the user, so it must be escaped wherever it is shown."""
    username: str = ""
    """Plain letters, for where the name cannot be drawn."""
    discord_id: int | None = None
    computer: bool = False
    ping: Ping = "halfway"
    dms: DirectMessages = "on"
    dm_channel_id: int | None = None
    manner: str = ""
    """How a computer player plays, in a few English words that `tr` knows."""
    locale: str = ""
    """Their Discord locale when they last used the bot, if that is known."""


class People(dict[int, Person]):
    """People by id. One who has erased their data no longer has a name."""

    def __missing__(self, player: int) -> Person:
        return Person(player, FORMER_PLAYER, dms="off", ping="never")

    def player_of(self, discord_id: int) -> int | None:
        """The player whom a Discord user is, if they are among these."""
        return next((each.id for each in self.values() if each.discord_id == discord_id), None)

    def discord_ids(self, players: Iterable[int]) -> list[int]:
        """The Discord ids of these players, less computers and those who have been erased."""
        return [known for player in players if (known := self[player].discord_id)]

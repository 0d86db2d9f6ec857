"""Slash command options that several commands share."""

from typing import TYPE_CHECKING

from discord.app_commands import Choice, Range

from engine.table.config import DEALERS_CHOICE, MOST_CHIPS
from engine.variants import GAMES, WILD_CHOICES, wild_name

if TYPE_CHECKING:
    Chips = int
else:
    Chips = Range[int, 0, MOST_CHIPS]

SINGLE_GAME_CHOICES = [Choice(name=game.name, value=key) for key, game in GAMES.items()]
GAME_CHOICES = [
    *SINGLE_GAME_CHOICES,
    Choice(name="HORSE", value="horse"),
    Choice(name="Eight-game", value="eight-game"),
    Choice(name="Dealer's choice", value=DEALERS_CHOICE),
]
WILD_OPTIONS = [Choice(name=wild_name(wild).capitalize(), value=wild) for wild in WILD_CHOICES]

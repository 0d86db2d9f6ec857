"""Getting a practice table's computer players ready for a game."""

import asyncio
from collections.abc import Iterable

from engine.opponents import prepare
from engine.variants import Rules


async def prepare_computers(games: Iterable[Rules]) -> None:
    """Work out in a thread what their first moves need, or those would hold up every table."""
    for rules in games:
        await asyncio.to_thread(prepare, rules)

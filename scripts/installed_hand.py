"""Plays in a simulated server, using all that an install could lack. `check_packages` runs it."""

import asyncio
import sys
import zoneinfo
from pathlib import Path

import cardroom
from cardroom.language import LANGUAGES
from cardroom.schedule import read_start
from cardroom.time_zones import find_zone
from tests.support.simulated_server import SimulatedServer, answer, labels

HOUR = 60 * 60
DAY = 24 * HOUR


async def play(database):
    async with SimulatedServer.running(database) as server:
        ann, _ = await server.seat("ann", "bob")
        assert server.table().attachments, "the table has no picture"
        assert server.dms(ann)[0].attachments, "the cards have no picture"
        assert server.panel(ann).attachments, "the panel has no picture"
        await server.play_passively()
        assert "Fold" not in labels(server.table()), "the hand did not end"

        assert "**46.2%**" in await server.says(ann, "odds", hands="AhKh vs QsQd")
        assert answer(await server.slash(ann, "stats")).attachments, "there is no graph"
        assert answer(await server.slash(ann, "export")).attachments, "there is no export"
        assert server.audit().balanced


async def play_in_spanish(database):
    async with SimulatedServer.running(database) as server:
        await server.speak(LANGUAGES["es"])
        ann, bob = await server.seat("ann", "bob")
        assert "ciegas" in server.table().content, "the table is not in Spanish"
        assert "bote" in server.pictured().lower(), "the table has no picture in Spanish"
        assert server.panel(ann).attachments, "the panel has no picture"
        await server.slash(ann, "raise", amount="1,5 mil")
        assert any("1.480" in label for label in labels(server.table())), "the raise was misread"
        await server.slash(bob, "call")
        await server.play_passively()
        assert "gana" in server.table().content, "the hand did not end"
        assert server.audit().balanced


if __name__ == "__main__":
    assert Path(cardroom.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
    zoneinfo.reset_tzpath([])  # Windows has no time zones of its own.
    assert read_start("2 july 1970 8pm", find_zone("tokyo"), now=180 * DAY) == 182 * DAY + 11 * HOUR
    asyncio.run(play(Path("railbird.db").absolute()))
    asyncio.run(play_in_spanish(Path("spanish.db").absolute()))

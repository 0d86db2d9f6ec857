"""Plays in a simulated server, using all that an install could lack. `check_packages` runs it."""

import asyncio
import sys
import zoneinfo
from pathlib import Path

import cardroom
from tests.support.club import Club, answer, labels


async def play(database):
    async with Club.running(database) as club:
        club.env.settle_timeout = 60  # A fresh install compiles each library as it loads it.
        ann, _ = await club.seat("ann", "bob")
        assert club.table().attachments, "the table has no picture"
        assert club.dms(ann)[0].attachments, "the cards have no picture"
        await club.play_passively()
        assert "Fold" not in labels(club.table()), "the hand did not end"

        assert "**46.2%**" in await club.says(ann, "odds", hands="AhKh vs QsQd")
        assert answer(await club.slash(ann, "stats")).attachments, "there is no graph"
        assert answer(await club.slash(ann, "export")).attachments, "there is no export"

        admin, hall = club.member("cat", admin=True), club.guild.create_text_channel("hall")
        zoned = await club.slash(admin, "poker-admin settings", time_zone="london")
        assert "Europe/London" in answer(zoned).content
        card = await club.slash(admin, "tournament create", hall, start="tomorrow 8pm")
        assert "Register" in labels(answer(card))
        assert club.audit().balanced


if __name__ == "__main__":
    assert Path(cardroom.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
    zoneinfo.reset_tzpath([])  # Windows has no time zones of its own.
    asyncio.run(play(Path("railbird.db").absolute()))

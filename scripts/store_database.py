"""Writes the present database format to tests/stored, caught in the middle of play.

    python -m scripts.store_database

Run it once for each new format. The files of earlier formats are never written again.
"""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cardroom.store import database_file
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, SimulatedServer
from tests.support.stored_databases import STORED, opened, what_it_holds


async def hold_a_league(server, mod):
    """Two finished nights, of which one is struck, and a series whose price has just risen."""
    members = [mod, *map(server.member, ("dan", "eve", "fay"))]
    night = PokerNight(server, members, server.guild.create_text_channel("league"))
    for _ in range(2):
        await night.slash(mod, "create", name="Friday Night", payouts="70, 30")
        for member in members:
            await night.slash(member, "join")
        await night.start()
        while night.tables():
            await night.play_round(all_in=4)
    await server.slash(mod, "poker-admin strike", tournament=1)
    await night.slash(mod, "create", name="Friday Night", start="in 3 days", weekly=True)
    await night.slash(members[1], "join")
    await night.slash(mod, "edit", buyin="1500")


async def play(server):
    """A league and a finished hand, then five tables of every kind, all mid-hand."""
    mod = server.member("mod", admin=True)
    await hold_a_league(server, mod)
    ann, bob, cat = await server.seat("ann", "bob", "cat", buyins=(400, 1000, 1000))
    await server.slash(mod, "poker-admin settings", daily_chips=500, time_zone="Europe/Paris")
    await server.slash(ann, "daily")
    await server.slash(cat, "settings", language="de")
    await server.play_passively()
    await server.wait(NEXT_HAND)
    await server.slash(server.to_act(), "raise", amount="100")
    await server.slash(server.to_act(), "call")
    await server.slash(ann, "poker edit", game="omaha", big_blind=50)

    for game, options in (("stud", {"wild": "jokers"}), ("badugi", {"clock": 86_400})):
        server.channel = server.guild.create_text_channel(game)
        await server.slash(bob, "poker open", game=game, **options)
        await server.slash(cat, "poker join")
        for _ in range(2):
            await server.slash(server.to_act(), "call")

    server.channel = server.guild.create_text_channel("practice")
    await server.practise(ann, opponents=1)

    server.channel = server.guild.create_text_channel("tournament")
    structure = {"levels": "25/50, break, 100/200/25", "payouts": "60, 40", "addon": "200"}
    await server.slash(mod, "tournament create", buyin="300", bounty="100", **structure)
    for member in (ann, bob, cat):
        await server.slash(member, "tournament join")
    await server.slash(mod, "tournament start")
    await server.slash(server.to_act(), "call")


async def main():
    target = STORED / f"format-{len(database_file.migrations())}.sqlite"
    if target.exists():
        sys.exit(f"{target.name} is stored already.")
    with TemporaryDirectory() as folder:
        async with SimulatedServer.running(Path(folder, "railbird.db")) as server:
            await play(server)
        database_file.copy(server.database, target)
        with database_file.connect(target) as connection:
            # A file in any other mode is taken for a restored backup, and has its hands voided.
            connection.execute("PRAGMA journal_mode = WAL")
        async with opened(target, Path(folder, "copy.db")) as cardroom:
            held = await what_it_holds(cardroom)
    target.chmod(0o644)
    target.with_suffix(".json").write_text(json.dumps(held, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    asyncio.run(main())

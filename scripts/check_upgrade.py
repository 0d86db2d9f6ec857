"""Upgrades a running release to what is committed, as docs/hosting.md says, in the middle of play.

    python -m scripts.check_upgrade [COMMIT]

The release is installed from its commit, and given a `.env` made from its own example. It deals a
cash hand and a tournament on the loopback server, and both must finish after the upgrade. It needs
the `dev` extra, git and a package index.
"""

import argparse
import asyncio
import contextlib
import json
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.check_packages import ENVIRONMENT, ROOT, expect, run
from tests.support.loopback import launcher
from tests.support.loopback.entrants import Field
from tests.support.loopback.players import TableGroup
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Discord
from tests.support.time_limits import HANG_SECONDS

FIRST_RELEASE = "8bc56d8"


class InstalledBot(BotProcess):
    """A clone with an environment of its own, which takes all its settings from `.env`."""

    def __init__(self, discord, clone):
        super().__init__(discord, clone / "railbird.db", {})
        self.clone = clone
        self.programs = clone / ".venv/bin"

    def install(self):
        run(self.programs / "pip", "install", "-c", "constraints.txt", ".", cwd=self.clone)

    def write_settings(self):
        example = (self.clone / ".env.example").read_text("utf-8")
        filled = example.replace("DISCORD_TOKEN=", f"DISCORD_TOKEN={self.discord.token}")
        every_setting = re.sub(r"^#(?=[A-Z_]+=)", "", filled, flags=re.M)
        (self.clone / ".env").write_text(every_setting, "utf-8")

    async def launch(self):
        # Outside the clone, so that it imports what is installed.
        script = shutil.copy(launcher.__file__, self.clone.parent)
        command = self.programs / "python", script, str(self.discord.port), "run"
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *command, cwd=self.clone, env=ENVIRONMENT, stdout=log, stderr=log
            )

    async def stop(self):
        self.process.terminate()
        expect(await self.exit_code() == 0, f"it did not stop cleanly\n{self.log}")

    def audit(self):
        return json.loads(run(self.programs / "railbird", "audit", "--json", cwd=self.clone))


async def start_games(discord):
    """A cash table and a tournament, each with one move made in its first hand."""
    cash = TableGroup(discord, discord.add_channel(), ["ann", "bob"])
    await cash.sit_down(clock=300)
    field = Field(discord)
    await field.slash("create", clock=300)
    await field.register(3, seconds_apart=0)
    await field.slash("start")
    while not (tables := [*field.tables, *_tables_in(field)]):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    for table in (cash, tables[0]):
        await table.take_turn()
    return cash, field, tables[0]


async def finish_games(cash, field, tournament_table):
    # The first taps are on buttons that the old release sent.
    await cash.tap(cash.to_act, ("Check", "Call"))
    while "🏆" not in cash.table.content:
        await _move(cash, "check")
    await cash.slash(cash.users[0], "poker close")
    while not any("wins!" in str(message.payload()) for message in field.channel.history()):
        await _move(tournament_table, "allin")


async def _move(table, command):
    if player := table.to_act:
        await table.slash(player, command)
    await asyncio.sleep(0.5)


def _tables_in(field):
    table = TableGroup(field.discord, field.channel, ())
    return [table] if table.live_tables else []


async def upgrade(release, folder):
    clone = folder / "railbird"
    run("git", "clone", ROOT, clone, cwd=folder)
    newest = run("git", "rev-parse", "HEAD", cwd=clone).strip()
    run("git", "checkout", release, cwd=clone)
    run(sys.executable, "-m", "venv", ".venv", cwd=clone)
    async with Discord.running() as discord, contextlib.AsyncExitStack() as at_the_end:
        bot = InstalledBot(discord, clone)
        bot.install()
        bot.write_settings()
        await bot.start()
        at_the_end.callback(bot.kill)
        async with asyncio.timeout(HANG_SECONDS):
            games = await start_games(discord)
        await bot.stop()
        before = bot.audit()
        expect(before["in_play"], "no chips were in play")

        run("git", "checkout", newest, cwd=clone)
        bot.install()
        await bot.start()
        async with asyncio.timeout(HANG_SECONDS):
            await finish_games(*games)
        await bot.stop()

    after = bot.audit()
    expect(after == before | {"in_wallets": before["issued"], "in_play": 0}, f"audit gave {after}")
    expect(not re.search("ERROR|Traceback", bot.log), bot.log)
    print(f"ok  {release}: both games finished, and all {after['issued']:,} chips are in wallets")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", nargs="?", default=FIRST_RELEASE)
    with TemporaryDirectory() as scratch:
        asyncio.run(upgrade(parser.parse_args().commit, Path(scratch)))

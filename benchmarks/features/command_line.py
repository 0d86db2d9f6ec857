"""Every verb, as a process of its own. Those that call Discord call the loopback server."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.features.big_server import TO_ERASE
from benchmarks.features.looking_up import odds_question
from benchmarks.features.stopwatch import Feature, Stopwatch
from bot.cli import main
from engine.variants import GAMES
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Discord

HELP = Feature("railbird --help")
_ROOT = Path(__file__).parents[2]


def features() -> set[str]:
    """The name of everything that the command line can do."""
    return {"railbird", HELP.name, *(f"railbird {verb}" for verb in main.commands)}


class Shell:
    """Runs `railbird` on one database, and times each verb."""

    def __init__(self, stopwatch: Stopwatch, database: Path) -> None:
        self._stopwatch = stopwatch
        self._database = database
        self._environ = os.environ | {
            "DATABASE_PATH": str(database),
            "DISCORD_TOKEN": "",
            "PYTHONDONTWRITEBYTECODE": "",  # An installed package has its bytecode.
            "PYTHONPATH": str(_ROOT),
        }

    def quick_verbs(self, rng: Random) -> None:
        self._run("--help")
        self._run()
        seed, game = str(rng.getrandbits(32)), rng.choice(list(GAMES))
        self._run("play", "--watch", "--seed", seed, "--game", game, case="ten hands")
        game, hands, board = odds_question(rng)
        self._run("odds", *hands, "--game", game, "--board", board)
        self._run("verify", "proof.json")
        with TemporaryDirectory() as folder, self._stopwatch.timing(Feature("railbird init")):
            self._python(["bot", "init"], DATABASE_PATH=str(Path(folder, "railbird.db")))

    async def slow_verbs(self) -> None:
        self._run("replay", "phh.phhs", case="an export")
        self._run("review", "phh.phhs", case="an export")
        self._run("audit")
        self._run("backup", "backup.db")
        self._run("restore", "backup.db")
        self._run("erase", str(TO_ERASE))
        async with Discord.running() as discord:
            launcher = ["tests.support.loopback.launcher", str(discord.port), "doctor"]
            with self._stopwatch.timing(Feature("railbird doctor")):
                await asyncio.to_thread(self._python, launcher, DISCORD_TOKEN=discord.token)
            with self._stopwatch.timing(Feature("railbird run", "until online")):
                async with BotProcess.running(discord, self._database):
                    pass

    def _run(self, *arguments: str, case: str = "") -> None:
        with self._stopwatch.timing(Feature(" ".join(["railbird", *arguments[:1]]), case)):
            self._python(["bot", *arguments])

    def _python(self, module_and_arguments: list[str], **settings: str) -> None:
        subprocess.run(
            [sys.executable, "-m", *module_and_arguments],
            cwd=self._database.parent,  # Away from any real .env file.
            env=self._environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
        )

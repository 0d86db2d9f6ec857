"""The hard player of an earlier commit, taken from git, so that changes can be played against it.

Only `engine/opponents` is taken. It runs on the present engine, and is given the present reads.
"""

import importlib
import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType

from benchmarks.matches.rivals import Player
from engine.actions import Action
from engine.opponents import Read
from engine.views import HandView

COMMIT = "8bc56d8"
_PACKAGE = "former_opponents"


def former_hard() -> Player:
    package = _package()

    def as_its_own(read: Read) -> object:
        habits = tuple(
            (kind, package.reads.Habit(habit.seen, habit.expected, habit.oversize))
            for kind, habit in read.habits
        )
        return package.Read(read.hands, habits)

    def play(view: HandView, reads: Mapping[int, Read], rng: Random) -> Action:
        its_reads = {position: as_its_own(read) for position, read in reads.items()}
        return package.decide(view, package.Profile("hard"), its_reads, rng).action

    return play


@cache
def _package() -> ModuleType:
    command = ["git", "archive", f"{COMMIT}:engine/opponents"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        sys.exit(f"This needs a clone with commit {COMMIT}. {archive.stderr.decode().strip()}")
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            for member in files:
                if member.isfile():
                    source = files.extractfile(member).read()
                    path = Path(folder, _PACKAGE, member.name)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(source.replace(b"engine.opponents", _PACKAGE.encode()))
        sys.path.append(folder)
        # It imports these on first use, by when the folder will have gone.
        for late in ("betting", "throwing"):
            importlib.import_module(f"{_PACKAGE}.{late}")
        sys.path.remove(folder)
    return sys.modules[_PACKAGE]

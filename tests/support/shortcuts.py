"""Spares a bot under test the costs that hundreds of tests would each pay again.

The same SQL, work and drawing are done, by the same code. The card room's own tests and those in
tests/system/wire take no shortcut, so they cover aiosqlite's threads and starting workers.
"""

import asyncio
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from types import SimpleNamespace

import aiosqlite

from cardroom.present import picture
from cardroom.runtime import worker

_pools = []
_pictures = {}


def run_sql_on_the_loop(monkeypatch):
    """A trip to aiosqlite's thread costs more than a test's small queries do."""

    async def execute(connection, function, *arguments, **named):
        if not connection._running or not connection._connection:
            raise ValueError("Connection closed")
        try:
            return function(*arguments, **named)
        finally:
            await asyncio.sleep(0)  # Other tasks still get their turn at every statement.

    monkeypatch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
    monkeypatch.setattr(aiosqlite.Connection, "_execute", execute)


def share_one_worker_process(monkeypatch):
    """Starting a process, and loading NumPy in it, costs more than most whole tests."""

    def borrow(count, spawning, start, _low_priority):
        if not _pools:
            _pools.append(ProcessPoolExecutor(count, spawning, start, (False,)))
        return SimpleNamespace(submit=_pools[0].submit, shutdown=lambda **_: None)

    monkeypatch.setattr(worker, "ProcessPoolExecutor", borrow)


def draw_each_picture_once(monkeypatch):
    """The same input always gives the same bytes, and most tests are dealt the same cards."""

    def remembered(draw, *arguments):
        key = (draw, pickle.dumps(arguments))
        if key not in _pictures:
            _pictures[key] = draw(*arguments)
        return _pictures[key]

    for name in ("cards_picture", "table_picture"):
        monkeypatch.setattr(picture, name, partial(remembered, getattr(picture, name)))

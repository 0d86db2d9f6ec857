"""Spares a bot under test the costs that hundreds of tests would each pay again.

The same SQL, work and drawing are done, by the same code. The card room's own tests and those in
tests/system/wire still cover aiosqlite's threads, starting workers and registering the translated
commands.
"""

import asyncio
import pickle
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import cache, partial
from types import SimpleNamespace

import aiosqlite
from discord import app_commands

from cardroom.language import LANGUAGES, current_language
from cardroom.present import picture
from cardroom.runtime import worker
from cardroom.store import database_file
from cogs.interactions.command_tree import CommandTree

_pools = []
_pictures = {}
_commands = []
_translated_commands = {}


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


def build_the_schema_once(monkeypatch):
    """A test's first database is a copy of a new one. Any other is migrated, and has its own id."""
    migrate = database_file.migrate

    def copy_or_migrate(connection):
        monkeypatch.setattr(database_file, "migrate", migrate)
        if connection.execute("PRAGMA user_version").fetchone() == (0,):
            _new_database(migrate).backup(connection)
        migrate(connection)

    monkeypatch.setattr(database_file, "migrate", copy_or_migrate)


@cache
def _new_database(migrate):
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    migrate(connection)
    return connection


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
        key = (draw, current_language(), pickle.dumps(arguments))
        if key not in _pictures:
            _pictures[key] = draw(*arguments)
        return _pictures[key]

    for name in ("cards_picture", "table_picture"):
        monkeypatch.setattr(picture, name, partial(remembered, getattr(picture, name)))


def describe_the_commands_once(monkeypatch):
    """Every bot has the same commands. Translating them costs more than the rest of its start."""

    async def sync(tree):
        if not _commands:
            _commands.extend(command.to_dict(tree) for command in tree.get_commands())
        await tree.client.http.bulk_upsert_global_commands(tree.client.application_id, _commands)

    monkeypatch.setattr(CommandTree, "sync", sync)


def translate_the_commands_once(monkeypatch):
    """For bots that register them in full. Each sends the translations that the first one made."""

    def remembering(translate):
        async def remembered(command, tree, translator):
            key = (command.qualified_name, *LANGUAGES.values())
            if key not in _translated_commands:
                _translated_commands[key] = await translate(command, tree, translator)
            return _translated_commands[key]

        return remembered

    for kind in (app_commands.Command, app_commands.Group):
        remembered = remembering(kind.get_translated_payload)
        monkeypatch.setattr(kind, "get_translated_payload", remembered)


def copy_json_directly(monkeypatch):
    """simcord copies each request and message, and `deepcopy` is slow to find that it is JSON."""
    monkeypatch.setattr("simcord.http.router.copy", SimpleNamespace(deepcopy=_copy_of))
    monkeypatch.setattr("simcord.components.deepcopy", _copy_of)
    monkeypatch.setattr("simcord.results.deepcopy", _copy_of)


def _copy_of(part):
    if part is None or isinstance(part, (str, int)):
        return part
    if type(part) is dict:
        return {key: _copy_of(value) for key, value in part.items()}
    if type(part) is list:
        return [_copy_of(item) for item in part]
    return deepcopy(part)

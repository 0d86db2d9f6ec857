import logging

import discord
import pytest
from click.testing import CliRunner

from bot import missing_database
from bot.cli import main
from bot.settings import Settings
from tests.support.login_server import LoginServer, unused_port
from tests.support.time_limits import without_time_limits


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Stands in for the user's own."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setattr(missing_database, "user_data_path", lambda *_, **__: folder)


@pytest.fixture
def login_server():
    with without_time_limits(), LoginServer() as login_server:
        yield login_server


@pytest.fixture
def database(tmp_path):
    """Where the `server` fixture keeps its database, too."""
    return tmp_path / "railbird.db"


@pytest.fixture
def setting_names():
    """Every name that the code looks up."""
    names = set()

    class Recorder(dict):
        def get(self, name, default=None):
            names.add(name)
            return default

    Settings.from_mapping(Recorder())
    return names


@pytest.fixture
def railbird(tmp_path, database, setting_names, monkeypatch, request):
    """Runs a command in a folder of its own. A traceback fails the test.

    Discord is the test's `login_server`, or else a loopback port where nothing listens.
    """
    monkeypatch.chdir(tmp_path)
    has_login_server = "login_server" in request.fixturenames
    url = (
        request.getfixturevalue("login_server").url
        if has_login_server
        else f"http://127.0.0.1:{unused_port()}"
    )

    def invoke(*arguments, **settings):
        environ = dict.fromkeys(setting_names) | {"DATABASE_PATH": str(database), **settings}
        with monkeypatch.context() as patch:
            patch.setattr(discord.http.Route, "BASE", url)
            return CliRunner(env=environ, catch_exceptions=False).invoke(main, map(str, arguments))

    yield invoke
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(logging.NOTSET)

"""`railbird run`: why it will not start, and how it stops."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import threading

import pytest

from bot import service
from cardroom.language import LANGUAGES, Language, languages
from cardroom.store import database as database_module
from cardroom.store import database_file
from tests.support.login_server import TOKEN
from tests.support.time_limits import HANG_SECONDS
from tests.support.unusable_databases import SPOILERS, execute, spoil

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture
def refusal(railbird):
    def run(**settings):
        settings = {"DISCORD_TOKEN": TOKEN, **settings}
        threads = set(threading.enumerate())
        result = railbird("run", **settings)
        assert result.exit_code == 1
        assert settings["DISCORD_TOKEN"] not in result.output
        assert_threads_end(threads)
        (sentence,) = result.stderr.splitlines()
        return sentence

    return run


def assert_threads_end(before):
    """One that is left running would keep the process alive."""
    for thread in set(threading.enumerate()) - before:
        if not thread.daemon:
            thread.join(HANG_SECONDS)
            assert not thread.is_alive()


def test_without_a_token_it_says_how_to_get_one(railbird, tmp_path):
    result = railbird("run")
    assert result.exit_code == 1
    assert "DISCORD_TOKEN is not set" in result.stderr
    assert "Reset Token" in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("token", ["your-token", f"Bot {TOKEN}", f"“{TOKEN}”", f"{TOKEN}\nx"])
def test_a_malformed_token_is_never_sent(refusal, login_server, token):
    assert "DISCORD_TOKEN is not a bot token" in refusal(DISCORD_TOKEN=token)
    assert login_server.requests == []


def test_a_wrong_token(refusal, login_server):
    assert "Discord did not accept DISCORD_TOKEN" in refusal(DISCORD_TOKEN="not.this.one")


def test_no_network(refusal):
    assert "Discord cannot be reached" in refusal()


@pytest.mark.parametrize(
    ("step", "failure", "words"),
    [
        ("login", 503, "Discord answered with an error (HTTP 503"),
        ("shards", 503, "Discord cannot be reached"),
        ("gateway", 4004, "Discord did not accept DISCORD_TOKEN"),
        ("gateway", 4013, "Discord closed the connection (code 4013)"),
    ],
)
def test_a_failure_at_each_step_of_logging_in(refusal, login_server, step, failure, words):
    login_server.failures[step] = failure
    assert words in refusal()


def test_a_second_bot_on_the_same_database(refusal, database, login_server):
    with database_file.exclusively(database):
        assert "already running" in refusal()
    assert login_server.requests == []


@pytest.mark.parametrize("bytes_left", [None, 0, 1_000])
def test_a_missing_or_damaged_catalogue(
    refusal, railbird, login_server, tmp_path, monkeypatch, bytes_left
):
    folder = shutil.copytree(languages.CATALOGUES, tmp_path / "catalogues")
    if bytes_left is not None:
        (folder / "it.mo").write_bytes((folder / "es.mo").read_bytes()[:bytes_left])
    monkeypatch.setattr(languages, "CATALOGUES", folder)
    monkeypatch.setitem(LANGUAGES, "it", Language("it", "Italiano", "it"))
    sentence = refusal()
    assert "it.mo are missing or cannot be read" in sentence
    assert "install Railbird again" in sentence
    assert sentence.removeprefix("Error: ") in railbird("doctor").output
    assert login_server.requests == []


@pytest.mark.parametrize("how", SPOILERS)
def test_an_unusable_database_is_refused_and_left_as_it_is(refusal, database, how):
    words = spoil(database, how)
    before = database.is_file() and database.read_bytes()
    assert words in refusal()
    assert before == (database.is_file() and database.read_bytes())


def test_damage_that_shows_only_when_games_are_resumed(refusal, database, login_server):
    database_file.prepare(database)
    execute(database, "DROP TABLE games")
    assert "cannot be used: no such table" in refusal()


def test_a_database_path_that_cannot_be_made(refusal, tmp_path):
    (tmp_path / "notes").touch()
    assert "cannot be written" in refusal(DATABASE_PATH=str(tmp_path / "notes" / "railbird.db"))


def test_metrics_on_a_port_that_is_taken(refusal, login_server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"METRICS_PORT {port} cannot be used" in refusal(METRICS_PORT=str(port))


@pytest.mark.parametrize(
    ("module", "function"),
    [(service, "log_to_stderr"), (database_file, "migrations"), (database_module, "Connection")],
    ids=["before the database", "while it is prepared", "while it is opened"],
)
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_early_in_start_up(
    railbird, database, login_server, monkeypatch, module, function, number
):
    original = getattr(module, function)

    def signalled(*arguments):
        signal.raise_signal(number)
        return original(*arguments)

    threads = set(threading.enumerate())
    with monkeypatch.context() as patch:
        patch.setattr(module, function, signalled)
        result = railbird("run", DISCORD_TOKEN=TOKEN)

    assert (result.exit_code, result.output) == (0, "")
    assert_threads_end(threads)
    assert [part for part in database_file.parts(database) if part.exists()] == [database]
    assert database_file.format_of(database) == len(database_file.migrations())


@posix
@pytest.mark.parametrize(
    ("step", "number"),
    [
        ("login", signal.SIGINT),
        ("commands", signal.SIGTERM),
        ("gateway", signal.SIGINT),
        (None, signal.SIGTERM),
    ],
)
def test_a_signal_to_the_real_process_while_it_waits_for_discord(
    login_server, database, step, number
):
    login_server.stall_at = step
    launcher = (
        f"import discord, bot.cli; discord.http.Route.BASE = {login_server.url!r}; bot.cli.main()"
    )
    settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": str(database), "LOG_LEVEL": "DEBUG"}
    with subprocess.Popen(
        [sys.executable, "-c", launcher, "run"],
        cwd=database.parent,
        env=os.environ | settings,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert login_server.stalled.wait(HANG_SECONDS)
            process.send_signal(number)
            _, log = process.communicate(timeout=HANG_SECONDS)
        finally:
            process.kill()

    assert process.returncode == 0
    assert {line.split()[2] for line in log.splitlines()} <= {"DEBUG", "INFO"}
    assert "Stopped." in log.splitlines()[-1]
    assert TOKEN not in log
    assert [part for part in database_file.parts(database) if part.exists()] == [database]

"""The checks of `railbird doctor`. They change nothing, and work while the bot runs.

A check takes the settings, and either returns a sentence about what it found or raises one.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Literal, NamedTuple

import discord

from bot import login, metrics
from bot.catalogues import check_catalogues
from bot.errors import BadSetting, BrokenInstall, DiscordUnavailable
from bot.missing_database import check_not_missing
from bot.settings import HOUR_SECONDS, Settings
from cardroom.errors import UnusableDatabase
from cardroom.games import snapshots
from cardroom.store import database_file
from cardroom.store.audit import audit, snapshots_in_progress
from cogs.api.permissions import invite_link
from engine.errors import BrokenInvariant

LOGIN_SECONDS = 8
_PUBLIC_WITHOUT_POLICY = (
    "Anyone can add this bot to a server, and it links to no privacy policy. Set "
    "PRIVACY_POLICY_URL, or turn off Public Bot on the application's Bot page."
)


class Finding(NamedTuple):
    """What one check found. A note is something to see to, which does not stop the bot."""

    subject: str
    verdict: Literal["ok", "note", "FAIL"]
    text: str


class _Unhealthy(Exception):
    """A check has failed. The message says how."""


_PROBLEMS = (_Unhealthy, BadSetting, UnusableDatabase, DiscordUnavailable)


def examine(settings: Settings) -> Iterator[Finding]:
    """Run the checks in turn. The ledger and the games are checked only in a usable database."""
    yield _run("Settings", _check_settings, settings)
    try:
        check_catalogues()
    except BrokenInstall as problem:
        yield Finding("Install", "FAIL", str(problem))
    database = _run("Database", _check_database, settings)
    yield database
    usable = database.verdict == "ok"
    if usable and database_file.format_of(settings.database_path):
        yield _run("Ledger", _check_ledger, settings)
        yield _run("Games", _check_games, settings)
    check_backups = _check_backups if usable else _check_backup_plan
    yield _run("Backups", check_backups, settings)
    yield from _examine_application(settings)


def _run(subject: str, check: Callable[[Settings], str], settings: Settings) -> Finding:
    try:
        return Finding(subject, "ok", check(settings))
    except _PROBLEMS as problem:
        return Finding(subject, "FAIL", str(problem))


def _check_settings(settings: Settings) -> str:
    served = "off"
    if settings.metrics_port:
        served = f"at http://{metrics.HOST}:{settings.metrics_port}/metrics"
    return f"Logging at {logging.getLevelName(settings.log_level)}, with metrics {served}."


def _check_database(settings: Settings) -> str:
    path = settings.database_path
    check_not_missing(settings)
    version = database_file.format_of(path)
    database_file.check_writable(path.parent)
    if not version:
        return f"There is none at {path} yet. The first run creates it."
    database_file.check_integrity(path)
    upgrade = " The next run upgrades it." if version < len(database_file.migrations()) else ""
    return f"{path} is intact ({path.stat().st_size / 1e6:,.1f} MB).{upgrade}"


def _check_ledger(settings: Settings) -> str:
    result = audit(settings.database_path)
    if not result.balanced:
        raise _Unhealthy(f"{result.summary} {'; '.join(result.faults)}.")
    return result.summary


def _check_games(settings: Settings) -> str:
    stored = snapshots_in_progress(settings.database_path)
    lost = [str(game) for game, snapshot in stored.items() if not _can_resume(snapshot)]
    if lost:
        raise _Unhealthy(
            f"{len(lost):,} of {len(stored):,} in progress cannot be read (game {', '.join(lost)})."
            " The next start voids the hand in play there, and sends the chips home."
        )
    return f"{len(stored):,} in progress, and none unreadable."


def _can_resume(snapshot: bytes) -> bool:
    try:
        snapshots.decode_game(snapshot).check()
    except (snapshots.UnreadableSnapshot, BrokenInvariant, LookupError):
        return False
    return True


def _check_backup_plan(settings: Settings) -> str:
    backups = settings.backups
    if not backups.keep:
        return "Automatic backups are off."
    database_file.check_writable(backups.folder)
    hours = backups.every_seconds / HOUR_SECONDS
    return f"One every {hours:g} h, keeping {backups.keep:,}, in {backups.folder}."


def _check_backups(settings: Settings) -> str:
    """The plan for backups, and what has come of it.

    Only a usable database can say which backups are its own.
    """
    backups = settings.backups
    sentences = [_check_backup_plan(settings)]
    taken = backups.taken()
    if taken:
        moment = datetime.fromtimestamp(max(taken.values()), UTC)
        sentences.append(f"The latest is from {moment:%Y-%m-%d %H:%M} UTC.")
    elif backups.keep:
        sentences.append("None has been taken yet.")
    if others := len(backups.found()) - len(taken):
        sentences.append(f"Unreadable or another database's, and so never deleted: {others:,}.")
    return " ".join(sentences)


def _examine_application(settings: Settings) -> Iterator[Finding]:
    """Check the token, and then what Discord says of the application that it belongs to."""
    login.silence_voice_warnings()
    try:
        token = login.checked_token(settings.token)
        with login.explaining_failures():
            name, application = asyncio.run(_log_in(token))
    except _PROBLEMS as problem:
        yield Finding("Token", "FAIL", str(problem))
        return
    invite = invite_link(application.id)
    yield Finding("Token", "ok", f"Discord accepts it, as {name}. Invite the bot with {invite}")
    if settings.privacy_policy_url:
        yield Finding("Privacy", "ok", f"/help and /settings link to {settings.privacy_policy_url}")
    elif application.bot_public:
        yield Finding("Privacy", "note", _PUBLIC_WITHOUT_POLICY)


async def _log_in(token: str) -> tuple[str, discord.AppInfo]:
    """Try the token, without opening the gateway, so that a running bot is not disturbed."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await asyncio.wait_for(client.login(token), LOGIN_SECONDS)
    assert client.application is not None
    if client.application.interactions_endpoint_url:
        raise _Unhealthy(
            "The application has an Interactions Endpoint URL, so no command would reach the bot. "
            "Clear it on the General Information page."
        )
    return str(client.user), client.application

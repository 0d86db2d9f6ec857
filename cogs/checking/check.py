"""One check, from the command to its report."""

import asyncio
import contextlib
import platform
import sqlite3
from collections.abc import Awaitable
from importlib import metadata

import discord

from cardroom.language import tr
from cardroom.present import quantities
from cogs.api.errors import SEND_FAILURES
from cogs.checking.findings import Findings, TimeIsUp
from cogs.checking.leftovers import Leftovers
from cogs.checking.requests import Requests
from cogs.checking.trials import Trials
from cogs.interactions.context import MemberContext
from cogs.messages.check import Item, Verdict, report_post
from engine.phrases import translatable

TRIAL_SECONDS = 20
CLEAN_UP_SECONDS = 5
SLOW_SECONDS = 1
"""With a longer round trip, a tap and its answer may not fit in Discord's three seconds."""
_NOT_CLEARED = translatable("Something of mine may be left. If it is there in a minute, delete it.")


async def run_check(ctx: MemberContext) -> None:
    """Try everything, clean up, and answer with the report."""
    longest = quantities.seconds(TRIAL_SECONDS + CLEAN_UP_SECONDS)
    # Translators: the bot is testing itself. {duration} is such as "25 seconds".
    checking = tr("Checking. This takes {duration} at most.", duration=longest)
    answer = await ctx.reply.private(checking)
    assert answer.token is not None
    findings = Findings()
    leftovers = Leftovers(ctx.publishers.tasks)
    requests = Requests(ctx, leftovers)
    trials = Trials(ctx, findings, requests, leftovers)
    await _wait_for_trials(
        ctx,
        trials.permissions(),
        trials.public_messages(),
        trials.private_message(answer.token),
        trials.dm(),
        trials.thread(),
    )
    findings.time_is_up = True
    if requests.seconds_taken:
        _judge_round_trip(findings, min(requests.seconds_taken))  # Others may include a 429.
    if await leftovers.clear(CLEAN_UP_SECONDS):
        findings.note(Item.CLEAN_UP, Verdict.FINE)
    else:
        findings.note(Item.CLEAN_UP, Verdict.PROBLEM, tr(_NOT_CLEARED))
    report = report_post(findings.by_item, _setup(ctx.interaction))
    try:
        await answer.token.edit(answer.follow_up, report.to_edit(ctx.cardroom.generation))
    except SEND_FAILURES:  # Editing may be the very thing that fails.
        await ctx.reply.private(report)


async def _wait_for_trials(ctx: MemberContext, *trials: Awaitable[None]) -> None:
    async def run(trial: Awaitable[None]) -> None:
        with contextlib.suppress(TimeIsUp):
            await trial

    running = [asyncio.create_task(run(trial)) for trial in trials]
    for task in running:
        ctx.publishers.tasks.adopt(task)
    await asyncio.wait(running, timeout=TRIAL_SECONDS)


def _judge_round_trip(findings: Findings, seconds: float) -> None:
    taken = tr("{milliseconds} ms", milliseconds=round(seconds * 1000))
    if seconds <= SLOW_SECONDS:
        findings.note(Item.ROUND_TRIP, Verdict.FINE, taken)
    else:
        # Translators: {delay} is such as "1,200 ms".
        advice = tr("At {delay}, taps may fail. Host me on a quicker connection.", delay=taken)
        findings.note(Item.ROUND_TRIP, Verdict.PROBLEM, advice)


def _setup(interaction: discord.Interaction) -> list[str]:
    """What a bug report needs to know of the bot and the channel, which identifies neither.

    It is for the bot's makers, and so stays in English.
    """
    kind = interaction.channel.type.name if interaction.channel else "unknown"
    return [
        f"Railbird {metadata.version('railbird')}",  # English
        f"discord.py {discord.__version__}",  # English
        f"Python {platform.python_version()}",  # English
        f"SQLite {sqlite3.sqlite_version}",
        platform.system(),
        f"{kind.replace('_', ' ')} channel",  # English
    ]

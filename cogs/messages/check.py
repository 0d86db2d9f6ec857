"""The messages of `/poker-admin check`: those that it tries Discord with, and its report."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from cardroom.language import LANGUAGES, speaking, tr, tr_as, tr_plural
from cardroom.present.markup import labelled
from cogs.messages.limits import MOST_CHARACTERS, clipped
from cogs.messages.post import Embed, Post, first_that_fits
from engine.phrases import translatable

TRIAL_TEXT = translatable(
    "An admin is checking that I work here. This message will go in a moment."
)
# Translators: names the thread in which the bot tests itself.
THREAD_NAME = translatable("Poker check")
_DETAIL_LENGTHS = (MOST_CHARACTERS, 160, 120, 80, 40)


class Item(Enum):
    """The things that the check tries, by their names in its report."""

    PERMISSIONS = translatable("Permissions")
    # Translators: the bot tests posting a message.
    POST = translatable("Posting")
    # Translators: the bot tests editing a message.
    EDIT = translatable("Editing")
    # Translators: the bot tests whether Discord tells it that its message was edited.
    ECHO = translatable("Hearing of the edit")
    PICTURE = translatable("A picture")
    NEW_PICTURE = translatable("Replacing the picture")
    EMBED = translatable("An embed")
    # Translators: one in a channel that only its reader can see, unlike a DM.
    FOLLOW_UP = translatable("A private message")
    FOLLOW_UP_EDIT = translatable("Editing it privately")
    DM = translatable("A DM")
    THREAD = translatable("A thread")
    # Translators: the time that Discord takes to answer a request.
    ROUND_TRIP = translatable("Round trip")
    # Translators: the bot deletes its test messages.
    CLEAN_UP = translatable("Cleaning up")


class Verdict(Enum):
    """How an item went, by its mark in the report. The worst comes first."""

    PROBLEM = "❌"
    NOT_TRIED = "⬜"
    FINE = "✅"


class Finding(NamedTuple):
    """What came of one item."""

    verdict: Verdict
    detail: str = ""
    """For a problem, what to change. It has no id or name, and none of an error's own text."""


def trial_post() -> Post:
    """A message that is sent only to see whether it can be, and so notifies nobody."""
    return Post(tr(TRIAL_TEXT), silent=True)


def edited_post() -> Post:
    edited = tr("I can edit it.")
    return Post(f"{tr(TRIAL_TEXT)} {edited}")


def embed_post() -> Post:
    return trial_post()._replace(embed=Embed(tr(THREAD_NAME), tr(Item.EMBED.value)))


@cache
def in_every_language(message: str) -> frozenset[str]:
    """Each way that a check may have put this, since a server's language can change."""
    wordings = set()
    for language in LANGUAGES.values():
        with speaking(language):
            wordings.add(tr(message))
    return frozenset(wordings)


def report_post(findings: Mapping[Item, Finding], setup: Sequence[str]) -> Post:
    """The report, with problems first. It is text, since a phone cannot copy an embed whole."""
    return Post(first_that_fits(_report(findings, setup, longest) for longest in _DETAIL_LENGTHS))


def _report(
    findings: Mapping[Item, Finding], setup: Sequence[str], longest_detail: int
) -> list[str]:
    lines = [f"**{_headline(findings)}**"]
    for verdict in Verdict:
        lines += [
            _line(item, verdict, clipped(findings[item].detail, longest_detail))
            for item in Item
            if findings[item].verdict is verdict
        ]
    return [*lines, f"-# {', '.join(setup)}"]


def _headline(findings: Mapping[Item, Finding]) -> str:
    problems = sum(finding.verdict is Verdict.PROBLEM for finding in findings.values())
    if not problems:
        # Translators: the check is the bot's test of itself, and not the poker move.
        return tr("The check found no problem")
    return tr_plural(
        "The check found {count} problem", "The check found {count} problems", problems
    )


def _line(item: Item, verdict: Verdict, detail: str) -> str:
    name = tr(item.value)
    if verdict is Verdict.PROBLEM:
        return f"{verdict.value} {labelled(f'**{name}**', detail)}\n"
    if verdict is Verdict.NOT_TRIED:
        # Translators: follows the name of a test, as in "A thread: not tried".
        detail = detail or tr_as("self-test", "not tried")
    return f"{verdict.value} {labelled(name, detail) if detail else name}"

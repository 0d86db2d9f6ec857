"""The record of what a server's admins have done, in words."""

import re
from collections.abc import Sequence
from itertools import groupby

from cardroom.present.markup import Markup, one_line
from cardroom.present.screen import Screen
from cardroom.store.admin_log import AdminAction, Change, LogPage, Search

_PLACEHOLDER = re.compile(r"\{(player|tournament)\}")
_REWORDED = {
    "took off the leaderboards": "took {player} off the leaderboards",
    "put back on the leaderboards": "put {player} back on the leaderboards",
}
"""Release 0.1.0 always put the player last, where these read badly."""
_LETTERS_FOR_VALUES = 600
"""Shared by an entry's old and new values, so that any one entry fits in a message."""


def admin_log_screen(page: LogPage, markup: Markup) -> Screen:
    """A page of the record, with its newest entry first."""
    lines = _scope(page.search, markup)
    newest_first = [page.entries[entry_id] for entry_id in sorted(page.entries, reverse=True)]
    for _, in_one_minute in groupby(newest_first, key=lambda entry: entry.at // 60):
        entries = list(in_one_minute)
        lines.append(markup.aside(markup.date(entries[0].at)))
        for entry in entries:
            lines += [_deed(entry, markup), *change_lines(entry.changes, markup)]
    if not page.entries:
        lines.append("Nothing is recorded." if lines else "No admin has changed anything yet.")
    return Screen("Admin actions, newest first", lines)


def _scope(search: Search, markup: Markup) -> list[str]:
    lines = []
    if search.admin:
        lines.append(f"Done by {markup.bold(markup.name(search.admin))}")
    if search.player:
        lines.append(f"Done to {markup.bold(markup.name(search.player))}")
    return lines


def _deed(entry: AdminAction, markup: Markup) -> str:
    action = _REWORDED.get(entry.action, entry.action)
    if entry.subject and "{player}" not in action:
        action += " {player}"
    names = {
        "player": markup.name(entry.subject or 0),
        "tournament": markup.quote(one_line(entry.tournament)),
    }
    deed = _PLACEHOLDER.sub(lambda placeholder: names[placeholder[1]], action)
    return f"{markup.name(entry.admin)} {deed}"


def change_lines(changes: Sequence[Change], markup: Markup) -> list[str]:
    """A line for each change, from what to what."""
    longest = _longest_value(changes)

    def shown(value: str, change: Change) -> str:
        if change.marked_up:
            return value
        text = one_line(value)
        if len(text) > longest:
            text = text[: longest - 1] + "…"
        return markup.quote(text)

    return [
        f"• {change.what}: {shown(change.before, change)} → {shown(change.after, change)}"
        for change in changes
    ]


def _longest_value(changes: Sequence[Change]) -> int:
    """How long a value may be, if the short ones are whole and the rest share what is left."""
    lengths = sorted(len(value) for change in changes for value in (change.before, change.after))
    letters = _LETTERS_FOR_VALUES
    for done, length in enumerate(lengths):
        share = letters // (len(lengths) - done)
        if length > share:
            return share
        letters -= length
    return _LETTERS_FOR_VALUES

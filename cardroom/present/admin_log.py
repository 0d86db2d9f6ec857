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
_LONGEST_VALUE = 250


def admin_log_screen(page: LogPage, markup: Markup, most: int) -> Screen:
    """A page of the record, the newest entry first, with up to `most` changes under each."""
    lines = _scope(page.search, markup)
    newest_first = [page.entries[entry_id] for entry_id in sorted(page.entries, reverse=True)]
    for _, in_one_minute in groupby(newest_first, key=lambda entry: entry.at // 60):
        entries = list(in_one_minute)
        lines.append(markup.aside(markup.date(entries[0].at)))
        for entry in entries:
            lines += [_deed(entry, markup), *_some_changes(entry.changes, markup, most)]
    if not page.entries:
        lines.append("Nothing is recorded." if lines else "No admin has changed anything yet.")
    return Screen("Admin actions, newest first", lines)


def change_lines(changes: Sequence[Change], markup: Markup) -> list[str]:
    """A line for each change, from what to what."""
    lines = []
    for change in changes:
        before = _value(change.before, change, markup)
        after = _value(change.after, change, markup)
        lines.append(f"• {change.what}: {before} → {after}")
    return lines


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


def _some_changes(changes: Sequence[Change], markup: Markup, most: int) -> list[str]:
    lines = change_lines(changes[:most], markup)
    if len(changes) > most:
        lines.append(f"• And {len(changes) - most} more")
    return lines


def _value(value: str, change: Change, markup: Markup) -> str:
    if change.marked_up:
        return value
    text = one_line(value)
    if len(text) > _LONGEST_VALUE:
        text = text[: _LONGEST_VALUE - 1] + "…"
    return markup.quote(text)

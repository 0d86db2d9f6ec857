"""The record of what a server's admins have done, in words."""

from collections.abc import Mapping
from itertools import groupby

from cardroom.language import tr, tr_plural
from cardroom.present import quantities
from cardroom.present.admin_changes import change_lines
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen
from cardroom.present.tournament.phrases import plain_title
from cardroom.store.admin_log import AdminAction, LogPage, Search
from cardroom.store.deeds import Deed, Kind
from engine.phrases import translatable

_SENTENCES: Mapping[Kind, str] = {
    "settings": translatable("{admin} changed the settings"),
    "new-season": translatable("{admin} started a new season"),
    # Translators: {chips} is such as "500 chips".
    "give-chips": translatable("{admin} gave {chips} to {player}"),
    # Translators: {chips} is such as "500 chips".
    "take-chips": translatable("{admin} took {chips} from {player}"),
    "ban": translatable("{admin} banned {player}"),
    "unban": translatable("{admin} lifted the ban on {player}"),
    "rank": translatable("{admin} put {player} back on the leaderboards"),
    "unrank": translatable("{admin} took {player} off the leaderboards"),
    # Translators: to strike results is to take them off the leaderboards, as after cheating.
    "strike-player": translatable("{admin} struck the results of {player}"),
    # Translators: it was the results of {player} that had been struck.
    "unstrike-player": translatable("{admin} undid a strike of {player}"),
    # Translators: {tournament} is a title, such as "Friday Night #3".
    "strike-tournament": translatable("{admin} struck the results of {tournament}"),
    "unstrike-tournament": translatable("{admin} undid a strike of {tournament}"),
    # Translators: {hand} is a hand's number, such as "#412". {channel} is such as "#poker".
    "void-hand": translatable("{admin} voided hand {hand} in {channel}"),
    # Translators: its settings were changed, such as the blinds.
    "edit-table": translatable("{admin} changed the table in {channel}"),
    "pause-table": translatable("{admin} paused the table in {channel}"),
    "resume-table": translatable("{admin} resumed the table in {channel}"),
    "close-table": translatable("{admin} closed the table in {channel}"),
    # Translators: {player} became its host.
    "hand-over-table": translatable("{admin} handed the table in {channel} to {player}"),
    "kick-from-table": translatable("{admin} kicked {player} from the table in {channel}"),
    "invite-to-table": translatable("{admin} invited {player} to the table in {channel}"),
    "make-table-private": translatable("{admin} made the table in {channel} invitation-only"),
    "make-table-public": translatable("{admin} opened the table in {channel} to all"),
    # Translators: to call one is to announce it for the next hand, not to match a bet.
    "call-bomb-pot": translatable("{admin} called a bomb pot at the table in {channel}"),
    "call-off-bomb-pot": translatable("{admin} called off a bomb pot at the table in {channel}"),
    # Translators: they organised a tournament that counts for the league.
    "league-tournament": translatable("{admin} put on {tournament} for the league, in {channel}"),
    "edit-tournament": translatable("{admin} edited {tournament}"),
    "start-tournament": translatable("{admin} asked to start {tournament}"),
    "pause-tournament": translatable("{admin} paused {tournament}"),
    "resume-tournament": translatable("{admin} resumed {tournament}"),
    "cancel-tournament": translatable("{admin} asked to cancel {tournament} in {channel}"),
    "kick-from-tournament": translatable("{admin} kicked {player} from {tournament}"),
    "readmit-to-tournament": translatable("{admin} let {player} back into {tournament}"),
}
_REWORDED = {
    "took off the leaderboards": "took {player} off the leaderboards",  # English
    "put back on the leaderboards": "put {player} back on the leaderboards",  # English
}
"""Release 0.1.0 always put the player last, where these read badly."""


def admin_log_screen(page: LogPage, markup: Markup, most: int) -> Screen:
    """A page of the record, the newest entry first, with up to `most` changes under each."""
    lines = _scope(page.search, markup)
    newest_first = [page.entries[entry_id] for entry_id in sorted(page.entries, reverse=True)]
    for _, in_one_minute in groupby(newest_first, key=lambda entry: entry.at // 60):
        entries = list(in_one_minute)
        lines.append(markup.aside(markup.date(entries[0].at)))
        for entry in entries:
            lines += _entry_lines(entry, markup, most)
    if not page.entries:
        nothing = tr("Nothing is recorded.") if lines else tr("No admin has changed anything yet.")
        lines.append(nothing)
    return Screen(tr("Admin actions, newest first"), lines)


def _scope(search: Search, markup: Markup) -> list[str]:
    lines = []
    if search.admin:
        # Translators: heads a list of what this admin has done.
        lines.append(tr("Done by {admin}", admin=markup.bold(markup.name(search.admin))))
    if search.player:
        # Translators: heads a list of what admins have done to this player.
        lines.append(tr("Done to {player}", player=markup.bold(markup.name(search.player))))
    return lines


def _entry_lines(entry: AdminAction, markup: Markup, most: int) -> list[str]:
    admin = markup.name(entry.admin)
    player = markup.name(entry.subject) if entry.subject else ""
    if isinstance(entry.deed, str):
        return [_stored_sentence(entry.deed, admin, player)]
    changes = change_lines(entry.deed.changes, markup)
    if len(changes) > most:
        # Translators: ends a list of changes that was cut short.
        rest = tr_plural("And {count} more", "And {count} more", len(changes) - most)
        changes[most:] = [f"• {rest}"]
    return [_sentence(entry.deed, admin, player, markup), *changes]


def _sentence(deed: Deed, admin: str, player: str, markup: Markup) -> str:
    return tr(
        _SENTENCES[deed.kind],
        admin=admin,
        player=player,
        channel=markup.channel(deed.channel),
        tournament=plain_title(deed.tournament, markup) if deed.tournament else "",
        hand=deed.hand,
        chips=quantities.chips(deed.chips),
    )


def _stored_sentence(words: str, admin: str, player: str) -> str:
    """An entry that was stored in English, as the words between its admin and its player."""
    words = _REWORDED.get(words, words)
    if player and "{player}" not in words:
        words += " {player}"
    return f"{admin} {words.replace('{player}', player)}"

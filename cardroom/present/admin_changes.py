"""What an admin's deed changed, from what to what."""

from collections.abc import Iterable, Mapping, Sequence

from cardroom.language import number, tr, tr_as, tr_plural
from cardroom.present import changes as table_changes
from cardroom.present.markup import Markup
from cardroom.present.server_settings import settings_in_words
from cardroom.present.setting_values import change_text, yes_or_no
from cardroom.present.tournament import changes as tournament_changes
from cardroom.store.deeds import (
    Change,
    Figure,
    FigureChange,
    SeriesEnded,
    SettingsChange,
    TableChange,
    TournamentChange,
)
from cardroom.store.servers import ServerSettings
from engine.phrases import translatable

_FIGURES: Mapping[Figure, str] = {
    "wallet": translatable("Wallet"),
    "season": translatable("Season"),
    "winnings": translatable("Winnings"),
    # Translators: how many hands were played at cash tables.
    "cash-hands": translatable("Cash hands"),
    "tournament-results": translatable("Tournament results"),
    "points": translatable("Season points"),
}


def change_lines(changes: Iterable[Change], markup: Markup) -> list[str]:
    """A line for each thing that differs."""
    return [line for change in changes for line in _lines(change, markup)]


def _lines(change: Change, markup: Markup) -> list[str]:
    match change:
        case FigureChange(figure, before, after):
            return [_line(tr(_FIGURES[figure]), number(before), number(after))]
        case SettingsChange(before, after):
            return _settings_lines(before, after, markup)
        case TableChange(before, after):
            return [_line(*term) for term in table_changes.differences(before, after)]
        case TournamentChange():
            return _tournament_lines(change, markup)
        case SeriesEnded():
            return [_line(tr("Every week"), yes_or_no(yes=True), yes_or_no(yes=False))]


def _line(what: str, before: str, after: str) -> str:
    return f"• {change_text(what, before, after)}"


def _tournament_lines(change: TournamentChange, markup: Markup) -> list[str]:
    this_week = tournament_changes.differences(change.this_week, markup)
    lines = [_line(tr(name), *values) for name, values in this_week.items()]
    later = change.later_weeks
    if later is None:
        return lines
    if tournament_changes.goes_alike(change.this_week, later, markup):
        # Translators: of an edit to a weekly tournament.
        alike = tr("Later weeks get the same change")
        return [*lines, f"• {alike}"]
    for name, values in tournament_changes.differences(later, markup).items():
        # Translators: {setting} is a label, such as "Buy-in". Its old and new values follow.
        lines.append(_line(tr("{setting}, from next week", setting=tr(name)), *values))
    return lines


def _settings_lines(before: ServerSettings, after: ServerSettings, markup: Markup) -> list[str]:
    old = settings_in_words(before, markup)
    new = settings_in_words(after, markup)
    lines = [
        _line(new[field].label, old[field].value, new[field].value)
        for field in new
        if old[field] != new[field]
    ]
    if before.channels != after.channels:
        lines.append(_channels_line(before.channels, after.channels, markup))
    return lines


def _channels_line(before: Sequence[int], after: Sequence[int], markup: Markup) -> str:
    """Channels that are in both lists are only counted, as two full lists would not fit a page."""
    kept = set(before) & set(after)

    def in_words(channels: Sequence[int]) -> str:
        words = [markup.channel(channel) for channel in channels if channel not in kept]
        if kept:
            # Translators: how many channels stayed on a list, as in "3 listed + #poker".
            words.insert(0, tr_plural("{count} listed", "{count} listed", len(kept)))
        # Translators: where games are allowed, as in "Channels: all".
        return " + ".join(words) or tr_as("channels", "all")

    return _line(tr("Channels"), in_words(before), in_words(after))

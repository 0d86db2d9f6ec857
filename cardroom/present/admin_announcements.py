"""What a channel is told that an admin has done. Each takes the admin's name, ready to show."""

from collections.abc import Collection

from babel.dates import format_date, format_time

from cardroom.language import current_language, tr
from cardroom.present import quantities
from cardroom.present.markup import Markup
from cardroom.present.server_settings import settings_in_words
from cardroom.present.tournament.seasons import champion_text
from cardroom.store.seasons import PastSeason
from cardroom.store.servers import ServerSettings
from cardroom.time_zones import is_fixed_offset, local_time


def chips_adjusted(admin: str, player: str, change: int) -> str:
    chips = quantities.chips(abs(change))
    if change > 0:
        # Translators: {chips} is such as "500 chips".
        return tr(
            "Admin {admin} gave {chips} to {player}.", admin=admin, chips=chips, player=player
        )
    # Translators: {chips} is such as "500 chips".
    return tr("Admin {admin} took {chips} from {player}.", admin=admin, chips=chips, player=player)


def banned(admin: str, player: str) -> str:
    return tr(
        "Admin {admin} banned {player}, from the end of any hand in play.",
        admin=admin,
        player=player,
    )


def hand_voided(admin: str) -> str:
    return tr("Admin {admin} voided the hand. Every stack is as it was before it.", admin=admin)


def table_closed(admin: str, channel: str) -> str:
    return tr(
        "Admin {admin} closed the table in {channel}. Anyone seated is cashed out.",
        admin=admin,
        channel=channel,
    )


def season_started(admin: str, ended: PastSeason, markup: Markup) -> str:
    started = tr("Admin {admin} started season {number}.", admin=admin, number=ended.number + 1)
    return f"{started}\n{champion_text(ended, markup)}"


def settings_changed(
    admin: str, settings: ServerSettings, fields: Collection[str], now: float, markup: Markup
) -> str:
    """The new value of each of these `fields`."""
    words = settings_in_words(settings, markup)
    # Translators: a list of settings follows.
    lines = [tr("Admin {admin} changed the settings:", admin=admin)]
    lines += [f"• {words[field].line}" for field in fields]
    if "time_zone" in fields:
        lines.append(_time_there(settings.time_zone, now, markup))
    return "\n".join(lines)


def _time_there(zone: str, now: float, markup: Markup) -> str:
    """The time in a zone, by which an admin can tell that it is the one that they meant."""
    there = local_time(now, zone)
    locale = current_language().locale
    # Translators: as in "In Europe/Paris it is now 20:15 on Friday". {weekday} has only its
    # dictionary form.
    text = tr(
        "In {zone} it is now {time} on {weekday}.",
        zone=markup.fixed_width(zone),
        time=format_time(there.time(), "short", locale=locale),
        weekday=format_date(there.date(), "cccc", locale),
    )
    if not is_fixed_offset(zone):
        return text
    # Translators: an offset is a time zone such as UTC+2.
    warning = tr("An offset never changes for summer time. If your clocks do, name a city.")
    return f"{text} {warning}"

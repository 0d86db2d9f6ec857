"""A player's own settings, and a server's."""

from cardroom.people import Person, Ping
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section, aligned
from cardroom.store.servers import ServerSettings

_PINGS: dict[Ping, str] = {
    "at once": "You are pinged straight away.",
    "halfway": "You are pinged halfway through.",
    "never": "You are not pinged.",
}


def own_settings_screen(person: Person, markup: Markup) -> Screen:
    """What a player has chosen."""
    by_dm = "They also come by DM." if person.dms == "on" else "They are not sent by DM."
    cards = [f"{markup.bold('My cards')} always shows them.", by_dm]
    pings = [_PINGS[person.ping]]
    if person.ping != "never":
        pings.append("A slow table pings you at the start, and once before the end.")
    sections = [Section("Your cards", cards), Section("On your turn", pings)]
    return Screen("Your settings in this server", sections=sections)


def erase_screen(markup: Markup) -> Screen:
    """The warning that comes before a player's data is erased."""
    warning = (
        "This erases your name, settings and results in this server, and "
        f"{markup.bold('your chips are lost')}. It cannot be undone, and you would not get "
        "starting chips again."
    )
    kept = (
        "A keyed hash of your Discord id is kept, only so that erasing cannot shed a ban or "
        "collect starting chips twice. Other players' hands and the ledger keep a bare number in "
        "your place."
    )
    return Screen("Erase your data?", [warning], footer=kept)


def server_settings_screen(settings: ServerSettings, markup: Markup) -> Screen:
    """What a server's admins have chosen."""
    rows = [
        (f"{settings.starting_chips:,}", "Starting chips"),
        (f"{settings.daily_chips:,}", "Daily chips"),
        (f"{settings.small_blind:,}/{settings.big_blind:,}", "Default blinds"),
        ("on" if settings.pictures else "off", "Pictures"),
    ]
    channels = [markup.channel(channel) for channel in settings.channels]
    # Fifty channels are more than a section holds, so they go with the opening lines.
    lines = [
        *aligned(rows, markup),
        "",
        f"Time zone: {markup.fixed_width(settings.time_zone)}",
        f"Channels: {' '.join(channels) or 'all'}",
    ]
    return Screen("This server's poker settings", lines)

"""A server's settings."""

from cardroom.language import tr
from cardroom.present.language_names import language_name
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, aligned
from cardroom.store.servers import ServerSettings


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
        tr("Language: {language}", language=language_name(settings.language)),
        f"Channels: {' '.join(channels) or 'all'}",
    ]
    return Screen("This server's poker settings", lines)

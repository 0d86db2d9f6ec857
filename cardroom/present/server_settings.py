"""A server's settings in words, for their screen, their announcement and the admins' log."""

from typing import NamedTuple

from cardroom.language import number, tr, tr_as
from cardroom.present.language_names import language_name
from cardroom.present.markup import Markup, labelled
from cardroom.present.screen import Screen, aligned
from cardroom.present.setting_values import blinds_text, on_or_off
from cardroom.store.servers import ServerSettings


class Setting(NamedTuple):
    label: str
    value: str

    @property
    def line(self) -> str:
        return labelled(self.label, self.value)


def settings_in_words(settings: ServerSettings, markup: Markup) -> dict[str, Setting]:
    """Each setting but the channels, by the name of its field."""
    return {
        # Translators: what each new player is given.
        "starting_chips": Setting(tr("Starting chips"), number(settings.starting_chips)),
        # Translators: what a player can collect once a day.
        "daily_chips": Setting(tr("Daily chips"), number(settings.daily_chips)),
        "small_blind": Setting(tr("Small blind"), number(settings.small_blind)),
        "big_blind": Setting(tr("Big blind"), number(settings.big_blind)),
        # Translators: whether tables are drawn as pictures.
        "pictures": Setting(tr("Pictures"), on_or_off(settings.pictures)),
        "time_zone": Setting(tr("Time zone"), markup.fixed_width(settings.time_zone)),
        "language": Setting(tr("Language"), language_name(settings.language)),
    }


def server_settings_screen(settings: ServerSettings, markup: Markup) -> Screen:
    """What a server's admins have chosen."""
    words = settings_in_words(settings, markup)
    in_columns = [
        words["starting_chips"],
        words["daily_chips"],
        Setting(tr("Default blinds"), blinds_text(settings.small_blind, settings.big_blind)),
        words["pictures"],
    ]
    channels = " ".join(map(markup.channel, settings.channels))
    # Fifty channels are more than a section holds, so they go with the opening lines.
    lines = [
        *aligned([(value, label) for label, value in in_columns], markup),
        "",
        words["time_zone"].line,
        words["language"].line,
        Setting(tr("Channels"), channels or tr_as("channels", "all")).line,
    ]
    return Screen(tr("This server's poker settings"), lines)

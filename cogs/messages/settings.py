"""The messages of `/settings`."""

from discord import ButtonStyle

from cardroom.language import tr_as
from cardroom.people import Person
from cardroom.present.language_names import LANGUAGE_CODES, language_name
from cardroom.present.own_settings import erase_screen, own_settings_screen
from cogs.interactions import control_ids as ids
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Menu, Post, Rows
from cogs.messages.privacy import privacy_row
from cogs.messages.screen import screen_post


def settings_post(person: Person, language: str, policy_url: str | None, *, embeds: bool) -> Post:
    """A player's settings, with the controls that change them. `language` is their choice."""
    erase = Button(tr_as("button", "Erase my data…"), ids.Erase("ask"))
    rows: Rows = [
        [_ping_menu(person)],
        [_language_menu(language)],
        [_dm_switch(person), erase],
        privacy_row(policy_url),
    ]
    return screen_post(own_settings_screen(person, Markdown()), rows, embeds=embeds)


def erase_post(*, embeds: bool) -> Post:
    """The question that is asked before a player's data is erased."""
    answers = [
        # Translators: "it" is the player's data, which they were about to erase.
        Button(tr_as("button", "Keep it"), ids.Erase("keep")),
        Button(tr_as("button", "Yes, erase my data"), ids.Erase("sure"), ButtonStyle.danger),
    ]
    return screen_post(erase_screen(Markdown()), [answers], embeds=embeds)


def _ping_menu(person: Person) -> Menu:
    pings = {
        "at once": tr_as("menu", "Ping me at once"),
        # Translators: when half of the time for their turn has gone.
        "halfway": tr_as("menu", "Ping me halfway"),
        "never": tr_as("menu", "Never ping me on my turn"),
    }
    return Menu(tr_as("menu", "When to ping you"), ids.PingMenu(), pings, chosen=(person.ping,))


def _language_menu(chosen: str) -> Menu:
    names = {code: language_name(code) for code in LANGUAGE_CODES}
    return Menu(tr_as("menu", "Your language"), ids.LanguageMenu(), names, chosen=(chosen,))


def _dm_switch(person: Person) -> Button:
    if person.dms == "on":
        return Button(tr_as("button", "Turn DMs off"), ids.SwitchDms("off"))
    return Button(tr_as("button", "Turn DMs on"), ids.SwitchDms("on"))

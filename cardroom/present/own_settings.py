"""A player's own settings."""

from cardroom.language import tr, tr_as
from cardroom.people import Person, Ping
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section
from engine.phrases import translatable

_PINGS: dict[Ping, str] = {
    "at once": translatable("You are pinged straight away."),  # English
    # Translators: when half of the time for their turn has gone.
    "halfway": translatable("You are pinged halfway through."),
    "never": translatable("You are not pinged."),
}


def own_settings_screen(person: Person, markup: Markup) -> Screen:
    """What a player has chosen."""
    my_cards = markup.bold(tr_as("button", "My cards"))
    # Translators: "them" is the player's cards, and the button is "My cards".
    cards = [tr("{button} always shows them.", button=my_cards)]
    if person.dms == "on":
        # Translators: "They" is the player's cards.
        cards.append(tr("They also come by DM."))
    else:
        # Translators: "They" is the player's cards.
        cards.append(tr("They are not sent by DM."))
    pings = [tr(_PINGS[person.ping])]
    if person.ping != "never":
        # Translators: the start and the end are those of the player's turn.
        pings.append(tr("A slow table pings you at the start, and once before the end."))
    sections = [Section(tr("Your cards"), cards), Section(tr("On your turn"), pings)]
    return Screen(tr("Your settings in this server"), sections=sections)


def erase_screen(markup: Markup) -> Screen:
    """The warning that comes before a player's data is erased."""
    warning = (
        tr("This erases your name, settings and results in this server."),
        markup.bold(tr("Your chips are lost.")),
        tr("It cannot be undone, and you would not get starting chips again."),
    )
    kept = tr(
        "A keyed hash of your Discord id is kept, only so that erasing cannot shed a ban or "
        "collect starting chips twice. Other players' hands and the ledger keep a bare number in "
        "your place."
    )
    return Screen(tr("Erase your data?"), [" ".join(warning)], footer=kept)

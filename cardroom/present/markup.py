"""`Markup`, through which a front end formats the shared wording, and small helpers for text."""

import unicodedata
from datetime import UTC, datetime
from functools import lru_cache

from babel.dates import format_date, format_time

from cardroom.language import current_language, number, percent, tr, tr_as
from cardroom.people import FORMER_PLAYER, People, Person
from engine.cards import Cards, cards_text

LONGEST_NAME = 24
COMPUTER_MARK = "🤖"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# Blanks that Unicode counts as printable, and the mark that only a computer player may have.
_NOT_FOR_NAMES = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0" + COMPUTER_MARK))


def one_line(text: str) -> str:
    """Clean a user's text of line breaks, and of invisible or direction-changing characters."""
    visible = "".join(c for c in text if c.isprintable() or c == "\N{ZERO WIDTH JOINER}")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def plain_name(person: Person) -> str:
    """What to call a person: their name on one line and cut to length, or else their username."""
    if person.discord_id is None and person.name == FORMER_PLAYER:
        return tr(FORMER_PLAYER)
    # Translators: stands in for the name of someone who has none.
    name = _visible_name(person.name) or person.username or tr("Player")
    if len(name) <= LONGEST_NAME:
        return name
    return name[: LONGEST_NAME - 1].rstrip() + "…"


# A table's message names each player several times, at every move.
@lru_cache(maxsize=8_192)
def _visible_name(name: str) -> str:
    return one_line(name.translate(_NOT_FOR_NAMES))


def labelled(label: str, value: str) -> str:
    """A value after its label, with the colon spaced as the reader's language has it."""
    # Translators: such as "side pot: 400", or "Pot: all the chips bet in a hand".
    return tr("{label}: {value}", label=label, value=value)


def winnings_text(chips: int) -> str:
    """A gain or a loss with its sign: "+1,200", "-40" or "0"."""
    return number(chips, signed=True)


def chance_text(fraction: float, places: int = 1) -> str:
    """A chance as a percentage. Rounding never makes it look like a certainty, or like none."""
    step = 10**-places / 100
    if 0 < fraction < step:
        return f"<{percent(step, places)}"
    if 1 - step < fraction < 1:
        return f">{percent(1 - step, places)}"
    return percent(fraction, places)


class Markup:
    """Formats the parts of a message that each front end shows in its own way.

    This class gives plain text. Discord's markup and the terminal's extend it, and override what
    they can do better. Text that a user wrote is shown only through `quote`. `people` supplies the
    players' names.
    """

    def __init__(self, people: People | None = None) -> None:
        self.people = People() if people is None else people

    def name(self, player: int) -> str:
        """A player's name, safe to show, and marked if they are a computer."""
        person = self.people[player]
        name = self.quote(plain_name(person))
        return f"{name} {COMPUTER_MARK}" if person.computer else name

    def mention(self, player: int) -> str:
        """A player's name, in whatever way draws that player's eye."""
        return self.bold(self.name(player))

    def quote(self, text: str) -> str:
        """Make text that a user wrote safe to show, so that none of it is taken for markup."""
        return text

    def bold(self, text: str) -> str:
        return text

    def small(self, line: str) -> str:
        """Set a whole line as a footnote."""
        return line

    def aside(self, line: str) -> str:
        """Set a whole line of a `Screen` as a remark on its neighbours."""
        return line

    def fixed_width(self, figures: str) -> str:
        """Set figures so that every character is as wide as any other, spaces included."""
        return figures

    def cards(self, cards: Cards) -> str:
        return cards_text(cards)

    def command(self, name: str) -> str:
        """Something for the reader to type, named as its slash command is."""
        return f"/{name}"

    def moment(self, seconds: float) -> str:
        """When something happens, to follow a verb: "at 20:00 UTC", or on Discord "in a minute"."""
        # Translators: when something happens. {time} is like "20:00 UTC".
        return tr_as("moment", "at {time}", time=self.time(seconds))

    def time(self, seconds: float) -> str:
        """A time of day, to follow a word such as "until"."""
        clock = format_time(_in_utc(seconds), "short", locale=current_language().locale)
        return f"{clock} UTC"

    def date(self, seconds: float) -> str:
        """A date with its time of day."""
        day = format_date(_in_utc(seconds), "full", current_language().locale)
        return f"{day}, {self.time(seconds)}"

    def day(self, seconds: float) -> str:
        """A date alone, in figures."""
        return format_date(_in_utc(seconds), "short", current_language().locale)

    def channel(self, channel_id: int) -> str:
        # Translators: a Discord channel, by its long number.
        return tr("channel {id}", id=str(channel_id))


def _in_utc(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)

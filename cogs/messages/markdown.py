"""The shared wording, in Discord's markdown."""

import re

from cardroom.present.markup import Markup, plain_name
from cardroom.present.names import name_in_picture
from engine.cards import Card, Cards, card_text, cards_text

# A backslash disarms any punctuation: formatting, links, mentions and emoji codes alike.
_PUNCTUATION = re.compile(r"[!#-&(-+\-./:<-@\[-`{-~]")
# As emoji, the black suits vanish on the dark theme. Discord leaves code alone, and the selector
# stops the phone's own fonts from turning them into emoji.
_SUITS_AS_TEXT = {ord(suit): f"{suit}\N{VARIATION SELECTOR-15}" for suit in "♠♣"}
# A plain space may be trimmed, and the narrow one in French numbers would spoil a column.
_FIXED_SPACES = dict.fromkeys(map(ord, " \N{NARROW NO-BREAK SPACE}"), "\N{NO-BREAK SPACE}")


def with_plain_suits(text: str) -> str:
    """Text whose black suits a phone will not draw as emoji, for where cards cannot be code."""
    return text.translate(_SUITS_AS_TEXT)


def card_label(card: Card) -> str:
    """A card for a button or a menu."""
    return with_plain_suits(card_text(card))


class Markdown(Markup):
    """Writes names, cards and times as Discord shows them, with users' own text disarmed."""

    def mention(self, player: int) -> str:
        discord_id = self.people[player].discord_id
        return f"<@{discord_id}>" if discord_id else super().mention(player)

    def quote(self, text: str) -> str:
        return _PUNCTUATION.sub(_with_backslash, text).replace("@", "@\N{ZERO WIDTH SPACE}")

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def small(self, line: str) -> str:
        return f"-# {line}"

    def aside(self, line: str) -> str:
        return f"_{line}_"  # Discord does not promise small type inside an embed.

    def fixed_width(self, figures: str) -> str:
        return f"`{figures.translate(_FIXED_SPACES)}`"

    def cards(self, cards: Cards) -> str:
        return f"`{with_plain_suits(cards_text(cards))}`"

    def command(self, name: str) -> str:
        return f"`/{name}`"

    def moment(self, seconds: float) -> str:
        return f"<t:{int(seconds)}:R>"

    def time(self, seconds: float) -> str:
        return f"<t:{int(seconds)}:t>"

    def date(self, seconds: float) -> str:
        return f"<t:{int(seconds)}:F>"

    def day(self, seconds: float) -> str:
        return f"<t:{int(seconds)}:d>"

    def channel(self, channel_id: int) -> str:
        return f"<#{channel_id}>"


class MarkdownBesidePicture(Markdown):
    """Gives both of a player's names, where the picture has to call them by another."""

    def name(self, player: int) -> str:
        return super().name(player) + self._other_name(player)

    def mention(self, player: int) -> str:
        if self.people[player].discord_id is None:
            return super().mention(player)
        return super().mention(player) + self._other_name(player)

    def _other_name(self, player: int) -> str:
        person = self.people[player]
        drawn = name_in_picture(person)
        return "" if drawn == plain_name(person) else f" ({self.quote(drawn)})"


def _with_backslash(punctuation: re.Match[str]) -> str:
    return "\\" + punctuation[0]

"""Checks every request to Discord against the cards that its readers may know.

What they may know is worked out here from the committed state, without the views. Each request is
judged as it is made, so nothing that a test then does to a record of requests can hide it.
"""

import contextlib
import json
import re
import sqlite3
from collections import defaultdict
from typing import NamedTuple
from unittest.mock import patch

from cardroom.games import snapshots
from cardroom.language import LANGUAGES
from engine.cards import card_text, parse_cards
from engine.events import Dealt, Showed

CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
WILD_STAND_IN = re.compile(r" as `[^`]*`")
"""What a wild card stands for, which is no card that was dealt."""
_NAMES_OF_A_HAND = ("hand {number}", "Hand {label}", "Practice hand {label}")
_LISTS_OF_HANDS = ("Your hands", "Your costliest decisions")


def known_cards(deal, player):
    hand = deal.hand
    cards = set()
    for event in hand.log[: deal.visible]:
        if isinstance(event, Dealt):
            cards.update(event.board, *event.up)
        elif isinstance(event, Showed):
            cards.update(event.cards)
    if player in deal.players:
        position = deal.players.index(player)
        cards.update(hand.down[position])
        cards.update(*(e.thrown for e in hand.exchanges if e.position == position))
    return set(map(card_text, cards))


def _translations(message):
    return {language.translations.gettext(message) for language in LANGUAGES.values()}


def _before_a_hands_number():
    """A pattern for the words that lead up to one, in any language."""
    names = (name for message in _NAMES_OF_A_HAND for name in _translations(message))
    words = sorted(re.escape(name.partition("{")[0]) for name in names)
    return f"(?:{'|'.join(words)})#?"


def _listed_hands(text):
    """A list of hands, cut where each begins."""
    return re.split(rf"(?=(?:{_before_a_hands_number()}|`\s*#)\d+)", text, flags=re.IGNORECASE)


def _hand_number(text):
    """The first that the text gives, in any language, or None."""
    found = re.search(rf"(?:{_before_a_hands_number()}|^`\s*#)(\d+)", text, re.IGNORECASE)
    return int(found[1]) if found else None


def _has_title(request_json, title):
    """Whether a message is this screen, in any language, as an embed or as text."""
    return any(
        f'"title": "{each}"' in request_json or f'"content": "**{each}**' in request_json
        for each in _translations(title)
    )


def _identity(game, table):
    """What tells a table from others. A snapshot has no id, and practice may replace practice."""
    if game.practice:
        return table.host, table.config.games, game.computers.count, game.computers.level
    return table.host, table.number


class Leak(NamedTuple):
    cards: set
    text: str


class SecrecyCheck:
    """Is shown each request by a stand-in for Discord, and fails the test at its end."""

    def __init__(self, database):
        self._database = database
        self._players = defaultdict(set)
        """By Discord's id. A person is another player in each server, and after being erased."""
        self._deals = defaultdict(dict)
        """By table and then by number, each as it last stood. The newest comes last."""
        self._leaks = []
        self._faults = []
        self._cards_checked = 0

    @classmethod
    @contextlib.contextmanager
    def watching(cls, database):
        check = cls(database)
        encode = snapshots.encode

        def spy(value):
            check._note_deals(value)
            return encode(value)

        with patch.object(snapshots, "encode", spy):
            yield check
        check.verify()

    def see(self, body, find_reader):
        """Judge one request. `find_reader` gives the one user who can read it, or None for all."""
        try:
            self._judge(json.dumps(body, ensure_ascii=False), find_reader)
        except Exception as fault:  # Raised here, it would reach the bot and not the test.
            self._faults.append(fault)

    def verify(self):
        """Fails if a card has leaked so far. Returns how many cards were checked."""
        if self._faults:
            raise ExceptionGroup("some requests could not be checked", self._faults)
        assert not self._leaks, f"cards leaked: {self._leaks}"
        return self._cards_checked

    def latest_deal(self):
        """The hand that was last committed at the only table, with all its hidden cards."""
        (deals,) = self._deals.values()
        return next(reversed(deals.values()))

    def player_of(self, discord_id):
        (player,) = self._players_of(discord_id) - {None}
        return player

    @contextlib.contextmanager
    def revealing(self, cards):
        """For a block that is meant to name these cards, though no table has shown them.

        It must name some of them, and may name no others.
        """
        self.verify()
        yield
        meant = set(map(card_text, parse_cards(cards)))
        assert self._leaks, f"none of {meant} was revealed"
        self._leaks = [leak for leak in self._leaks if leak.cards - meant]

    def _note_deals(self, stored):
        for table in getattr(stored, "tables", ()):
            if table.deal:
                deals = self._deals[_identity(stored, table)]
                number = table.deal.serial or table.deal.number  # Practice has no serials.
                deals.pop(number, None)
                deals[number] = table.deal

    def _judge(self, text, find_reader):
        text = WILD_STAND_IN.sub("", text)
        cards = set(CARD.findall(text))
        if not cards or _has_title(text, "Hand ranks"):
            return
        reader = find_reader()
        is_list = any(_has_title(text, title) for title in _LISTS_OF_HANDS)
        for part in _listed_hands(text) if is_list else [text]:
            # The database is slow to ask, and another player could only account for more cards.
            if not self._unknown_cards(part, {None, *self._players[reader]}):
                continue
            if leaked := self._unknown_cards(part, self._players_of(reader)):
                self._leaks.append(Leak(leaked, part))
        self._cards_checked += len(cards)

    def _unknown_cards(self, text, players):
        """Those that the text names, beyond what one of these players knows of one hand."""
        named = set(CARD.findall(text))
        deals = self._deals_meant_by(text)
        unknown = [named - known_cards(deal, player) for deal in deals for player in players]
        return min(unknown, key=len, default=named)

    def _deals_meant_by(self, text):
        """For each table, the hand with the number that the text gives, or else its latest."""
        tables = self._deals.values()
        if (number := _hand_number(text)) is not None:
            return [deals[number] for deals in tables if number in deals]
        return [next(reversed(deals.values())) for deals in tables]

    def _players_of(self, discord_id):
        """Each player that this user has been, and the None who only watches."""
        if discord_id:
            with contextlib.closing(sqlite3.connect(self._database)) as connection:
                query = "SELECT id FROM players WHERE discord_id = ?"
                rows = connection.execute(query, (discord_id,))
                self._players[discord_id].update(player for (player,) in rows)
        return {None, *self._players[discord_id]}


class WatchedLog(list):
    """A record of requests that shows each one to a watcher as it is added."""

    def __init__(self, watch):
        super().__init__()
        self._watch = watch

    def append(self, request):
        super().append(request)
        self._watch(request)

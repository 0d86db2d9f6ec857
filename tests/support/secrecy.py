"""Checks every request to Discord against the cards that its readers may know.

What they may know is worked out here from the committed state, without the views.
"""

import json
import re
import sqlite3
from contextlib import closing

from cardroom.floor import snapshots
from engine.cards import card_text
from engine.events import Dealt, Showed

CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
_STAND_IN = re.compile(r" as `[^`]*`")
_HAND_NUMBER = re.compile(r"hand (?:\d+-)?(\d+)", re.IGNORECASE)
_LISTED_HAND = re.compile(r"(?=hand \d+-\d+)", re.IGNORECASE)
_EPHEMERAL = 64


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


class SecrecyCheck:
    def __init__(self, club, monkeypatch):
        self.club = club
        self._players = {}
        self.states = []
        """Each with the number of requests made before it existed."""
        encode = snapshots.encode

        def spy(value):
            if hasattr(value, "tables"):
                self.states.append((len(club.env.http_requests), value))
            return encode(value)

        monkeypatch.setattr(snapshots, "encode", spy)

    def verify(self):
        """Returns how many cards were checked."""
        checked = 0
        for index, request in enumerate(self.club.env.http_requests):
            body = _STAND_IN.sub("", json.dumps(request.json, ensure_ascii=False))
            cards = set(CARD.findall(body))
            if not cards or "**Hand ranks**" in body:
                continue
            reader = self._player(self._reader(request))
            for part in _LISTED_HAND.split(body) if "**Your hands**" in body else [body]:
                number, named = _HAND_NUMBER.search(part), set(CARD.findall(part))
                deals = self._deals(index, int(number[1]) if number else None)
                assert any(named <= known_cards(deal, reader) for deal in deals), request
            checked += len(cards)
        return checked

    def _deals(self, index, number):
        """For each table, the hand with this number as it then stood, or else its latest."""
        latest = {}
        for made_at, game in self.states:
            for table in game.tables if made_at <= index else ():
                if table.deal and number in (None, table.deal.number):
                    latest[table.host, table.number] = table.deal
        return latest.values()

    def _reader(self, request):
        """The one user who can read the message, or None if it is public."""
        backend, parts = self.club.env.backend, request.path.split("/")
        if parts[1] == "channels":
            owners = (
                m for m in self.club.members.values() if m.user.dm_channel.id == int(parts[2])
            )
            return next((member.id for member in owners), None)
        interaction = next(i for i in backend.interactions.values() if i.token == parts[3])
        body = request.json.get("data", request.json)
        private = body.get("flags", 0) & _EPHEMERAL
        if request.json.get("type") == 7 or parts[-1] == "@original":
            private = backend.get_message(interaction.channel_id, interaction.message_id).flags
            private &= _EPHEMERAL
        return interaction.user_id if private else None

    def _player(self, discord_id):
        if discord_id and discord_id not in self._players:
            with closing(sqlite3.connect(self.club.database)) as connection:
                self._players.update(connection.execute("SELECT discord_id, id FROM players"))
        return self._players[discord_id] if discord_id else None

"""The databases that releases have written, and what each must be found to hold."""

import contextlib
import shutil
from pathlib import Path

from cardroom.services.hand_history import Reader
from cardroom.services.past_tournaments import Asker
from cardroom.store import players
from engine.cards import cards_text
from tests.support.fake_front_end import FakeFrontEnd

STORED = Path(__file__).parent.parent / "stored"


@contextlib.asynccontextmanager
async def opened(stored, copy):
    front_end = FakeFrontEnd(Path(shutil.copyfile(stored, copy)))
    await front_end.start()
    try:
        yield front_end
    finally:
        await front_end.stop()


async def what_it_holds(front_end):
    """In plain words and numbers, which no change to the code's own types can disturb."""
    cardroom = front_end.cardroom
    ((server,),) = front_end.sql("SELECT id FROM servers")
    ids = [player for (player,) in front_end.sql("SELECT id FROM players")]
    people = await players.load(front_end.database.reader, ids)
    settings = await cardroom.admin.settings(server)
    held = {"settings": [settings.daily_chips, settings.time_zone], "people": {}, "tables": {}}
    for person in people.values():
        held["people"][person.name] = {
            "balance": list(await cardroom.bank.balance(server, person.id)),
            "hands": await _hands_of(front_end, Reader(server, person.id, 0)),
        }
    for table in cardroom.lobby.tables(server):
        view = table.view()
        held["tables"][str(table.id)] = {
            "game": view.hand.rules.game,
            "to act": table.people[view.actor].name,
            "pot": view.hand.pot,
            "seal": view.seal,
            "seats": {
                table.people[seat.player].name: [
                    seat.stack,
                    cards_text(table.view(seat.player).hand.cards),
                ]
                for seat in view.seats
            },
        }
    held["terms to come"] = [_terms(table.view().upcoming) for table in cardroom.lobby.tables()]
    held["tournaments"] = [_on(each.view()) for each in cardroom.lobby.tournaments(server)]
    held["league"] = await _league(cardroom, server, people)
    return held


def _terms(config):
    return [config.games[0].key, config.big_blind, config.turn_seconds]


def _on(view):
    terms = view.terms
    levels = [[lv.small_blind, lv.big_blind, lv.ante, lv.break_follows] for lv in terms.levels]
    return {
        "name": terms.name,
        "league": terms.league,
        "buy-in": terms.buy_in,
        "paid in": view.paid_in,
        "levels": levels,
        "prizes": list(view.prizes),
        "add-on": terms.add_on and terms.add_on.price,
    }


async def _league(cardroom, server, people):
    season, _ = await cardroom.tournaments.season(server, None, next(iter(people)), 1)
    page, _ = await cardroom.past_tournaments.page(Asker(server, 0, lambda _: True), 1)
    return {
        "points": {people[line.player].name: line.points for line in season.lines},
        "past": [[*past.title, people[past.winner].name, past.struck] for past in page.tournaments],
    }


async def _hands_of(front_end, reader):
    """A player's cards in each of their hands, by the label that release 0.1.0 gave it."""
    history = front_end.cardroom.hand_history
    labels = front_end.sql(
        """SELECT table_id || '-' || number FROM hand_players JOIN hands ON hands.id = hand_id
        WHERE player_id = ? ORDER BY hand_id DESC""",
        reader.player,
    )
    found = {label: (await history.hand(reader, label))[0] for (label,) in labels}
    assert list(found.values()) == (await history.recent(reader)).hands
    return {label: cards_text(hand.seen.own_cards()) for label, hand in found.items()}

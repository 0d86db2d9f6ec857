"""Finished hands of every kind, played at real tables."""

from functools import cache
from random import Random
from typing import NamedTuple

from cardroom.services.exports import LAYOUTS, Batch, write_batch
from cardroom.store.hands import StoredHand
from engine.actions import BetOptions, Call, Discard, DrawOptions
from engine.history.archive import ArchivedHand, archive
from engine.history.packing import pack
from engine.table.commands import Join, Leave, ShowCards, SitIn, SitOut, TopUp
from engine.table.config import Game, takes_straddle
from engine.table.state import Table
from engine.variants import GAMES, LIMITS
from tests.support.seeded_tables import HOST, Scene, calling, cast, mixed, shoving

TABLE = 17
FIRST_SERIAL = 412


class Played(NamedTuple):
    archived: ArchivedHand
    states: list[Table]
    """The table after each step of the hand."""

    @property
    def deal(self):
        return self.states[-1].deal


def churning(options, cards, rng):
    """A policy: everyone stays in and throws most of their cards, so that the deck runs out."""
    if isinstance(options, DrawOptions):
        return Discard(
            tuple(rng.sample(cards, max(options.least, options.most - rng.randrange(2))))
        )
    return Call() if isinstance(options, BetOptions) else mixed(options, cards, rng)


def play(scene, hands, *, restless=False):
    """`restless` players come and go, and show cards, which makes dead and missed blinds."""
    played = []
    while len(played) < hands and scene.table.stage != "waiting":
        states = [scene.table for _ in scene.views()]
        if restless and scene.rng.random() < 0.3:
            _show_one(scene)
            states.append(scene.table)
        played.append(Played(archive(scene.table), states))
        _rebuy(scene)
        if restless:
            _come_and_go(scene)
        scene.advance()
    return played


@cache
def varied_hands(game, tables=10, hands=4):
    """At every limit, with every option that the game takes, and some very short stacks."""
    rng, variant, played = Random(game), GAMES[game], []
    for number in range(tables):
        limit = rng.choice(LIMITS) if number % 2 else variant.limit
        seats = rng.choice((2, 3, 5, variant.seats)) if number else variant.seats
        ante = rng.choice((0, 0, 3))
        scene = Scene(
            rng.getrandbits(32),
            policy=rng.choice((mixed, mixed, calling, shoving, churning)) if number else churning,
            game=game,
            limit=limit,
            seats=seats,
            min_buy_in=43,
            max_buy_in=rng.choice((100, 400, 2_000)),
            ante=ante,
            big_blind_ante=bool(ante) and variant.has_blinds and rng.random() < 0.5,
            straddle=seats > 2 and takes_straddle(Game(game, limit)) and rng.random() < 0.3,
            bomb_pot_every=rng.choice((0, 0, 3)) if variant.board_size else 0,
            run_twice=bool(variant.board_size) and rng.random() < 0.5,
            wild=rng.choice((None, None, "7", "jokers")) if variant.high_only else None,
        )
        played += play(scene, hands, restless=True)
    return played


def exported(archived, player, file_format, people=None, *, renumbered=False):
    """The file that `/export` gives a player for this one hand."""
    serial = FIRST_SERIAL + archived.hand.number - 1
    stored = StoredHand(1, TABLE, serial, renumbered, pack(archived), ended_at=0)
    (text,) = write_batch(Batch(file_format, player, [stored], people or cast(), titles={}))
    return (LAYOUTS[file_format].header + text).decode("utf-8-sig")


def _show_one(scene):
    view = scene.view()
    unseen = [n for n, player in enumerate(view.hand.players) if player.face_down]
    if unseen:
        scene.send(ShowCards(view.player_at(scene.rng.choice(unseen)), None))


def _rebuy(scene):
    for _, seat in scene.table.occupied():
        if not seat.stack:
            scene.send(TopUp(seat.player, scene.table.config.min_buy_in))


def _come_and_go(scene):
    seats = [seat for _, seat in scene.table.occupied() if seat.player != HOST]
    seat, roll = scene.rng.choice(seats), scene.rng.random()
    away = [other for other in seats if other.sitting_out_since is not None]
    if away and roll < 0.6:
        scene.send(SitIn(away[0].player))
    elif len(seats) - len(away) > 1 and roll < 0.8:
        scene.send(SitOut(seat.player))
    elif len(seats) > 1 and roll > 0.9:
        scene.send(Leave(seat.player))
        scene.send(Join(seat.player, max(seat.stack, scene.table.config.max_buy_in)))

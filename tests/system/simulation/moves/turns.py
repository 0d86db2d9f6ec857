"""What players do at any table once the cards are out: promptly, late, twice and out of turn."""

import asyncio

from msgspec.structs import replace

from engine.actions import AllIn, Call, Check, Discard, Fold, RaiseTo, Vote
from engine.events import turns_taken
from engine.table.commands import (
    Act,
    CallWild,
    ChooseGame,
    Plan,
    PlanAhead,
    ShowCards,
    SitIn,
    SitOut,
    UseTimeBank,
)
from engine.table.config import NO_WILD
from tests.support.seeded_tables import calling, mixed, shoving

_WILDS = ("2", "K", "jokers", NO_WILD)
_BLUNDERS = (Fold(), Check(), Call(), AllIn(), RaiseTo(1), Discard((0, 0)), Vote(twice=False))


async def take_a_turn(world):
    if button := _a_button(world):
        await _tap(world, *button)


async def shove_all_round(world):
    """A whole hand of a tournament goes all-in at once. Few would be won in a run otherwise."""
    table = world.some_table(lambda table: table.view().tournament and table.view().actor)
    while table and table.open and _has_someone_awake(world, table):
        view = table.view(table.view().actor)
        action = shoving(view.hand.options, view.hand.cards, world.rng)
        person = await world.visitor(table.server_id, table.people[view.actor].discord_id)
        await world.submit(table, Act(view.actor, action, view.decision), person)


async def tap_twice(world):
    if button := _a_button(world):
        taps = (_tap(world, *button) for _ in range(2))
        for outcome in await asyncio.gather(*taps, return_exceptions=True):
            if outcome:
                raise outcome


async def tap_an_old_button(world):
    if world.buttons:
        await _tap(world, *world.rng.choice(world.buttons))


async def type_anything(world):
    if table := world.some_table():
        person = await world.regular(table)
        await world.submit(table, Act(person.id, world.rng.choice(_BLUNDERS)), person)


async def choose_ahead(world):
    if table := world.some_table(lambda table: table.view().stage == "playing"):
        view = table.view()
        kind = world.rng.choice(("check-fold", "check", "call", "call-any", "check-fold-all"))
        person = await world.regular(table)
        taken = turns_taken(view.hand.log, table.view(person.id).hand.viewer)
        plan = Plan(kind, view.hand_number, view.hand.street, view.hand.price, taken)
        await world.submit(table, PlanAhead(person.id, plan), person)


async def fidget(world):
    if table := world.some_table():
        person = await world.regular(table)
        command = world.rng.choice((ShowCards, ShowCards, SitIn, SitIn, SitOut))
        await world.submit(table, command(person.id), person)


def _a_button(world):
    """Where someone is to act, what they choose. It is kept, to be tapped again later."""
    rng = world.rng
    table = world.some_table(lambda table: _has_someone_awake(world, table))
    if table is None:
        return None
    view = table.view(table.view().actor)
    if view.stage == "choosing" and world.chance(0.5):
        command = CallWild(view.actor, rng.choice(_WILDS), view.decision)
    elif view.stage == "choosing":
        command = ChooseGame(view.actor, rng.choice(view.menu).key, view.decision)
    elif world.chance(0.04):
        command = UseTimeBank(view.actor, view.decision, view.seat_of(view.actor).time_banks)
    else:
        # Tournaments are played fast, so that many reach an end.
        policy = rng.choices((mixed, calling, shoving), (10, 2, 12 if view.tournament else 1))[0]
        command = Act(view.actor, policy(view.hand.options, view.hand.cards, rng), view.decision)
    world.buttons.append((table.channel_id, table.id, table.people[view.actor].discord_id, command))
    return world.buttons[-1]


def _has_someone_awake(world, table):
    """Whoever is to act sleeps through one decision in twenty."""
    view = table.view()
    if (view.actor or 0) <= 0 or not (view.decision + table.id) % 20:
        return False
    return world.presence.can_play(table.server_id, table.people[view.actor].discord_id)


async def _tap(world, channel, table_id, user, command):
    table = world.cardroom.lobby.find(channel)
    if table and table.id == table_id and table.server_id not in world.departed:
        person = await world.visitor(table.server_id, user)
        await world.submit(table, replace(command, player=person.id), person)


MOVES = {
    take_a_turn: 100,
    shove_all_round: 10,
    tap_twice: 8,
    tap_an_old_button: 6,
    type_anything: 4,
    choose_ahead: 6,
    fidget: 6,
}

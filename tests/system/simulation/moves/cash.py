"""Cash games and practice tables: opening them, coming and going, and running them."""

from cardroom.games.cash_game import CashGame
from cardroom.games.skipping import SkipHand
from engine.actions import Fold
from engine.errors import ImpossibleGame
from engine.opponents import LEVELS
from engine.table import commands
from engine.table.config import DEALERS_CHOICE, configure
from engine.table.errors import TableFull
from engine.table.revision import Changes, revise
from engine.table.state import is_computer
from engine.variants import GAMES, LIMITS, ROTATIONS
from tests.system.simulation.terms import check_terms
from tests.system.simulation.violation import expect

GAME = CashGame


def winnings(world, game_id, before, after):
    if before:
        check_terms(world, before.table, after.table)
    last, deal = before and before.table.deal, after.table.deal
    if not (deal and deal.hand.over) or (last and last.hand.over and last.number == deal.number):
        return {}
    world.note(f"hand of {deal.hand.rules.game}")
    world.note("practice hand" if after.practice else "cash hand")
    stacks = zip(deal.players, deal.hand.starting_stacks, deal.hand.stacks, strict=True)
    return {} if after.practice else {player: end - start for player, start, end in stacks}


def check(world, game):
    staying = {seat.player for _, seat in game.table.occupied() if not seat.departing}
    banned = world.record.banned_among(staying)
    expect(not banned, f"banned players keep their seats: {banned}")


async def open_a_table(world):
    cardroom, server, config = world.cardroom, world.some_server(), _any_config(world)
    channel, host = world.some_channel(server), await world.visitor(server)
    typed = _any_amount(world, config)
    chips = await cardroom.bank.buy_in(server, host, config, typed, practice=False)
    private = world.chance(0.1)
    await world.acknowledged(
        cardroom.lobby.open(server, channel, host, config, chips, private=private)
    )


async def practise(world):
    rng, server, config = world.rng, world.some_server(), _any_config(world)
    channel, host = world.some_channel(server), await world.visitor(server)
    await world.acknowledged(
        world.cardroom.lobby.open_practice(
            server, channel, host, config, rng.randint(1, 3), rng.choice(LEVELS)
        )
    )


async def skip(world):
    """Usually at a practice table, after a fold if it is their turn, and for the hand on show."""
    anywhere = world.chance(0.1)
    if table := world.some_table(lambda table: table.practice or anywhere):
        view = table.view()
        if table.practice and view.stage == "playing" and not is_computer(view.actor):
            person = await world.visitor(table.server_id, table.people[view.actor].discord_id)
            await world.submit(table, commands.Act(person.id, Fold(), view.decision), person)
        else:
            person = await world.regular(table)
        hand_number = view.hand_number - 1 if world.chance(0.1) else view.hand_number
        await world.submit(table, SkipHand(person.id, hand_number), person)


async def join(world):
    if table := _a_cash_table(world):
        person = await world.visitor(table.server_id)
        typed, wait = _any_amount(world, table.view().config), world.chance(0.3)
        command = await world.cardroom.bank.joining(table, person, typed, wait=wait)
        try:
            await world.submit(table, command, person)
        except TableFull:
            await world.submit(table, commands.JoinWaitingList(person.id), person)


async def top_up(world):
    if table := _a_cash_table(world):
        person, typed = await world.regular(table), _any_amount(world, table.view().config)
        command = await world.cardroom.bank.topping_up(table, person, typed)
        await world.submit(table, command, person)


async def leave(world):
    if table := _a_cash_table(world):
        person = await world.regular(table)
        await world.submit(table, commands.Leave(person.id), person)


async def manage(world):
    if table := _a_cash_table(world):
        person, other = await world.regular(table), await world.regular(table)
        by = person.id, world.chance(0.5)
        choices = (
            commands.Close(*by),
            commands.Pause(*by),
            *[commands.Resume(*by)] * 4,
            commands.Kick(*by, other.id),
            commands.Invite(*by, other.id),
            commands.SetInvitationOnly(*by, world.chance(0.3)),
        )
        await world.submit(table, world.rng.choice(choices), person)


async def edit(world):
    if table := _a_cash_table(world):
        person, old = await _someone_in_charge(world, table), table.view().upcoming
        options = _any_options(world, world.rng.choice((2, 5, 20, 50)))
        named = world.rng.sample(list(options), world.rng.randint(1, 3))
        new = revise(old, Changes(**{name: options[name] for name in named}))
        await world.submit(table, commands.Edit(person.id, world.chance(0.3), new, old), person)


async def call_a_bomb_pot(world):
    if table := _a_cash_table(world):
        person = await _someone_in_charge(world, table)
        command = commands.CallBombPot(person.id, world.chance(0.3), on=world.chance(0.8))
        await world.submit(table, command, person)


async def hand_over(world):
    if table := _a_cash_table(world):
        person, heir = await _someone_in_charge(world, table), await world.regular(table)
        await world.submit(table, commands.HandOver(person.id, world.chance(0.3), heir.id), person)


async def agree(world):
    if table := world.some_table(lambda table: table.view().yet_to_agree):
        view = table.view()
        user = table.people[world.rng.choice(view.yet_to_agree)].discord_id
        person = await world.visitor(table.server_id, user)
        await world.submit(table, commands.Agree(person.id, view.decision), person)


async def _someone_in_charge(world, table):
    """Usually the host."""
    if world.chance(0.2):
        return await world.regular(table)
    return await world.visitor(table.server_id, table.people[table.view().host].discord_id)


async def step_in_as_admin(world):
    if table := _a_cash_table(world):
        service = world.cardroom.admin
        admin = await world.visitor(table.server_id)
        order = world.rng.choice((service.void_hand, service.void_hand, service.force_close))
        await order(table, admin.id)
        world.note(order.__name__)


def _a_cash_table(world):
    def is_cash(table):
        commit = world.record.games.get(table.game_id)
        # One whose first commit is still on its way is fair game too.
        return commit is None or isinstance(commit.game, GAME)

    return world.some_table(is_cash)


def _any_amount(world, config):
    """As typed. Some are out of the table's range."""
    if world.chance(0.5):
        return None
    return str(world.rng.randint(config.min_buy_in - 1, config.max_buy_in * 9 // 8))


def _any_options(world, big_blind):
    rng = world.rng
    return {
        "game": rng.choice((*GAMES, *ROTATIONS, *[DEALERS_CHOICE] * 3, "omaha, razz, badugi")),
        "big_blind": big_blind,
        "limit": rng.choice(LIMITS),
        "seats": rng.randint(2, 5),
        "max_buy_in": big_blind * rng.randint(3, 12),
        "turn_seconds": rng.choice((10, 20, 120) * 2 + (900, 86_400)),
        "ante": rng.randint(1, 3),
        "big_blind_ante": True,
        "straddle": True,
        "bomb_pot_every": rng.randint(1, 4),
        "run_twice": True,
        "wild": rng.choice(("2", "K", "jokers")),
        "raise_cap": rng.randint(1, 5),
    }


def _any_config(world):
    rng = world.rng
    options = _any_options(world, rng.choice((2, 5, 20, 50)))
    settings = {name: options.pop(name) for name in ("game", "big_blind")}
    config = configure(**settings)
    for name in rng.sample(list(options), rng.randint(0, len(options))):
        try:
            config = configure(**settings, **{name: options[name]})
        except ImpossibleGame:
            continue
        settings[name] = options[name]
    return config


MOVES = {
    open_a_table: 6,
    practise: 0.7,
    skip: 3,
    join: 18,
    top_up: 5,
    leave: 2,
    manage: 2,
    edit: 1.5,
    call_a_bomb_pot: 1.5,
    hand_over: 1,
    agree: 8,
    step_in_as_admin: 0.7,
}

"""Admins who look into who has won from whom, strike results, and undo their strikes."""

from cardroom.store.strikes import Target


async def look_at_the_pairs(world):
    await world.cardroom.pairs.catch_up_everywhere()


async def strike(world):
    server = world.some_server()
    admin, person = await world.visitor(server), await world.visitor(server)
    played = world.record.rows(
        "SELECT DISTINCT game_id FROM tournament_winnings WHERE server_id = ? ORDER BY 1", server
    )
    target = Target(player=person.id)
    if played and world.chance(0.5):
        (game_id,) = world.rng.choice(played)
        target = Target(game=game_id)
    await world.cardroom.strikes.strike(server, admin.id, target)
    world.note("player struck" if target.player else "tournament struck")


async def undo_a_strike(world):
    server, strikes = world.some_server(), world.cardroom.strikes
    admin = await world.visitor(server)
    standing, _ = await strikes.standing(server)
    if standing:
        await strikes.undo(server, admin.id, world.rng.choice(standing).id)
        world.note("strike undone")


MOVES = {look_at_the_pairs: 0.5, strike: 1.5, undo_a_strike: 1}

"""Life away from the tables: daily chips, admins, erasure, servers that leave, and outages."""

from cardroom.services.bank import day_of
from tests.system.simulation.violation import expect
from tests.system.simulation.world import SERVERS, USERS


async def claim_daily_chips(world):
    server = world.some_server()
    person = await world.visitor(server)
    daily = await world.cardroom.bank.claim_daily(server, person.id)
    world.once("daily", server, person.discord_id, day_of(world.clock.now()))
    _expect_transfer(world, server, person, "daily", daily.amount)


async def adjust_chips(world):
    server = world.some_server()
    admin, person = await world.visitor(server), await world.visitor(server)
    change = world.rng.randint(1, 9_000) * world.rng.choice((1, -1))
    await world.cardroom.admin.adjust_chips(server, admin.id, person.id, change)
    _expect_transfer(world, server, person, "admin", abs(change))


async def ban_or_pardon(world):
    server, banned = world.some_server(), world.chance(0.2)
    admin, person = await world.visitor(server), await world.visitor(server)
    await world.cardroom.admin.set_banned(server, admin.id, person.id, banned=banned)
    world.note("ban" if banned else "pardon")


async def change_settings(world):
    server = world.some_server()
    admin, daily = await world.visitor(server), world.rng.choice((0, 500, 1_000, 5_000))
    await world.cardroom.admin.configure(server, admin.id, daily_chips=daily)


async def erase_oneself(world):
    server = world.some_server()
    person = await world.visitor(server)
    await world.cardroom.members.erase(server, person)
    left = world.record.rows("SELECT discord_id, name FROM players WHERE id = ?", person.id)
    expect(left == [(None, "")], "an erasure was acknowledged but lost")
    world.note("erasure")


async def look_at_the_standings(world):
    rng, server = world.rng, world.some_server()
    person, bank = await world.visitor(server), world.cardroom.bank
    balance = await bank.balance(server, person.id)
    expect(min(balance.wallet, balance.in_play) >= 0, "a balance is negative")
    measure, period = rng.choice(("winnings", "chips")), rng.choice(("all time", "week"))
    await bank.leaderboard(server, person.id, measure, period, rng.randint(1, 2))


async def remove_the_bot(world):
    server = world.some_server()
    if not world.departed:
        world.departed.add(server)
        await world.cardroom.retention.server_left(server)
        world.note("server left")


async def bring_the_bot_back(world):
    if world.departed:
        await world.cardroom.retention.server_joined(world.departed.pop())


async def do_the_housekeeping(world):
    await world.cardroom.retention.erase_departed_servers()


async def lose_the_gateway(world):
    world.front_end.go_offline(world.rng.choice(SERVERS), world.rng.choice((2, 20, 100)))
    world.note("gateway down")


async def lose_the_gateway_silently(world):
    server = world.rng.choice(SERVERS)
    if not world.presence.silence_left(server):
        seconds = world.rng.choices((3, 30, 90, 400, 3_000), (5, 5, 5, 2, 0.5))[0]
        world.front_end.fall_silent(server, seconds)
        world.note("gateway silent")


async def walk_away(world):
    """One person, or everyone in a server."""
    users = USERS if world.chance(0.1) else [world.rng.choice(USERS)]
    seconds = world.rng.choices((60, 600, 5_000), (5, 5, 1))[0]
    world.presence.walk_away(world.some_server(), users, seconds)
    world.note("walked away")


async def fill_the_disk(world):
    if world.weather.failed_commits:
        world.disk.full_until = world.clock.steady() + world.rng.choice((1, 15, 60))


def _expect_transfer(world, server, person, reason, amount):
    found = world.record.value(
        """SELECT count(*) FROM transfers JOIN accounts USING (server_id)
        WHERE server_id = ? AND player_id = ? AND id IN (source, target)
            AND (reason, amount, at) = (?, ?, ?)""",
        *(server, person.id, reason, amount, int(world.clock.now())),
    )
    expect(found, f"a transfer ({reason}) was acknowledged but lost")
    world.note(f"{reason} chips")


MOVES = {
    claim_daily_chips: 3,
    adjust_chips: 1.5,
    ban_or_pardon: 2,
    change_settings: 0.3,
    erase_oneself: 1,
    look_at_the_standings: 1,
    remove_the_bot: 0.1,
    bring_the_bot_back: 0.4,
    do_the_housekeeping: 1,
    lose_the_gateway: 0.4,
    lose_the_gateway_silently: 0.4,
    walk_away: 0.5,
    fill_the_disk: 0.2,
}

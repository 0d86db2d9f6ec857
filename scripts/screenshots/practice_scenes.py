"""The way to a practice table in its thread, and what is said where there can be none."""

from scripts.screenshots.shot import Shot
from tests.support.practice import fold_in_turn, wait_for_turn
from tests.support.simulated_server import answer


async def practice_link(server):
    ada = server.member("Ada")
    return Shot(ada, answer(await server.slash(ada, "poker practice")))


async def practice_arrival(server):
    ada = server.member("Ada")
    await server.practise(ada)
    await wait_for_turn(server, ada)
    return Shot(ada, server.table())


async def practice_makes_way(server):
    ada, kofi = server.member("Ada"), server.member("Kofi")
    await server.set_permissions(create_public_threads=False)
    await server.slash(ada, "poker practice")
    practice = server.table()
    await server.slash(kofi, "poker open")
    await server.slash(ada, "poker practice")
    return Shot(ada, practice)


async def practice_hint(server):
    ada, table, _ = await practice_arrival(server)
    await server.tap(ada, "My cards")
    await server.tap_panel(ada, "Hint")
    return Shot(ada, table)


async def practice_folded(server):
    ada, table, _ = await practice_arrival(server)
    await fold_in_turn(server, ada)
    return Shot(ada, table)


SCENES = (practice_link, practice_arrival, practice_makes_way, practice_hint, practice_folded)

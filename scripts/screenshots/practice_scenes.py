"""The way to a practice table in its thread, and what is said where there can be none."""

from tests.support.simulated_server import answer


async def practice_link(server):
    ada = server.member("Ada")
    return ada, answer(await server.slash(ada, "poker practice"))


async def practice_arrival(server):
    ada = server.member("Ada")
    await server.practise(ada)
    while server.to_act() is not ada:
        await server.wait(1)
    return ada, server.table()


async def practice_makes_way(server):
    ada, kofi = server.member("Ada"), server.member("Kofi")
    await server.set_permissions(create_public_threads=False)
    await server.slash(ada, "poker practice")
    practice = server.table()
    await server.slash(kofi, "poker open")
    await server.slash(ada, "poker practice")
    return ada, practice


SCENES = (practice_link, practice_arrival, practice_makes_way)

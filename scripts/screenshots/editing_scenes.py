"""Scenes of a host changing a table, and of a dealer calling wild cards."""

from scripts.preview.people import NAMES
from scripts.screenshots.playing import play
from scripts.screenshots.shot import MOST_HEIGHT, Shot
from tests.support.simulated_server import NEXT_HAND, TURN, answer

_DAY = 24 * 60 * 60


async def hosts_menu(server):
    host, *_ = await server.seat(*NAMES[:4])
    return Shot(host, answer(await server.tap(host, "More")))


async def change_game(server):
    host, *_ = await server.seat(*NAMES[:4], run_twice=True)
    page = answer(await server.tap_more(host, "Change game"))
    return Shot(host, answer(await server.tap(host, "Pot limit", page)))


async def new_host(server):
    host, *_ = await server.seat(*NAMES[:4])
    return Shot(host, answer(await server.tap_more(host, "New host")))


async def edit_waiting(server):
    host, *others = await server.seat(*NAMES[:4])
    await play(server, "fold")
    await server.slash(host, "poker edit", game="omaha", big_blind=50)
    return Shot(others[-1], server.table())


async def new_terms(server):
    shot = await edit_waiting(server)
    await play(server, "fold", "fold")
    await server.wait(NEXT_HAND)
    return Shot(shot.viewer, server.table(), MOST_HEIGHT)


async def sat_out_of_new_terms(server):
    shot = await new_terms(server)
    await server.wait(TURN)
    return Shot(shot.viewer, server.table())


async def slow_table_edited(server):
    host, guest = await server.seat(*NAMES[:2], clock=_DAY)
    await server.slash(host, "poker edit", big_blind=50)
    await play(server, "fold")
    await server.wait(NEXT_HAND)
    return Shot(guest, server.table(), MOST_HEIGHT)


async def bomb_pot_called(server):
    host, *others = await server.seat(*NAMES[:4])
    await server.tap_more(host, "Bomb pot")
    await play(server, "fold", "fold", "fold")
    await server.wait(NEXT_HAND)
    return Shot(others[-1], server.table(), MOST_HEIGHT)


async def calling_wilds(server):
    await server.seat(*NAMES[:4], game="dealers-choice")
    await server.tap(server.to_act(), "Deuces wild")
    return Shot(server.to_act(), server.table(), MOST_HEIGHT)


SCENES = (
    hosts_menu,
    change_game,
    new_host,
    edit_waiting,
    new_terms,
    sat_out_of_new_terms,
    slow_table_edited,
    bomb_pot_called,
    calling_wilds,
)

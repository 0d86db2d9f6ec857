"""Scenes of a tournament that has its organiser's own structure, and an add-on."""

from scripts.preview.people import NAMES
from scripts.screenshots.shot import Shot
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer

_HOME_GAME = "25/50 50/100 75/150 100/200 break 10 150/300/25 200/400/50 300/600/75 500/1k/100"
_BIG_BLINDS = [
    figure * 10**power for power in range(5) for figure in (100, 150, 200, 250, 300, 400, 600, 800)
]
_FORTY_LEVELS = "Level SB BB Ante Minutes " + " ".join(
    f"{number} {big // 2} {big} {big} {20 if number <= 8 else 15}"
    for number, big in enumerate(_BIG_BLINDS, start=1)
)


async def _structure(server, **options):
    night = await PokerNight.create(server, NAMES[:6], name="Friday Night Poker", **options)
    return Shot(night.host, answer(await server.tap(night.host, "Structure", night.card())))


async def own_structure_card(server):
    night = await PokerNight.create(
        server, NAMES[:6], levels=_HOME_GAME, payouts="50 30 20", addon="500", addon_chips="5k"
    )
    return Shot(night.host, night.card())


async def own_structure(server):
    return await _structure(server, levels=_HOME_GAME, payouts="50 30 20", addon="500")


async def forty_levels(server):
    return await _structure(server, levels=_FORTY_LEVELS, breaks="10 every 6 levels")


async def forty_levels_last_page(server):
    member, page, _ = await forty_levels(server)
    for _ in range(2):
        page = answer(await server.tap(member, "Next", page))
    return Shot(member, page)


async def stud_structure(server):
    return await _structure(server, game="stud", speed="turbo")


async def add_on(server):
    night = await PokerNight.create(
        server, NAMES[:3], levels="100/200/200 1 min, break, 200/400/400", addon="500"
    )
    await night.start()
    await night.play_to_the_add_on()
    return Shot(night.host, server.table())


async def add_on_bought(server):
    member, table, _ = await add_on(server)
    await server.tap(member, "Add on")
    return Shot(member, table)


SCENES = (
    own_structure_card,
    own_structure,
    forty_levels,
    forty_levels_last_page,
    stud_structure,
    add_on,
    add_on_bought,
)

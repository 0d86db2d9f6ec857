"""Scenes of a table in play, each with the viewer's private panel under it."""

from scripts.preview.people import NAMES
from scripts.screenshots.playing import call_down, play
from scripts.screenshots.shot import MOST_HEIGHT, Shot
from tests.support.poker_night import PokerNight
from tests.support.practice import wait_for_turn

_STREET_SECONDS = 2
_TO_A_BET_ON_THE_FLOP = ("raise 60", "fold", "call", "call", "fold", "call", "call", "raise 125")


async def waiting(server):
    ada = server.member("Ada")
    await server.slash(ada, "poker join")
    return Shot(ada, server.channel.history()[0])


async def your_turn(server):
    await server.seat(*NAMES[:6])
    await play(server, *_TO_A_BET_ON_THE_FLOP)
    return Shot(server.to_act(), server.table(), MOST_HEIGHT)


async def your_turn_of_nine(server):
    await server.seat(*NAMES)
    await play(server, "fold", "fold", "fold", *_TO_A_BET_ON_THE_FLOP)
    return Shot(server.to_act(), server.table(), MOST_HEIGHT)


async def anothers_turn(server):
    members = await server.seat(*NAMES[:6])
    await play(server, *_TO_A_BET_ON_THE_FLOP)
    return Shot(members[0], server.table(), MOST_HEIGHT)


async def showdown(server):
    shot = await your_turn(server)
    await play(server, "call", "fold", "fold")
    await call_down(server)
    return Shot(shot.viewer, server.table())


async def side_pots(server):
    members = await server.seat(*NAMES[:6], buyins=(600, 2000, 2000, 1200, 2000, 2000))
    await play(server, "raise 60", "fold", "fold", "allin", "allin", "fold", "call")
    return Shot(members[0], server.table())


async def run_out(server):
    server.environ["STREET_SECONDS"] = str(_STREET_SECONDS)
    await server.restart()
    shot = await side_pots(server)
    await server.wait(_STREET_SECONDS)
    return Shot(shot.viewer, server.table())


async def stud(server):
    await server.seat(*NAMES[:8], game="stud", wild="2")
    await play(server, *["call"] * 18, "raise min")
    return Shot(server.to_act(), server.table())


async def draw(server):
    await server.seat(*NAMES[:4], game="27-triple-draw")
    await play(server, *["call"] * 4)
    await server.slash(server.to_act(), "draw", cards="none")
    return Shot(server.to_act(), server.table())


async def omaha_hi_lo(server):
    members = await server.seat(*NAMES[:6], game="omaha-hilo")
    await play(server, "call", "fold", "fold")
    await call_down(server)
    return Shot(members[0], server.table())


async def tournament_table(server):
    night = await PokerNight.create(server, NAMES[:6], name="Friday Night Poker", bounty="200")
    await night.start()
    await play(server, "raise 3bb", "fold", "call")
    return Shot(server.to_act(), server.table())


async def practice(server):
    ada = server.member("Ada")
    await server.practise(ada)
    await wait_for_turn(server, ada)
    await server.tap(ada, "My cards")
    return Shot(ada, server.table())


async def pictures_off(server):
    await server.slash(server.member("admin", admin=True), "poker-admin settings", pictures=False)
    shot = await your_turn(server)
    return Shot(shot.viewer, shot.first)


SCENES = (
    waiting,
    your_turn,
    your_turn_of_nine,
    anothers_turn,
    showdown,
    side_pots,
    run_out,
    stud,
    draw,
    omaha_hi_lo,
    tournament_table,
    practice,
    pictures_off,
)

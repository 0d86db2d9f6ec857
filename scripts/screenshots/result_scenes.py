"""Scenes of what a tournament pays, and of looking it up afterwards."""

from scripts.preview.people import NAMES
from scripts.screenshots.shot import Shot
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer, controls

_NAME = "Friday Night"


async def league_card_of_three(server):
    night = await PokerNight.create(server, NAMES[:3], name=_NAME, league=True, start="friday 8pm")
    return Shot(night.host, night.card())


async def empty_card(server):
    host = server.member("Ada")
    return Shot(host, answer(await server.slash(host, "tournament create")))


async def card_with_everything(server):
    options = {"payouts": "40, 25, 15, 10, 6, 4", "bounty": "200", "reentries": 1, "speed": "deep"}
    night = await PokerNight.create(
        server, NAMES, name=_NAME, league=True, start="friday 8pm", addon="500", **options
    )
    return Shot(night.host, night.card())


async def freeroll_card(server):
    night = await PokerNight.create(server, NAMES[:4], buyin="0", speed="turbo")
    return Shot(night.host, night.card())


async def league_recap(server):
    """The second night of a season, with bounties."""
    night = await PokerNight.create(server, NAMES, name=_NAME, league=True)
    await _play(night)
    await _play_another(night, name=_NAME, bounty="200")
    return Shot(night.host, night.find("🏁")[-1])


async def past_tournaments(server):
    night = await PokerNight.create(server, NAMES[:4], name=_NAME, league=True)
    await _play(night)
    for options in ({"name": _NAME}, {}, {"name": "The Sunday Deep Stack Invitational"}):
        await _play_another(night, **options)
    return Shot(night.host, answer(await night.slash(night.host, "results")))


async def past_tournament(server):
    member = (await league_recap(server)).viewer
    listed = answer(await server.slash(member, "tournament results"))
    newest = controls(listed)[0]["options"][0]["value"]
    return Shot(member, answer(await member.select(listed, [newest])))


async def _play_another(night, **options):
    await night.slash(night.host, "create", **options)
    for member in night.members:
        await night.slash(member, "join")
    await _play(night)


async def _play(night):
    recaps = len(night.find("🏁"))
    await night.start()
    while len(night.find("🏁")) == recaps:
        await night.play_round()


SCENES = (
    league_card_of_three,
    empty_card,
    card_with_everything,
    freeroll_card,
    league_recap,
    past_tournaments,
    past_tournament,
)

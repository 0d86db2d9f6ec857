"""Scenes of a tournament, from its card to its recap and the season."""

from scripts.preview.people import NAMES
from scripts.screenshots.playing import play
from scripts.screenshots.shot import Shot
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer


async def _poker_night(server, **options):
    names = [*NAMES, "Tomasz", "nit_picker", "Sam"]
    return await PokerNight.create(
        server, names, name="Friday Night Poker", bounty="200", league=True, **options
    )


async def tournament_card(server):
    night = await _poker_night(server, start="friday 8pm", weekly=True, length=120, reentries=1)
    return Shot(night.host, night.card())


async def card_without_embed_links(server):
    await server.set_permissions(embed_links=False)
    return await tournament_card(server)


async def tournament_structure(server):
    member, card, _ = await tournament_card(server)
    return Shot(member, answer(await server.tap(member, "Structure", card)))


async def start_now(server):
    night = await PokerNight.create(server, NAMES[:4], start="friday 8pm")
    await night.slash(night.host, "start")
    return Shot(night.members[1], night.find("would like to start")[0])


async def tournament_standings(server):
    night = await (await _poker_night(server)).start()
    await night.play_round()
    await night.play_round(all_in=0)
    await server.wait(20)
    return Shot(night.host, night.card())


async def tournament_status(server):
    member, card, _ = await tournament_standings(server)
    return Shot(member, answer(await server.tap(member, "My seat", card)))


async def tournament_players(server):
    member, card, _ = await tournament_standings(server)
    return Shot(member, answer(await server.tap(member, "Players", card)))


async def deal_offer(server):
    night = await (await PokerNight.create(server, NAMES[:4])).start()
    await night.slash(night.host, "deal")
    await play(server, "raise 1000", "fold", "fold", "fold")
    return Shot(night.host, night.find("A deal is on offer")[0])


async def tournament_recap(server):
    night = await (await _poker_night(server)).start()
    return Shot(night.host, night.find(await night.play_out())[0])


async def season(server):
    member = (await tournament_recap(server)).viewer
    return Shot(member, answer(await server.slash(member, "season")))


SCENES = (
    tournament_card,
    card_without_embed_links,
    tournament_structure,
    start_now,
    tournament_standings,
    tournament_status,
    tournament_players,
    deal_offer,
    tournament_recap,
    season,
)

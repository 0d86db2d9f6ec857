"""Scenes of every screen but the table. Each returns the viewer and the first message to show."""

from scripts.preview.people import NAMES
from scripts.screenshots.playing import call_down, play
from scripts.screenshots.table_scenes import side_pots
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, answer

_AWKWARD_PLAYERS = {
    "Maximiliana Featherstonehaugh": "250000000",
    "山田太郎のポーカーチャンネル": "1500000",
    "محمد الأحمد 7": "1500000",
    "Квітка": "90k",
    "**bold** `code` ||x||": "500",
    "🎲🎲 dice 🎲🎲": "500",
    "प्रिया": "20",
}


async def leaderboard(server):
    member = (await side_pots(server)).viewer
    return member, answer(await server.slash(member, "leaderboard"))


async def history(server):
    members = await server.seat(*NAMES[:4])
    await play(server, "raise 60", "call", "fold", "call", "call", "raise half", "call", "fold")
    for _ in range(3):
        await call_down(server)
        await server.wait(NEXT_HAND)
    return members[1], answer(await server.slash(members[1], "history"))


async def past_hand(server):
    member, message = await history(server)
    message = answer(await member.select(message, ["#1"]))
    for label in ("Next street", "Next", "Next"):
        message = answer(await server.tap_exactly(member, label, message))
    return member, message


async def sharing(server):
    member, message = await past_hand(server)
    return member, answer(await server.tap(member, "Share", message))


async def shared_hand(server):
    member, message = await sharing(server)
    return member, await server.share(member, "Share with my", message)


async def _poker_night(server, **options):
    names = [*NAMES, "Tomasz", "nit_picker", "Sam"]
    return await PokerNight.create(
        server, names, name="Friday Night Poker", bounty="200", league=True, **options
    )


async def tournament_card(server):
    night = await _poker_night(server, start="friday 8pm", weekly=True, length=120, reentries=1)
    return night.host, night.card()


async def tournament_structure(server):
    member, card = await tournament_card(server)
    return member, answer(await server.tap(member, "Structure", card))


async def tournament_standings(server):
    night = await (await _poker_night(server)).start()
    await night.play_round()
    await night.play_round(all_in=0)
    await server.wait(20)
    return night.host, night.card()


async def tournament_recap(server):
    night = await (await _poker_night(server)).start()
    return night.host, night.find(await night.play_out())[0]


async def season(server):
    member, _ = await tournament_recap(server)
    return member, answer(await server.slash(member, "season"))


async def tournament_status(server):
    member, card = await tournament_standings(server)
    return member, answer(await server.tap(member, "My seat", card))


async def tournament_players(server):
    member, card = await tournament_standings(server)
    return member, answer(await server.tap(member, "Players", card))


async def start_now(server):
    night = await PokerNight.create(server, NAMES[:4], start="friday 8pm")
    await night.slash(night.host, "start")
    return night.members[1], night.find("would like to start")[0]


async def deal_offer(server):
    night = await (await PokerNight.create(server, NAMES[:4])).start()
    await night.slash(night.host, "deal")
    await play(server, "raise 1000", "fold", "fold", "fold")
    return night.host, night.find("A deal is on offer")[0]


async def hand_result(server):
    member, message = await past_hand(server)
    return member, answer(await server.tap(member, "Result", message))


async def stats(server):
    member, _ = await history(server)
    return member, answer(await server.slash(member, "stats"))


async def awkward_leaderboard(server):
    """Long names, several scripts, markup in a name, large figures and ties."""
    admin = server.member("admin", admin=True)
    for number, (name, chips) in enumerate(_AWKWARD_PLAYERS.items()):
        member = server.member(f"player{number}", nick=name)
        await server.slash(admin, "poker-admin grant", player=member, amount=chips)
    return admin, answer(await server.slash(admin, "leaderboard", by="chips"))


async def card_without_embed_links(server):
    await server.set_permissions(embed_links=False)
    return await tournament_card(server)


async def _private_answer(server, command, **options):
    ada = server.member("Ada", admin=True)
    return ada, answer(await server.slash(ada, command, **options))


async def settings(server):
    return await _private_answer(server, "settings")


async def server_settings(server):
    return await _private_answer(server, "poker-admin settings")


async def check(server):
    return await _private_answer(server, "poker-admin check")


async def check_with_problems(server):
    await server.set_permissions(attach_files=False, create_public_threads=False)
    ada = server.member("Ada", admin=True)
    dms = f"/channels/{ada.user.dm_channel.id}/messages"
    server.env.inject_error("POST", dms, status=403, code=50007)
    return ada, answer(await server.slash(ada, "poker-admin check"))


async def help_start(server):
    return await _private_answer(server, "help")


async def help_table(server):
    return await _private_answer(server, "help", topic="table")


async def help_ranks(server):
    return await _private_answer(server, "help", topic="ranks")


async def help_game(server):
    return await _private_answer(server, "help", topic="stud-hilo")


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
    leaderboard,
    awkward_leaderboard,
    history,
    past_hand,
    hand_result,
    sharing,
    shared_hand,
    stats,
    settings,
    server_settings,
    check,
    check_with_problems,
    help_start,
    help_table,
    help_ranks,
    help_game,
)

"""Scenes of looking back at cash hands: the leaderboard, past hands and statistics."""

from scripts.preview.people import NAMES
from scripts.screenshots.playing import call_down, play
from scripts.screenshots.shot import Shot
from scripts.screenshots.table_scenes import side_pots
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
    return Shot(member, answer(await server.slash(member, "leaderboard")))


async def awkward_leaderboard(server):
    """Long names, several scripts, markup in a name, large figures and ties."""
    admin = server.member("admin", admin=True)
    for number, (name, chips) in enumerate(_AWKWARD_PLAYERS.items()):
        member = server.member(f"player{number}", nick=name)
        await server.slash(admin, "poker-admin grant", player=member, amount=chips)
    return Shot(admin, answer(await server.slash(admin, "leaderboard", by="chips")))


async def history(server):
    members = await server.seat(*NAMES[:4])
    await play(server, "raise 60", "call", "fold", "call", "call", "raise half", "call", "fold")
    for _ in range(3):
        await call_down(server)
        await server.wait(NEXT_HAND)
    return Shot(members[1], answer(await server.slash(members[1], "history")))


async def past_hand(server):
    member, message, _ = await history(server)
    message = answer(await member.select(message, ["#1"]))
    for label in ("Next street", "Next", "Next"):
        message = answer(await server.tap_exactly(member, label, message))
    return Shot(member, message)


async def hand_result(server):
    member, message, _ = await past_hand(server)
    return Shot(member, answer(await server.tap(member, "Result", message)))


async def sharing(server):
    member, message, _ = await past_hand(server)
    return Shot(member, answer(await server.tap(member, "Share", message)))


async def shared_hand(server):
    member, message, _ = await sharing(server)
    return Shot(member, await server.share(member, "Share with my", message))


async def stats(server):
    member = (await history(server)).viewer
    return Shot(member, answer(await server.slash(member, "stats")))


SCENES = (
    leaderboard,
    awkward_leaderboard,
    history,
    past_hand,
    hand_result,
    sharing,
    shared_hand,
    stats,
)

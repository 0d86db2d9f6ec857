"""Tours of everything that is done away from the tables, once some hands have been played."""

from itertools import product
from typing import get_args

from benchmarks.features.big_server import PLAYERS
from cardroom.present.help import TOPICS
from cardroom.services.exports import Format
from cardroom.store.leaderboards import Measure
from cardroom.store.paging import PAGE_SIZE
from cardroom.store.standings import Period
from cardroom.titles import as_picked
from engine.cards import CARD_CODES
from engine.variants import GAMES
from tests.support.simulated_server import answer, controls

WITH_GRAPH = "with its graph"
_PAGES = {"first": 1, "middle": PLAYERS // PAGE_SIZE // 2, "last": PLAYERS}
_HOLE_CARDS = {"holdem": 2, "omaha": 4, "omaha-5": 5, "omaha-hilo": 4, "stud": 3, "razz": 3}


async def leaderboards(server):
    for by, period, page in product(get_args(Measure), get_args(Period), _PAGES):
        with server.case(f"{by}, {period}, {page}"):
            await server.slash(
                server.keenest, "leaderboard", by=by, period=period, page=_PAGES[page]
            )
    with server.case("winnings, all time, first"):
        board = answer(await server.slash(server.keenest, "leaderboard"))
    await server.tap(server.keenest, "Next", board)
    await server.tap(server.keenest, "Next", answer(await server.slash(server.keenest, "season")))


async def statistics(server):
    with server.case(WITH_GRAPH):
        await server.tap(
            server.keenest, "Show", answer(await server.slash(server.keenest, "stats"))
        )
    await server.slash(server.admin, "poker-admin settings", pictures=False)
    await server.slash(server.keenest, "stats")
    await server.slash(server.admin, "poker-admin settings", pictures=True)


async def histories(server):
    member = server.keenest
    page = answer(await server.slash(member, "history"))
    hand = server.rng.choice(controls(page)[0]["options"])["value"]
    with server.case("one hand"):
        await server.slash(member, "history", hand=hand)
    await member.select(page, [hand])
    for label in ("Next", "Result"):
        await server.tap(member, label, page)
    await _keep(server, await server.tap(member, "Proof", page), "proof.json")
    for label in ("Share", "Share", "My hands"):
        await server.tap(member, label, page)


async def exports(server):
    for file_format in get_args(Format):
        with server.case(file_format):
            exported = await server.slash(server.keenest, "export", format=file_format)
        await _keep(server, exported, f"{file_format}.phhs")


async def _keep(server, result, name):
    """Beside the database, for the command line to read."""
    server.database.with_name(name).write_bytes(await answer(result).attachments[0].read())


def odds_question(rng):
    """A game, its hands and its board."""
    game = rng.choice(list(_HOLE_CARDS))
    deck = rng.sample(CARD_CODES[:52], 52)
    hands = [[deck.pop() for _ in range(_HOLE_CARDS[game])] for _ in range(rng.randint(2, 6))]
    board = deck[: rng.choice((0, 0, 3, 4))] if GAMES[game].board_size else []
    return game, list(map("".join, hands)), "".join(board)


async def personal(server):
    (member,) = await server.regulars(1)
    await server.slash(member, "balance")
    await server.slash(member, "daily")
    await member.select(
        answer(await server.slash(member, "help")), [server.rng.choice(list(TOPICS))]
    )
    game, hands, board = odds_question(server.rng)
    options = {"board": board} if board else {}
    await server.slash(member, "odds", game=game, hands=" vs ".join(hands), **options)
    panel = answer(await server.slash(member, "settings"))
    await member.select(panel, ["never"], custom_id=controls(panel)[0]["custom_id"])
    await server.tap(member, "Turn DMs", panel)
    await server.tap(member, "Erase", panel)
    with server.case("confirmed"):
        await server.tap(member, "Yes", panel)


async def lessons(server):
    (member,) = await server.regulars(1)
    lesson = answer(await server.slash(member, "learn"))
    for label in ("You", "Next", "Topics", "3.", "Back"):
        await server.tap(member, label, lesson)
    await member.submit_modal(await server.tap(member, "Raise", lesson), {"choice": "120"})
    for label in ("Topics", "5.", "Call", "Next", "Fold", "Next", "Sit"):
        await server.tap(member, label, lesson)
    (thread,) = server.channel.threads
    await server.slash(server.admin, "poker-admin close", thread)


async def administration(server):
    (member,) = await server.regulars(1)
    for command, options in (
        ("remove", {"player": member, "amount": str(server.rng.randint(1, 9_999))}),
        ("ban", {"player": member}),
        ("unban", {"player": member}),
        ("leaderboard", {"player": member, "listed": False}),
        ("channels", {"channel": server.channel}),
        ("channels", {}),
    ):
        await server.slash(server.admin, f"poker-admin {command}", **options)


async def oversight(server):
    admin = server.admin
    await server.slash(admin, "poker-admin log")
    with server.case("by admin and player"):
        await server.slash(admin, "poker-admin log", admin=admin, player=server.keenest)
    await server.tap(admin, "Older", answer(await server.slash(admin, "poker-admin log")))
    with server.case("one player"):
        await server.slash(admin, "poker-admin pairs", player=server.keenest)
    page = answer(await server.slash(admin, "poker-admin pairs"))
    await _choose_first(admin, page)
    await server.tap(admin, "Undo", answer(await server.tap(admin, "Strike", page)))
    await server.tap(admin, "Back", page)
    await _choose_first(admin, page)
    await server.tap(admin, "Winner's pairs", page)
    with server.case("a player"):
        await server.slash(admin, "poker-admin strike", player=server.keenest)
    await _choose_first(admin, answer(await server.slash(admin, "poker-admin strike")))
    latest = controls(answer(await server.slash(admin, "tournament results")))[0]["options"][0]
    picked = as_picked(int(latest["value"]))
    with server.case("a tournament"):
        for undo in (False, True):
            await server.slash(admin, "poker-admin strike", tournament=picked, undo=undo)


async def _choose_first(member, message):
    await member.select(message, [controls(message)[0]["options"][0]["value"]])


async def check(server):
    await server.slash(server.admin, "poker-admin check")


async def new_season(server):
    await server.slash(server.admin, "poker-admin season")


TOURS = (leaderboards, statistics, histories, personal, lessons, administration, oversight)
ONCE = (exports, check, new_season)
"""The first takes seconds, the second is rationed, and the last empties the season's standings."""

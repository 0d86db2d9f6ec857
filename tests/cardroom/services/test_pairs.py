"""Passed chips are listed above luck and rivalry, and the totals agree with the ledger."""

from collections import Counter

from cardroom.store import games, ledger, pair_totals
from cardroom.store.ledger import MINT, Transfer
from engine.actions import AllIn
from engine.table.commands import Act
from tests.support.fake_front_end import SERVER
from tests.support.stored_databases import STORED, opened


async def cash_game(front_end, *hands):
    """Store a game's lines in the ledger. Each hand gives what each player won."""

    async def play(db):
        game = 1 + (await games.last_ids(db))[0]
        for step, nets in enumerate(hands, start=1):
            pot = ledger.pot(game)
            lines = []
            for player, net in sorted(nets.items(), key=lambda item: item[1]):
                seat = ledger.seat(game, player)
                if net < 0:
                    lines.append(Transfer(MINT, seat, -net, "buy-in"))
                    lines.append(Transfer(seat, pot, -net, "hand"))
                else:
                    lines.append(Transfer(pot, ledger.wallet(player), net, "hand"))
            await games.save(db, SERVER, game, step, b"")
            await ledger.post(db, SERVER, f"{game}.{step}", lines, step)
        await games.retire(db, game)

    await front_end.database.write(play)


def wins(winner, loser, *amounts):
    """Hands between two players. A negative amount goes the other way."""
    return [{winner: chips, loser: -chips} for chips in amounts]


async def players(front_end, count):
    return [(await front_end.person(number)).id for number in range(1, count + 1)]


async def listed(front_end, player=0, server=SERVER):
    """Every pair, in order, over all the pages."""
    await front_end.cardroom.pairs.catch_up_everywhere()
    found, page, pages = [], 0, 1
    while page < pages:
        _, page, pages, lines = (await front_end.cardroom.pairs.ranking(server, player, page + 1))[
            0
        ]
        found += [line.pair for line in lines]
    return found


async def test_passed_chips_come_above_a_lucky_hand_and_a_long_rivalry(front_end):
    ann, bob, cat, dan, visitor, passer_by, taker, giver, farmer, *spares = await players(
        front_end, 14
    )
    await cash_game(front_end, *wins(ann, bob, *[2_000, -1_500, 900, -1_000] * 40))
    await cash_game(front_end, *wins(cat, ann, *[700, -700] * 10), *wins(cat, dan, 4_000))
    await cash_game(front_end, *wins(dan, bob, *[700, -700] * 10), *wins(dan, visitor, 2_000))
    await cash_game(front_end, *wins(taker, passer_by, 100))
    await cash_game(front_end, *wins(taker, giver, -200, 4_000, -300, 4_000, 2_000))
    for spare in spares:
        await cash_game(front_end, *wins(farmer, spare, 1_000))

    order = [(pair.winner, pair.loser) for pair in await listed(front_end)]

    assert order[:6] == [(taker, giver), *((farmer, spare) for spare in spares)]
    assert set(order[6:]) == {(dan, visitor), (taker, passer_by), (cat, dan), (ann, bob)}
    assert [pair.lead for pair in await listed(front_end, dan)] == [2_000, 4_000]


async def test_a_loss_is_shared_among_the_winners_and_counted_once(front_end):
    ann, bob, cat, dan = await players(front_end, 4)
    await cash_game(front_end, {ann: 300, bob: 100, cat: -320, dan: -80})
    reader = front_end.database.reader
    (stretch,) = await pair_totals.backlog(reader, SERVER)
    flows = await pair_totals.flows(reader, stretch)
    await listed(front_end)
    await front_end.database.write(lambda db: pair_totals.add(db, stretch, flows))

    leads = {(pair.winner, pair.loser): pair.lead for pair in await listed(front_end)}
    assert leads == {(ann, cat): 240, (bob, cat): 80, (ann, dan): 60, (bob, dan): 20}


async def test_an_all_in_is_left_out_until_it_is_shown_and_earlier_hands_are_not(front_end):
    table, *_ = await front_end.heads_up()
    await front_end.finish_hand(table)
    await front_end.wait(10)
    front_end.showing = False
    await table.submit(Act(table.view().actor, AllIn()))
    await front_end.finish_hand(table)
    await front_end.stop()
    await front_end.start()
    assert [(pair.hands, pair.lead) for pair in await listed(front_end)] == [(1, 20)]

    front_end.showing = True
    front_end.table_changed(front_end.cardroom.lobby.tables()[0], ())
    await front_end.wait(30)

    (pair,) = await listed(front_end)
    assert pair.hands == 2
    assert pair.lead == (await front_end.cardroom.bank.balance(SERVER, pair.winner)).winnings


async def test_what_could_not_be_written_is_said_to_be_missing_and_added_later(front_end, commits):
    ann, bob = await players(front_end, 2)
    await cash_game(front_end, *wins(ann, bob, 500))
    commits.left = 0
    assert not (await front_end.cardroom.pairs.ranking(SERVER, 0, 1)).complete
    await front_end.settle()
    commits.left = 1
    assert [pair.lead for pair in await listed(front_end)] == [500]


async def test_play_from_the_first_release_is_covered(tmp_path):
    async with opened(STORED / "format-1.sqlite", tmp_path / "railbird.db") as front_end:
        ((server,),) = front_end.sql("SELECT id FROM servers")
        nets = Counter()
        for pair in await listed(front_end, server=server):
            nets.update({pair.winner: pair.lead, pair.loser: -pair.lead})
        winnings = front_end.sql("SELECT player_id, net FROM winnings WHERE period = 'all' AND net")
    assert nets
    assert nets == dict(winnings)


async def test_another_servers_player_is_not_named(front_end):
    stranger = await front_end.person(1, server=SERVER + 1)
    assert not (await front_end.cardroom.pairs.ranking(SERVER, stranger.id, 1)).people

"""Tournaments: putting them on, entering and running them, and their publisher's jobs."""

from functools import partial

from msgspec.structs import replace

from cardroom.games.tournament_game import TournamentGame
from cardroom.services.tournament_edits import Wish, keep_to_this_week
from cogs.messages.announcements import notices
from cogs.messages.tournament import summary_post
from engine.errors import Refusal
from engine.table.commands import Pause, Resume
from engine.table.config import configure
from engine.tournament import commands
from engine.tournament.playable import set_terms
from engine.tournament.terms import AddOn, Breaks
from engine.tournament.typed.levels import parse_levels
from tests.system.simulation.violation import expect

GAME = TournamentGame

_FIRST_THREAD = 1_000_000
_MOST_AT_ONCE = 2
_STRUCTURES = (
    {"minutes": 10},
    {"level_minutes": 1, "breaks": Breaks(1, every_levels=1), "add_on": AddOn(303, 7_000)},
    {
        "levels": parse_levels("100/300 1 min, break 1, 500/500/50"),
        "payouts": (5_001, 2_999, 2_000),
        "add_on": AddOn(9_000, 1),
    },
    {"levels": parse_levels("200/400 bba 1 min, break 2"), "add_on": AddOn(0, 10_000)},
)


def winnings(world, game_id, before, after):
    tournament = after.tournament
    if before:
        _check_add_ons_are_bought_in_a_break(before.tournament, tournament)
        _check_nothing_is_dealt_to_nobody(before.tournament, tournament)
        _check_entrants_keep_their_terms(before.tournament, tournament)
    if tournament.phase != "over" or before.tournament.phase == "over":
        return {}
    world.note(f"tournament ended: {tournament.ending}")
    won = {
        r.player: r.prize + r.bounties - _spent(tournament, r.player) for r in tournament.results
    }
    expect(not sum(won.values()), "a tournament's prizes differ from its buy-ins")
    no_shows = [player for player in won if world.presence.never_turned_up(game_id, player)]
    expect(not no_shows, f"players who never turned up were placed: {no_shows}")
    return won


def _spent(tournament, player):
    terms, entrant = tournament.terms, tournament.entrant(player)
    return entrant.entries * terms.buy_in + (terms.add_on.price if entrant.added_on else 0)


def _check_add_ons_are_bought_in_a_break(before, after):
    had, have = ({e.player for e in state.entrants if e.added_on} for state in (before, after))
    expect(had <= have, "an add-on was taken back")
    if had != have:
        between_hands = all(table.stage == "waiting" for table in before.open_tables)
        expect(before.break_until and between_hands, "an add-on was bought outside a break")
        expect(not before.offer, "an add-on was bought while a deal was on offer")


def _check_nothing_is_dealt_to_nobody(before, after):
    if after.seats and all(seat.absent for seat in before.seats + after.seats):
        dealt = {table.number: table.hands_dealt for table in before.tables}
        more = any(table.hands_dealt > dealt.get(table.number, 0) for table in after.tables)
        expect(not more, "a hand was dealt with everyone away")


def _check_entrants_keep_their_terms(before, after):
    if before.phase != "registering":
        expect(after.terms == before.terms, "a tournament was edited after its start")
        return
    for entrant in filter(lambda entrant: before.entrant(entrant.player), after.entrants):
        charged = after.cost_of(entrant) - before.cost_of(before.entrant(entrant.player))
        agreed = entrant.player in {*before.unanswered} - {*after.unanswered}
        alone = agreed and (after.terms, after.phase) == (before.terms, before.phase)
        expect(charged <= 0 or alone, "an entrant was charged more than they agreed to")
    if after.phase == "running" and len(before.unanswered) > 1 and not before.start_votes_until:
        expect(after.starts_at >= (before.notice_until or 0), "it started during an edit's notice")


def check(world, game):
    tournament = game.tournament
    playing = {*tournament.still_in} - {*tournament.disqualified}
    banned = world.record.banned_among(playing)
    expect(tournament.phase == "over" or not banned, "a banned player is playing on")
    expect(not {*tournament.removed} & {*tournament.still_in}, "a kicked player is back in")
    if game.booking.follows:
        others = (commit.game for commit in world.record.games.values())
        same = [
            g for g in others if isinstance(g, GAME) and g.booking.follows == game.booking.follows
        ]
        expect(len(same) == 1, "next week's tournament was put on twice")


def tournament_changed(world, tournament):
    if tournament.game_id not in world.publishing:
        world.publishing.add(tournament.game_id)
        world.start(_direct(world, tournament))


async def _direct(world, tournament):
    """As the real publisher does, over a line that fails."""
    cardroom = world.cardroom
    try:
        while (tournament.unplaced() or tournament.announcements()) and not tournament.finished:
            await world.jitter()
            if world.chance(world.weather.failed_sends):
                raise Refusal
            if numbers := tournament.unplaced():
                at_home = len(tournament.view().tables) == 1 and not cardroom.lobby.find(
                    tournament.channel_id
                )
                thread = _FIRST_THREAD * tournament.game_id + numbers[0]
                await cardroom.lobby.place(
                    tournament, numbers[0], tournament.channel_id if at_home else thread
                )
                continue
            summary_post(tournament, tournament.view(), embeds=True)
            for _, announcement in (pending := tournament.announcements()):
                for _, post in notices(tournament, announcement, world.clock.now()):
                    world.transcript.update(f"{post.text}{post.embed}".encode())
                    world.note(f"announced: {type(announcement).__name__}")
            await cardroom.tournaments.announced(tournament, pending[-1][0])
    except Refusal:
        world.later(5, partial(_direct, world, tournament))
    else:
        world.publishing.discard(tournament.game_id)


async def put_one_on(world):
    rng, server = world.rng, world.some_server()
    if len(_open_tournaments(world)) >= _MOST_AT_ONCE:
        return
    game, buy_in = rng.choice(("holdem", "omaha-hilo", "horse")), rng.choice((0, 101, 1_000))
    terms = set_terms(
        configure(game=game, seats=rng.choice((2, 3, 6)), turn_seconds=rng.choice((10, 30))),
        buy_in=buy_in,
        bounty=rng.choice((0, buy_in // 3)),
        re_entries=rng.choice((0, 0, 2)),
        **rng.choice(_STRUCTURES),
    )
    starts_at = world.clock.now() + rng.choice((30, 200)) if world.chance(0.6) else None
    host, channel = await world.visitor(server), world.some_channel(server)
    weekly_in = "Europe/London" if starts_at and world.chance(0.3) else None
    await world.acknowledged(
        world.cardroom.tournaments.create(
            server, channel, host, terms, starts_at=starts_at, weekly_in=weekly_in
        )
    )


async def enter(world):
    if tournaments := _open_tournaments(world):
        tournament = world.rng.choice(tournaments)
        person = await world.visitor(tournament.server_id)
        command = commands.Register if world.chance(0.93) else commands.Withdraw
        if (tournament.game_id, person.id) in world.entered:
            world.presence.heard_from(tournament.game_id, person.id)
        world.entered.add((tournament.game_id, person.id))
        await _submit(world, tournament, command(person.id), person)
        if world.chance(0.1):
            world.presence.walk_away(tournament.server_id, [person.discord_id], 1_500)


async def run_one(world):
    if tournaments := _open_tournaments(world):
        tournament = world.rng.choice(tournaments)
        person = await world.visitor(tournament.server_id)
        by = person.id, world.chance(0.5)
        choices = commands.Start(*by), Pause(*by), Resume(*by), commands.Cancel(*by, True)
        await _submit(world, tournament, world.rng.choices(choices, (8, 1, 8, 1))[0], person)


async def edit_one(world):
    if tournaments := _open_tournaments(world):
        rng, now = world.rng, world.clock.now()
        tournament = rng.choice(tournaments)
        person = await world.visitor(tournament.server_id)
        buy_in, stack = rng.choice((0, 101, 1_000, 9_000)), rng.choice((5_000, 10_000))
        wish = Wish(
            person.id,
            world.chance(0.8),
            lambda terms: replace(terms, buy_in=buy_in, bounty=buy_in // 3, stack=stack),
            "Europe/London",
            weekly=rng.choice((None, None, None, True, False)),
            starts_at=rng.choice((None, None, now + 30, now + 400)),
        )
        proposal = await world.cardroom.tournaments.propose_edit(tournament, wish)
        await _submit(world, tournament, proposal.command, person)
        if world.chance(0.5) and tournament.booking.series_before:
            edit = proposal.command.booking.edits
            undo = keep_to_this_week(tournament, edit, person.id, now, admin=wish.admin)
            await _submit(world, tournament, undo.command, person)


async def answer_an_edit(world):
    for tournament in _open_tournaments(world):
        for standing in tournament.view().standings if tournament.registering else ():
            if tournament.edition and world.chance(0.6):
                command = commands.StayIn(standing.player, tournament.edition)
                await _submit(world, tournament, command, None)


async def kick_an_entrant(world):
    for tournament in _open_tournaments(world):
        if tournament.registering and (standings := tournament.view().standings):
            admin = await world.visitor(tournament.server_id)
            player = world.rng.choice(standings).player
            await _submit(world, tournament, commands.Remove(admin.id, True, player), admin)
            if world.chance(0.3):
                await _submit(world, tournament, commands.LetBack(admin.id, True, player), admin)


async def agree_to_start_early(world):
    for tournament in _open_tournaments(world):
        if tournament.view().start_votes_until:
            for standing in tournament.view().standings:
                await _submit(world, tournament, commands.AgreeToStart(standing.player), None)


async def add_on(world):
    """Mostly during its break, and now and then at the wrong time. Some players try twice."""
    for tournament in _open_tournaments(world):
        view = tournament.view()
        if view.standings and (view.add_on_until or world.chance(0.05)):
            for standing in world.rng.choices(view.standings, k=3):
                await _buy_add_on(world, tournament, standing.player)


async def _buy_add_on(world, tournament, player):
    person = await world.visitor(tournament.server_id, tournament.people[player].discord_id)
    if tournament.view().add_on_until:
        world.presence.heard_from(tournament.game_id, player)
    await _submit(world, tournament, commands.BuyAddOn(player), person)


async def make_a_deal(world):
    for tournament in _open_tournaments(world)[:1]:
        for standing in tournament.view().still_in:
            await world.visitor(tournament.server_id, tournament.people[standing.player].discord_id)
            world.presence.heard_from(tournament.game_id, standing.player)
            await _submit(
                world, tournament, commands.AnswerDeal(standing.player, world.chance(0.9)), None
            )


async def lose_a_thread(world):
    if table := world.some_table(lambda table: table.channel_id > _FIRST_THREAD):
        await world.cardroom.lobby.abandon(table)
        world.note("thread lost")


def _open_tournaments(world):
    servers = {commit.server for commit in world.record.games.values()} - world.departed
    return [
        d for server in sorted(servers) for d in world.cardroom.lobby.tournaments(server) if d.open
    ]


async def _submit(world, tournament, command, person):
    await world.acknowledged(tournament.submit(command, person))
    world.note(type(command).__name__)


MOVES = {
    put_one_on: 2,
    enter: 12,
    run_one: 2,
    edit_one: 1,
    answer_an_edit: 1,
    kick_an_entrant: 0.5,
    agree_to_start_early: 1,
    add_on: 8,
    make_a_deal: 0.3,
    lose_a_thread: 0.3,
}

"""Every kind of message, at its worst and in every language, is one that Discord would accept."""

from functools import partial
from types import SimpleNamespace

import pytest

from cardroom.people import People, Person
from cardroom.present import changes
from cardroom.present.help import TOPICS
from cardroom.present.refusals import explain
from cogs.messages import editing, more, panel
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post
from cogs.messages.table import (
    Circumstances,
    dm_post,
    hand_label,
    past_post,
    table_post,
    unknown_control_post,
)
from engine.actions import BetOptions, RaiseTo
from engine.errors import IllegalAction
from engine.table.commands import Edit
from engine.table.config import MOST_CHIPS, MOST_GAMES, configure
from engine.tournament.viewing import tournament_table_view
from engine.variants import GAMES
from tests.support import discord_limits
from tests.support.discord_limits import LONGEST_BUTTON, check_in_every_language, check_request
from tests.support.engine_tournament import Event, shove
from tests.support.seeded_tables import HOST, Scene, calling, shoving
from tests.support.simulated_server import NEXT_HAND, answer, private_text
from tests.support.worst_languages import SAMPLED, TRANSLATED, worded

WORST_NAMES = ["*_" * 16, "😀" * 32, "@" * 32]
WORST_TABLE = SimpleNamespace(
    id=10**9,
    channel_id=2**63,
    server_id=2**63,
    people=People({n: Person(n, WORST_NAMES[n % 3], discord_id=2**63 - n) for n in range(12)}),
    practice=False,
)
SPECTATOR = 11

needs_the_spec = pytest.mark.skipif(
    not discord_limits.SPEC, reason="set RAILBIRD_OPENAPI to Discord's openapi.json"
)


def check_everything_sent(server):
    requests = server.env.http_requests
    return sum(check_request(r.method, r.path, r.json, LONGEST_BUTTON) for r in requests)


@needs_the_spec
async def test_nine_long_names_eight_pots_and_the_largest_stacks(server, language):
    mod = server.member("mod", admin=True)
    await server.slash(mod, "poker-admin settings", starting_chips=MOST_CHIPS)
    members = [server.member(f"player{n}", nick=WORST_NAMES[n % 3]) for n in range(9)]
    options = {"game": "omaha-hilo", "limit": "no-limit", "big_blind": MOST_CHIPS // 200}
    await server.slash(members[0], "poker open", **options, buyin=str(MOST_CHIPS))
    await server.slash(members[0], "poker pause")
    for number, member in enumerate(members[1:], start=1):
        await server.slash(member, "poker join", buyin=str(MOST_CHIPS - number * 11_111_111_111))
    await server.tap(mod, "Join")
    await server.slash(members[0], "poker resume")
    await server.tap(server.to_act(), "Raise")
    await server.tap_panel(server.to_act(), "Other")
    for label in ("Hand ranks", "Rules", "Seal", "Leave", "Close"):
        await server.tap_more(members[0], label)
    await server.wait(30)
    await server.go_all_in(server.to_act())
    while member := server.to_act():
        await server.slash(member, "cards")
        await server.slash(member, "allin")
    assert "🏆" in server.table().content
    await server.wait(NEXT_HAND)
    await server.slash(mod, "poker close")
    await server.play_passively()
    for command in ("leaderboard", "balance", "daily", "settings", "poker-admin log"):
        await server.slash(mod, command)

    assert check_everything_sent(server) > 60


@needs_the_spec
async def test_help_and_the_menus(server, language):
    ann, bob = await server.seat("ann", "bob", game="dealers-choice")
    page = answer(await server.slash(ann, "help"))
    for topic in TOPICS:
        title = language.translations.gettext(TOPICS[topic])
        assert title in private_text(await ann.select(page, [topic]))
    await ann.select(server.table(), ["badugi"])
    for member, label in ((ann, "Call"), (bob, "Fold"), (bob, "Check"), (bob, "Draw")):
        await server.tap(member, label)

    assert check_everything_sent(server) > len(TOPICS)


def worst_scene(game, policy):
    """A full table at the highest stakes, with whichever options the game allows."""
    variant = GAMES[game]
    settings = {"run_twice": variant.board_size > 0, "wild": "2" * variant.high_only or None}
    settings |= {"wild": "K"} if game == "short-deck" else {}
    return Scene(
        2, None, policy, game=game, limit="no-limit", big_blind=MOST_CHIPS // 200, **settings
    )


def languages_for(game):
    """The game with the most to say is always tried in each real language."""
    return TRANSLATED if game == "omaha-hilo" else SAMPLED


def public_posts(view, last_hand=None):
    worst = Circumstances(0, last_hand=last_hand, lacks_cards=True, time_is_up=True)
    yield unknown_control_post(SimpleNamespace(**vars(WORST_TABLE), view=lambda: view), 0)
    for picture in (b"png", None):
        yield table_post(WORST_TABLE, view, picture, worst)
        if view.hand and view.hand.over:
            yield past_post(WORST_TABLE, view, beside_picture=picture is not None)


def dm_posts(own):
    yield dm_post(WORST_TABLE, own, own.hand, b"png", silent=False)


def panel_posts(own):
    """A player's panel as it stands, and on their turn with a refusal and with each question."""
    content = panel.panel_content(WORST_TABLE, own)
    remarks = [None]
    upload = None
    if content.strip:
        upload = panel.strip_upload(own.hand, content.strip.caption, b"png")
    if own.actor == own.viewer:
        options = own.hand.options
        remarks.append(panel.Remark(explain(IllegalAction(RaiseTo(0), options), Markdown())))
        if isinstance(options, BetOptions):
            remarks.append(panel.all_in_question(WORST_TABLE.id, own, options))
            remarks.append(panel.free_fold_question(WORST_TABLE.id, own))
    for remark in remarks:
        yield panel.panel_post(content, remark, beside_picture=True)._replace(upload=upload)
        yield panel.panel_post(content, remark, beside_picture=False)


@pytest.mark.parametrize("game", GAMES)
def test_every_view_of_the_worst_table_fits(game):
    scene = worst_scene(game, shoving)
    last_hand = None
    for view in scene.views(hands=2):
        check_in_every_language(partial(public_posts, view, last_hand), languages_for(game))
        if view.hand and view.actor:
            check_in_every_language(partial(dm_posts, scene.view(view.actor)), languages_for(game))
        if view.stage == "result":
            last_hand = view


@pytest.mark.parametrize("game", GAMES)
def test_every_panel_at_the_worst_table_fits(game):
    scene = worst_scene(game, shoving)
    for view in scene.views():
        viewers = {HOST, view.actor} if view.actor else {seat.player for seat in view.seats}
        for viewer in viewers:
            check_in_every_language(partial(panel_posts, scene.view(viewer)), languages_for(game))


def wager_forms(own):
    yield panel.amount_form(WORST_TABLE.id, own, own.hand.options)
    yield panel.raise_form(WORST_TABLE.id, own, own.hand, own.hand.options)


@pytest.mark.parametrize("policy", [calling, shoving])
@pytest.mark.parametrize("game", ["holdem", "stud"])
async def test_the_forms_fit_at_the_highest_stakes(game, policy):
    scene = worst_scene(game, policy)
    forms = []
    for view in scene.views():
        own = scene.view(view.actor)
        options = own.hand.options
        if isinstance(options, BetOptions) and not options.no_raise:
            forms += worded(partial(wager_forms, own))

    assert any(form.choices for form in forms)
    for form in forms:
        discord_limits.check_form(form)


def more_posts(view, own_views):
    yield from (more.more_post(WORST_TABLE, own, admin=True) for own in own_views)
    yield more.watching_post(WORST_TABLE.id, view)
    yield more.seal_post(view, hand_label(WORST_TABLE, view))
    yield more.leave_question_post(WORST_TABLE.id, view)
    yield more.close_question_post(WORST_TABLE.id)
    yield more.new_host_post(WORST_TABLE, view)


@pytest.mark.parametrize("game", ["holdem", "dealers-choice"])
def test_more_and_what_it_opens_fit_for_the_host_a_player_and_a_spectator(game):
    scene = Scene(2, None, shoving, game=game, big_blind=MOST_CHIPS // 200, ante=MOST_CHIPS // 400)
    for view in scene.views(hands=2):
        own_views = [scene.view(viewer) for viewer in (HOST, HOST + 1, SPECTATOR)]
        check_in_every_language(partial(more_posts, view, own_views), SAMPLED)


async def test_an_edit_of_every_term_between_the_longest_rotations_fits():
    rotation = ", ".join(["fixed-limit short-deck"] * (MOST_GAMES - 1))
    scene = Scene(2, None, shoving, game=f"{rotation}, omaha", big_blind=MOST_CHIPS // 400)
    old = scene.table.config
    extras = {"straddle": True, "run_twice": True, "bomb_pot_every": 1_000, "wild": "jokers"}
    stakes = {"big_blind": MOST_CHIPS // 200, "big_blind_ante": True, "raise_cap": 20}
    new = configure(game=f"{rotation}, holdem", turn_seconds=86_399, **extras, **stakes)
    scene.send(Edit(HOST, False, new, old))
    markup = Markdown(WORST_TABLE.people)

    def posts():
        yield from public_posts(scene.view())
        said = changes.next_hand_line(changes.change_lines(old, new, markup), markup)
        yield editing.edit_post(WORST_TABLE.id, new, said)
        yield Post(changes.edited_text(HOST, old, new, markup))

    check_in_every_language(posts)
    for form in worded(lambda: [editing.stakes_form(WORST_TABLE.id, new)]):
        discord_limits.check_form(form)


def tournament_posts(view, own):
    yield from public_posts(view)
    yield from panel_posts(own)
    yield more.more_post(WORST_TABLE, own, admin=True)


def test_the_table_the_panel_and_more_fit_through_a_tournament():
    event = Event(9, buy_in=MOST_CHIPS, bounty=10**11, stack=10**7).start()
    while not event.over:
        (table,) = event.state.tables
        view = tournament_table_view(event.state, table, None)
        own = tournament_table_view(event.state, table, view.actor or view.seats[0].player)
        check_in_every_language(partial(tournament_posts, view, own))
        event.advance(shove)

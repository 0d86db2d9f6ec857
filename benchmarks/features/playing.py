"""Tours of everything that is done at a table or in a tournament. Each has a channel of its own."""

from cardroom.services.own_hands import MOST_HANDS_AN_EVENING
from engine.variants import GAMES
from tests.support.poker_night import PokerNight
from tests.support.practice import fold_in_turn
from tests.support.simulated_server import NEXT_HAND, answer, controls

_FIELD = 14
"""Enough for a second page of players, of the season and of the leaderboard."""
_HOW_OFTEN_BET = 0.3


async def cash_table(server):
    host, *others = seated = [server.keenest, *await server.regulars(server.rng.randint(3, 5))]
    (waiter,) = await server.regulars(1)
    await server.slash(server.admin, "poker-admin grant", player=host, amount="5k")
    await server.slash(host, "poker open", seats=len(seated))
    await server.slash(host, "poker pause")
    await server.tap(others[0], "Join")
    for member in others[1:]:
        await server.slash(member, "poker join", buyin=f"{server.rng.randint(60, 99)}bb")
    await server.tap(waiter, "Wait for a seat", answer(await server.tap(waiter, "Join")))
    await server.slash(waiter, "poker leave")
    await server.slash(others[-1], "poker topup")
    await server.slash(others[0], "poker sitout")
    await server.slash(others[0], "poker sitin")
    await server.slash(host, "poker private")
    await server.slash(host, "poker invite", player=waiter)
    await server.slash(host, "poker resume")
    await _betting(server, seated)
    await server.wait(NEXT_HAND)
    await server.slash(server.admin, "poker-admin void")
    await server.wait(NEXT_HAND)
    await server.play_passively()
    await server.slash(host, "poker kick", player=others[0])
    await server.tap_more(others[1], "Leave")
    await server.slash(host, "poker close")


async def _betting(server, seated):
    await server.slash(server.to_act(), "time")
    await server.slash(
        server.to_act(), "raise", amount=server.rng.choice(("min", "3x", "3bb", "pot"))
    )
    await server.tap(server.to_act(), "+")
    form = await server.tap_panel(server.to_act(), "Other")
    await server.to_act().submit_modal(form, {"amount": "min"})
    form = await server.tap(server.to_act(), "Raise")
    least, *_ = form.modal["components"][0]["component"]["options"]
    await server.to_act().submit_modal(form, {"choice": least["value"]})
    for _ in seated[1:]:
        await server.slash(server.to_act(), "call")
    await server.slash(checker := server.to_act(), "check")
    await server.slash(server.to_act(), "bet", amount=server.rng.choice(("min", "half", "2/3")))
    await server.slash(checker, "cards")
    await server.slash(checker, "poker table")
    await server.tap(checker, "My cards")
    await server.tap_panel(checker, "Fold")
    folded = []
    while member := server.to_act():
        await server.slash(member, "fold")
        folded.append(member)
    await server.tap(checker, "Show mine to all")
    await server.slash(folded[0], "show")


async def table_menu(server):
    """Everything under More…, and what a panel offers between hands."""
    host, guest = await heads_up(server)
    (latecomer,) = await server.regulars(1)
    for topic in ("Hand ranks", "Rules", "Seal"):
        await server.tap_more(guest, topic)
    await server.tap_panel(server.to_act(), "Min")
    await server.tap(loser := server.to_act(), "Fold")
    await server.tap_panel(loser, "Replay")
    await server.tap_panel(loser, "Review")
    await server.tap_panel(loser, "Top up")
    await server.tap_more(latecomer, "Join")
    await server.wait(NEXT_HAND)
    await server.play_passively()
    await _owe_a_blind(server, latecomer)
    for order in ("Pause", "Resume", "Invite only", "Open to all"):
        await server.tap_more(host, order)
    menu = answer(await server.tap(host, "More"))
    await host.select(menu, [controls(menu)[-1]["options"][0]["value"]])
    await server.tap(host, "Yes, close", answer(await server.tap_more(host, "Close")))


async def _owe_a_blind(server, member):
    """Sit out until the big blind has gone by, come back, and choose to wait for it."""
    await server.tap_more(member, "Sit out")
    for _ in range(3):
        await server.wait(NEXT_HAND)
        await server.tap(server.to_act(), "Fold")
    await server.tap(member, "I'm back")
    await server.tap_more(member, "Wait for the blind")


async def editing(server):
    """Every way to change a running table."""
    host, guest = await heads_up(server)
    await server.slash(host, "poker edit", big_blind=server.rng.choice((30, 40, 50)))
    page = answer(await server.tap_more(host, "Change game"))
    page = answer(await host.select(page, ["omaha"], custom_id=controls(page)[0]["custom_id"]))
    page = answer(await server.tap(host, "No limit", page))
    await host.submit_modal(await server.tap(host, "Stakes", page), {"ante": "5"})
    await server.slash(host, "poker bomb-pot")
    await server.tap_more(host, "Call off")
    await server.tap(host, "Fold")
    await server.wait(NEXT_HAND)
    await server.tap(guest, "Deal me in")
    await server.slash(host, "poker host", player=guest)
    page = answer(await server.tap_more(guest, "New host"))
    await guest.select(page, [controls(page)[0]["options"][0]["value"]])
    await server.slash(host, "poker close")


async def slow_table(server):
    """A day's clock, with a choice for the whole hand made after the panel has gone."""
    host, guest = await heads_up(server, clock=86_400)
    await server.wait(3_600)
    await server.tap(guest, "My cards")
    await server.tap_panel(guest, "Check/fold for the whole hand")
    await server.play_passively()
    await server.slash(host, "poker close")


async def discarding(server):
    host, _ = await heads_up(server, game="crazy-pineapple")
    await server.play_passively()
    await server.slash(host, "poker close")


async def dealers_choice(server):
    seated = await heads_up(server, game="dealers-choice")
    await seated[0].select(answer(await server.tap(seated[0], "Other")), ["K"])
    await server.tap(seated[0], "✓ Kings wild")
    game = server.rng.choice(("badugi", "five-card-draw", "27-triple-draw"))
    await seated[0].select(server.table(), [game])
    for _ in seated:
        await server.slash(server.to_act(), "call")
    menu = answer(await server.tap(server.to_act(), "Draw"))
    await server.to_act().select(menu, server.rng.sample("0123", server.rng.randint(1, 3)))
    card = server.rng.choice(
        controls(answer(await server.slash(server.to_act(), "draw")))[0]["options"]
    )
    await server.slash(server.to_act(), "draw", cards=card["label"].split()[0])
    await server.play_passively()
    await server.wait(NEXT_HAND)
    await server.slash(seated[1], "choose", game=server.rng.choice(list(GAMES)))
    await server.slash(server.admin, "poker-admin close")


async def all_in(server):
    seated = await heads_up(server, run_twice=True)
    await server.go_all_in(server.to_act())
    await server.slash(server.to_act(), "allin")
    for _ in seated:
        await server.slash(server.to_act(), "run", times="twice")
    await server.slash(seated[0], "poker close")


async def heads_up(server, **options):
    host, guest = await server.regulars(2)
    await server.slash(host, "poker open", **options)
    await server.slash(guest, "poker join")
    return host, guest


async def review(server):
    """Each hand is new, so that the coach has to judge it."""
    host, guest = await heads_up(server)
    await server.play_passively()
    page = answer(await server.slash(host, "review"))
    await server.tap(host, "Next" if server.label(page, "Next") else "Back", page)
    await server.tap(host, "My costliest", page)
    with server.case("costliest"):
        await server.slash(guest, "review", costliest=True)
    hands = answer(await server.slash(guest, "history"))
    latest = controls(hands)[0]["options"][0]["value"]
    await server.tap(guest, "Review", answer(await guest.select(hands, [latest])))
    await server.slash(server.admin, "poker-admin close")


async def long_evening(server):
    """The dearest reviews: of heads-up hands that are bet to the river, by a new process."""
    host, _ = await heads_up(server)
    for _ in range(MOST_HANDS_AN_EVENING):
        while member := server.to_act():
            if not server.label(server.table(), "Check"):
                await server.tap(member, "Call")
            elif server.rng.random() < _HOW_OFTEN_BET:
                await server.tap_panel(member, "Min")
            else:
                await server.tap(member, "Check")
        await server.wait(NEXT_HAND)
    for case, options in (("cold", {}), ("costliest of 100 hands, cold", {"costliest": True})):
        server.stop_review_worker()
        with server.case(case):
            await server.slash(host, "review", **options)
    await server.slash(server.admin, "poker-admin close")


async def practice(server):
    (member,) = await server.regulars(1)
    game = server.rng.choice(list(GAMES))
    await server.practise(member, game=game, level="hard")
    while not server.to_act():
        await server.wait(NEXT_HAND)
    await server.slash(member, "hint")
    await server.tap(member, "My cards")
    await server.tap_panel(member, "Hint")
    await server.slash(server.admin, "poker-admin close")


async def skipping(server):
    (member,) = await server.regulars(1)
    await server.practise(member, opponents=8, level="hard")
    await server.tap(member, "My cards")
    await fold_in_turn(server, member)
    await server.tap_panel(member, "Next hand")
    await fold_in_turn(server, member)
    await server.slash(member, "skip")
    await server.slash(server.admin, "poker-admin close")


async def tournament(server):
    night = PokerNight(server, await server.regulars(_FIELD), server.channel)
    host, *others = night.members
    with server.case("with a start time"):
        start = server.rng.choice(("friday 8pm", "in 3h", "20:00"))
        await night.slash(host, "create", start=start, weekly=True)
    for member in (host, *others[:2]):
        await server.tap(member, "Register", night.card())
    await night.slash(host, "start")
    await server.tap(others[0], "Start now", night.find("would like to start")[-1])
    await server.tap(host, "End the series", answer(await night.slash(host, "cancel")))
    await night.slash(host, "create")
    await night.slash(server.admin, "edit", league=True)
    await night.slash(host, "join")
    await night.slash(host, "leave")
    await server.tap(host, "Register", night.card())
    await server.tap(host, "Withdraw", night.card())
    for member in night.members:
        await server.tap(member, "Register", night.card())
    await server.tap(host, "Structure", night.card())
    await server.tap(host, "Players", night.card())
    await night.start()
    await night.slash(host, "pause")
    await night.slash(host, "resume")
    await night.slash(server.rng.choice(others), "status")
    await server.tap(host, "My seat", night.card())
    await server.tap_more(host, "Standings", next(iter(night.tables())))
    while len(night.tables()) > 1:
        await night.play_round(all_in=3)
    await _deal(server, night)
    await _look_back(server, night)


async def _look_back(server, night):
    host = night.host
    places = answer(await server.tap(host, "All places", night.find("🏁")[-1]))
    listed = answer(await server.tap(host, "All tournaments", places))
    await host.select(listed, [controls(listed)[0]["options"][0]["value"]])
    await night.slash(host, "results")


async def own_structure(server):
    night = PokerNight(server, await server.regulars(3), server.channel)
    levels = "25/50, break, " + ", ".join(f"{n * 50}/{n * 100}/{n * 10}" for n in range(1, 60))
    with server.case("with 60 levels"):
        await night.slash(night.host, "create", levels=levels, length=10, addon="500")
        for member in night.members:
            await server.tap(member, "Register", night.card())
        first_page = answer(await server.tap(night.host, "Structure", night.card()))
        await server.tap(night.host, "Next", first_page)
    await night.start()
    await night.play_to_the_add_on()
    await server.tap(night.host, "Add on")
    await server.tap(night.members[1], "Add on", night.find("Tap **Add on**")[0])
    await night.slash(night.members[2], "addon")
    await night.slash(server.admin, "cancel")


async def tournament_edits(server):
    night = PokerNight(server, await server.regulars(_FIELD), server.channel)
    host, ann, bob, *_ = night.members
    await night.slash(host, "create", start="in 3h", weekly=True, buyin="10")
    for member in night.members:
        await server.tap(member, "Register", night.card())
    edited = answer(await night.slash(host, "edit", buyin="20", start="in 4h"))
    await server.tap(host, "Just this week", edited)
    await server.tap(ann, "Stay in", night.find("✏️")[-1])
    await server.tap(host, "Let back", answer(await night.slash(host, "kick", player=bob)))
    await server.tap(host, "End the series", answer(await night.slash(host, "cancel")))


async def _deal(server, night):
    (channel,) = night.tables()
    while not (proposer := server.to_act(channel)):
        await server.wait(NEXT_HAND)
    await night.slash(proposer, "deal")
    await night.play_hand(channel, all_in=0)
    await server.wait(NEXT_HAND)
    offer = next(message for message in night.public(channel) if server.label(message, "Agree"))
    await server.tap(proposer, "Play on", offer)
    await night.play_out(all_in=_FIELD)


TOURS = (
    cash_table,
    table_menu,
    editing,
    slow_table,
    discarding,
    dealers_choice,
    all_in,
    review,
    practice,
    skipping,
    tournament,
    own_structure,
    tournament_edits,
)
ONCE = (long_evening,)

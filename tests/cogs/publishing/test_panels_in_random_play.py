"""After every step of random play, each panel is held against the committed hand itself."""

import os
import re
from random import Random

import pytest

from engine.actions import BetOptions, DrawOptions
from engine.cards import card_text
from engine.hand import options_for
from engine.variants import GAMES
from tests.support.poker_night import PokerNight
from tests.support.screens import PANEL
from tests.support.secrecy import CARD
from tests.support.simulated_server import NEXT_HAND, TURN, controls, labels

STEPS = int(os.environ.get("RAILBIRD_STEPS", "24"))
NAMES = ("ann", "bob", "cat")
SIZES = ("Min", "3×", "4×", "½ pot", "Pot")
ANSWERS = ("Yes, all-in", "Fold anyway")


def amounts(text):
    return [int(digits.replace(",", "")) for digits in re.findall(r"\d[\d,]*", text)]


def check_cards(panel, hand, position):
    """Its text and its picture name all of the player's cards, and no other card at all."""
    if position is None:
        assert not CARD.findall(panel.content)
        assert not panel.attachments
        return
    own = {card_text(card) for card in hand.down[position] + hand.up[position]} - {"Joker"}
    (picture,) = panel.attachments
    assert set(CARD.findall(panel.content)) == own
    assert set(CARD.findall(picture.description)) == own
    assert ("You folded" in picture.description) == (position not in hand.live)


def check_turn(panel, hand, position):
    options = options_for(hand)
    if isinstance(options, DrawOptions):
        offered = CARD.findall(str(controls(panel)))
        assert sorted(offered) == sorted(map(card_text, hand.down[position]))
    if not isinstance(options, BetOptions) or any(a.startswith(ANSWERS) for a in labels(panel)):
        return
    status = panel.content.partition("Your turn.**")[2]
    assert status
    assert amounts(status)[0] == options.to_call if options.to_call else "for free" in status
    sizes = [amounts(label)[-1] for label in labels(panel) if label.startswith(SIZES)]
    assert bool(sizes) == (options.min_to < options.max_to)
    assert all(options.min_to <= size <= options.max_to for size in sizes)
    can_go_all_in = options.max_to == options.all_in_to and not options.no_raise
    assert (f"All-in {options.all_in_to:,}" in labels(panel)) == can_go_all_in


def check_choices_ahead(panel, hand, position):
    offered = [label.removeprefix("✓ ") for label in labels(panel)]
    assert "Your turn" not in panel.content
    if "Yes, call any bet" in offered:
        assert hand.phase == "betting"
        return
    assert not any(label.startswith((*SIZES, *ANSWERS, "All-in", "Throw")) for label in offered)
    if "I'm back" in offered:
        return
    if hand.over or hand.phase != "betting" or position not in hand.live:
        assert "Call any" not in offered
    elif hand.stacks[position]:
        deepest = max(hand.stacks[p] + hand.bets[p] for p in hand.live if p != position)
        price = min(min(hand.price, deepest) - hand.bets[position], hand.stacks[position])
        expected = ["Fold", f"Call {price:,}"] if price > 0 else ["Check/fold", "Check"]
        assert [c["label"].removeprefix("✓ ") for c in controls(panel)] == [*expected, "Call any"]


def check_panels(server, members):
    """Returns how many there were."""
    deal = server.secrecy.latest_deal()
    table = server.table()
    hand_on_show = f"hand {deal.serial or deal.number}" in table.content.replace("#", "")
    checked = 0
    for member in members:
        panels = [m for m in server.private_messages(member) if PANEL.search(m.content)]
        assert len(panels) <= 1
        for panel in panels:
            assert panel.id > table.id
            position = deal.position_of(server.secrecy.player_of(member.id))
            if not hand_on_show:
                position = None
            check_cards(panel, deal.hand, position)
            if position is not None and position == deal.hand.actor:
                check_turn(panel, deal.hand, position)
            elif position is not None:
                check_choices_ahead(panel, deal.hand, position)
            checked += 1
    return checked


async def use_a_control(server, member, message, rng):
    usable = [c for c in controls(message) if not c.get("disabled") and c.get("label") != "Leave"]
    if not usable:
        return
    control = rng.choice(usable)
    if "options" in control:
        values = [option["value"] for option in control["options"]]
        await member.select(message, rng.sample(values, rng.randint(1, control["max_values"])))
        return
    result = await member.click(message, custom_id=control["custom_id"])
    if result.modal:
        typed = {"amount": rng.choice(("min", "pot", "?"))}
        for choices in (field["component"].get("options") for field in result.modal["components"]):
            if choices:
                typed["choice"] = choices[0]["value"]
        await member.submit_modal(result, typed)


async def take_a_step(server, members, rng):
    actor = server.to_act()
    anyone = rng.choice(members)
    table = server.table()
    kind = rng.random()
    if actor is None:
        back = [label for label in labels(table) if label.startswith(("Rebuy", "I'm back"))]
        for member in members if back else ():
            await server.slash(member, "poker join")
        await server.wait(NEXT_HAND)
    elif kind < 0.4:
        passive = [x for x in labels(table) if x.startswith(("Check", "Call", "Discard", "Run"))]
        await server.tap(actor, passive[0] if passive else "Draw")
        if panel := not passive and server.panel(actor):
            await use_a_control(server, actor, panel, rng)
    elif kind < 0.6:
        await use_a_control(server, actor, server.panel(actor) or table, rng)
    elif kind < 0.75:
        await use_a_control(server, anyone, server.panel(anyone) or table, rng)
    elif kind < 0.83:
        await use_a_control(server, rng.choice((actor, anyone)), table, rng)
    elif kind < 0.91:
        await server.slash(rng.choice((actor, anyone)), rng.choice(("call", "cards")))
    elif kind < 0.95:
        await server.wait(TURN)
    else:
        for _ in range(4):
            await anyone.send(server.channel, "gg")


async def play_at_random(server, members, seed):
    rng = Random(seed)
    checked = check_panels(server, members)
    for _ in range(STEPS):
        await take_a_step(server, members, rng)
        if not labels(server.table()):  # The table has closed.
            assert not any(map(server.panel, members))
            break
        checked += check_panels(server, members)
    assert checked > 20
    assert server.secrecy.verify() > 20


@pytest.mark.parametrize("game", GAMES)
async def test_every_panel_is_true_in_every_game(server, game):
    members = await server.seat(*NAMES, game=game, buyins=(400, 2000, 900), run_twice=True)
    await play_at_random(server, members, game)


async def test_with_jokers_at_no_limit_stud(server):
    members = await server.seat(*NAMES, game="stud", limit="no-limit", wild="jokers")
    await play_at_random(server, members, 1)


async def test_in_a_tournament(server):
    night = await (await PokerNight.create(server, NAMES)).start()
    await play_at_random(server, night.members, 2)


async def test_at_a_practice_table(server):
    ann = server.member("ann")
    await server.practise(ann)
    await play_at_random(server, [ann], 3)

"""Scenes of `/review`: the way to it, a decision, and the costliest of an evening."""

from scripts.preview.people import NAMES
from scripts.screenshots.playing import call_down, play
from scripts.screenshots.shot import Shot
from tests.support.simulated_server import NEXT_HAND, answer


async def review_on_the_panel(server):
    return Shot(await _call_every_bet(server), server.table())


async def review_of_a_mistake(server):
    caller = await _call_every_bet(server)
    return Shot(caller, answer(await server.tap_panel(caller, "Review")))


async def review_as_text(server):
    caller = await _call_every_bet(server)
    await server.set_permissions(attach_files=False, embed_links=False)
    return Shot(caller, answer(await server.slash(caller, "review")))


async def review_of_a_draw(server):
    ada, _ = await server.seat(*NAMES[:2], game="five-card-draw")
    await play(server, "call", "call")
    for _ in range(2):
        await server.slash(server.to_act(), "draw", cards="none")
    await call_down(server)
    page = answer(await server.slash(ada, "review"))
    return Shot(ada, answer(await server.tap(ada, "Next", page)))


async def review_of_practice(server):
    ada = server.member("Ada")
    await server.practise(ada)
    await call_down(server)
    return Shot(ada, answer(await server.slash(ada, "review")))


async def costliest_decisions(server):
    caller = await _call_every_bet(server)
    await server.wait(NEXT_HAND)
    await play(server, "allin")
    await call_down(server)
    return Shot(caller, answer(await server.slash(caller, "review", costliest=True)))


async def _call_every_bet(server):
    """Play a hand in which the button calls large bets to the end, and return that player."""
    button, *_ = await server.seat(*NAMES[:3])
    await play(server, "call", "fold", "raise 80", "call")
    for amount in (120, 300, 800):
        await play(server, f"bet {amount}", "call")
    return button


SCENES = (
    review_on_the_panel,
    review_of_a_mistake,
    review_as_text,
    review_of_a_draw,
    review_of_practice,
    costliest_decisions,
)

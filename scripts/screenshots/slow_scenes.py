"""Scenes of a slow table, as a player finds it after hours away."""

from scripts.preview.people import NAMES
from scripts.screenshots.playing import call_down, play
from scripts.screenshots.shot import Shot

_HOUR = 60 * 60
_DAY = 24 * _HOUR
_TO_THE_FLOP = ("raise 60", "call", "fold", "call")


async def _on_the_flop(server):
    members = await server.seat(*NAMES[:4], clock=_DAY)
    await play(server, *_TO_THE_FLOP)
    return members


async def _come_back(server, member):
    await server.wait(5 * _HOUR)
    await server.tap(member, "My cards")
    return Shot(member, server.table())


async def slow_choose_ahead(server):
    button, *_ = await _on_the_flop(server)
    return await _come_back(server, button)


async def slow_choice_dropped(server):
    button, *_ = await _on_the_flop(server)
    await server.tap(button, "My cards")
    await server.tap_exactly(button, "Check", server.panel(button))
    await play(server, "check", "raise 125")
    return await _come_back(server, button)


async def slow_result(server):
    button, *_ = await _on_the_flop(server)
    await call_down(server)
    await server.wait(19 * _HOUR)
    return Shot(button, server.channel.history()[0])


async def slow_sitting_out(server):
    ada, _ = await server.seat(*NAMES[:2], clock=_HOUR)
    await server.wait(_HOUR + 60)
    await play(server, "raise 60")
    await server.wait(2 * _HOUR)
    return Shot(ada, server.channel.history()[-2])


SCENES = (slow_choose_ahead, slow_choice_dropped, slow_result, slow_sitting_out)

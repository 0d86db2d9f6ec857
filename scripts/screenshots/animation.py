"""Films one hand on a player's phone, as the animated WebP that the README opens with.

It needs the `screenshots` extra, and `chromium` on the PATH.
"""

import argparse
import asyncio
import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from scripts.preview.people import NAMES
from scripts.preview.screen import PHONE, open_screen
from scripts.preview.serving import serve
from scripts.screenshots.seeded_server import seeded_server

_SEED = 8
"""Deals the viewer two nines against two tens, and a full house on the river."""
_PLAYERS = NAMES[:4]
_VIEWER = _PLAYERS[1]
_TAPS = (
    *("Fold", "Fold", "3×", "Call"),
    *("½", "Call"),
    *("Check", "½", "Call"),
    *("Pot", "Call"),
)
"""How each button's label starts, a line for each street. Whoever is to act taps the next."""

_OWN_TURN_MILLISECONDS = 1700
_OTHERS_TURN_MILLISECONDS = 900
_TAP_MILLISECONDS = 500
_RESULT_MILLISECONDS = 4500

_FINGER_RADIUS = 22
_FINGER_FILL = (255, 255, 255, 110)
_QUALITY = 80


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int


async def film_hand(server, screen):
    """Play the hand by its buttons, and yield each frame of the viewer's screen."""
    members = await server.seat(*_PLAYERS)
    viewer = members[_PLAYERS.index(_VIEWER)]
    for start in _TAPS:
        player = server.to_act()
        message = server.table() if server.label(server.table(), start) else server.panel(player)
        picture = await _photograph(server, screen, viewer)
        if player is viewer:
            button = await screen.button_area(message, server.label(message, start))
            yield Frame(picture, _OWN_TURN_MILLISECONDS)
            yield Frame(_with_finger(picture, button), _TAP_MILLISECONDS)
        else:
            yield Frame(picture, _OTHERS_TURN_MILLISECONDS)
        await server.tap(player, start, message)
    yield Frame(await _photograph(server, screen, viewer), _RESULT_MILLISECONDS)


async def _photograph(server, screen, viewer):
    async with serve(server, server.channel, viewer) as preview:
        await screen.load(preview)
        await screen.scroll()
        return Image.open(io.BytesIO(await screen.page.screenshot())).convert("RGB")


def _with_finger(picture, button):
    """A copy of the picture, with a touch marked on this box of the page."""
    scale = picture.width / PHONE["width"]
    x = (button["x"] + button["width"] / 2) * scale
    y = (button["y"] + button["height"] / 2) * scale
    marked = picture.copy()
    pen = ImageDraw.Draw(marked, "RGBA")
    pen.circle((x, y), _FINGER_RADIUS * scale, fill=_FINGER_FILL, outline="white", width=4)
    return marked


async def write_animation(path):
    async with open_screen() as screen, seeded_server(_SEED) as server:
        frames = [frame async for frame in film_hand(server, screen)]
    first, *rest = (frame.picture for frame in frames)
    durations = [frame.milliseconds for frame in frames]
    first.save(
        path, "WEBP", save_all=True, append_images=rest, duration=durations, quality=_QUALITY
    )
    print(f"{path}: {sum(durations) / 1000:.0f} seconds, {path.stat().st_size // 1000} kB")


def main():
    parser = argparse.ArgumentParser(
        prog="python -m scripts.screenshots.animation", description=__doc__
    )
    parser.add_argument("file", type=Path)
    asyncio.run(write_animation(parser.parse_args().file))


if __name__ == "__main__":
    main()

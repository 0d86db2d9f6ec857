"""Photographs what one member sees at the bottom of the channel, on a phone and on a desktop.

It needs the `screenshots` extra, and `chromium` on the PATH. It exits with 1 if a scene fails, or
is taller on a phone than it says it may be.
"""

import argparse
import asyncio
import math
import sys
import traceback
from pathlib import Path

from cardroom.language import ENGLISH, LANGUAGES
from scripts.preview.screen import DESKTOP, PHONE, open_screen
from scripts.preview.serving import serve
from scripts.screenshots.contact_sheets import write_contact_sheets
from scripts.screenshots.scenes import SCENES
from scripts.screenshots.seeded_server import seeded_server

DEVICES = {"phone": PHONE, "desktop": DESKTOP}
THEMES = ("dark", "light")
_SURROUND_HEIGHT = 260
"""Room in the window for what is not messages: the toolbar, the channel's name, the text box."""


class Camera:
    """Plays scenes and photographs them into a folder, all on one screen."""

    def __init__(self, screen, folder, seed, language):
        self._screen = screen
        self._folder = folder
        self._seed = seed
        self._language = language

    async def photograph(self, name):
        """Take every shot of a scene, and say whether it kept to its height."""
        async with seeded_server(self._seed) as server:
            await server.speak(self._language)
            shot = await SCENES[name](server)
            async with serve(server, server.channel, shot.viewer) as preview:
                await self._screen.load(preview)
                await self._shoot(name, "desktop", shot.first)
                whole = await self._shoot(name, "phone", shot.first)
                height = whole - await self._screen.header_height(shot.first)
        return self._report(name, height, whole, shot.most_height)

    def write_contact_sheets(self, names):
        for theme in THEMES:
            shots = [self._path(name, "phone", theme) for name in names]
            for sheet in write_contact_sheets(shots, self._folder, theme):
                print(sheet)

    async def _shoot(self, name, device, first):
        """Photograph both themes at one width, and return the height."""
        area = await self._frame(DEVICES[device], first)
        page = self._screen.page
        scale = "device" if device == "phone" else "css"
        for theme in THEMES:
            await page.emulate_media(color_scheme=theme)
            await page.screenshot(path=self._path(name, device, theme), clip=area, scale=scale)
        return math.ceil(area["height"])

    async def _frame(self, window, first):
        """Make the window tall enough for the messages, and return where they are in it."""
        await self._resize(window)
        area = await self._screen.area_from(first)
        needed = math.ceil(area["height"]) + _SURROUND_HEIGHT
        if needed > window["height"]:
            await self._resize({**window, "height": needed})
        await self._screen.scroll()
        return await self._screen.area_from(first)

    async def _resize(self, window):
        if window != self._screen.page.viewport_size:
            revision = await self._screen.revision()
            await self._screen.page.set_viewport_size(window)
            await self._screen.drawn(after=revision)

    def _report(self, name, height, whole, most_height):
        fits = most_height is None or height <= most_height
        limit = "" if most_height is None else f" (at most {most_height})"
        verdict = "" if fits else " TOO TALL"
        heights = f"{height} px{limit}, or {whole} with Discord's header"
        print(f"{self._path(name, 'phone', '*')}  {heights}{verdict}", flush=True)
        return fits

    def _path(self, name, device, theme):
        return self._folder / f"{name}-{device}-{theme}.png"


async def photograph_all(names, folder, seed, language):
    """Photograph these scenes, and say whether all went well."""
    fits = {}
    async with open_screen() as screen:
        camera = Camera(screen, folder, seed, language)
        for name in names:
            try:
                fits[name] = await camera.photograph(name)
            except Exception:  # One broken scene should not cost the pictures of the rest.
                print(f"{name} failed:\n{traceback.format_exc()}", file=sys.stderr)
        camera.write_contact_sheets(list(fits))
    return all(fits.get(name) for name in names)


def main():
    parser = argparse.ArgumentParser(prog="python -m scripts.screenshots", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--only",
        metavar="SCENE",
        type=lambda name: name.replace("_", "-"),
        choices=SCENES,
        action="append",
        help=f"may be repeated: {', '.join(SCENES)}",
    )
    parser.add_argument("--seed", type=int, default=4, help="decides the cards")
    parser.add_argument(
        "--language", choices=LANGUAGES, default=ENGLISH.code, help="of the server and its members"
    )
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    names = arguments.only or list(SCENES)
    language = LANGUAGES[arguments.language]
    went_well = asyncio.run(photograph_all(names, arguments.folder, arguments.seed, language))
    sys.exit(0 if went_well else 1)


if __name__ == "__main__":
    main()

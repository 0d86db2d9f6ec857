"""Draws pictures off the event loop, and gives up on them before they hold anything up.

A few tables share a thread. Beyond those, its turns at the interpreter lock would delay every
tap, so the drawing moves to a process.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import call

from cardroom.errors import Busy
from cardroom.language import Language, current_language, speaking
from cardroom.people import People
from cardroom.runtime.worker import Worker
from engine.odds.results import RunOutOdds
from engine.views import HandView, TableView

log = logging.getLogger(__name__)

TABLES_FOR_A_THREAD = 20
LONGEST_QUEUE = 16
STRAIN_SECONDS = 5
_SECONDS_FOR_THE_PROCESS = 1


class RenderPool:
    """Draws tables and cards for the whole bot. None in place of a picture means: send text.

    Each is drawn in the language of whoever asks for it.
    """

    def __init__(self) -> None:
        self.queued = 0
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "render")
        self._process: Worker | None = None
        self._strained_until = 0.0

    @property
    def strained(self) -> bool:
        """It has just turned a picture away, so only tables that show one now should ask."""
        return self._loop.time() < self._strained_until

    def serve(self, tables: int) -> None:
        """Make ready for so many tables."""
        if tables > TABLES_FOR_A_THREAD and self._process is None:
            self._process = Worker(LONGEST_QUEUE)
            self._process.warm_up(_load)

    async def warm_up(self) -> None:
        if self._process is None:
            await self._loop.run_in_executor(self._thread, _load)

    async def table(
        self, view: TableView, people: People, odds: RunOutOdds | None, avatars: Mapping[int, bytes]
    ) -> bytes | None:
        """Draw a table as a JPEG, with the `avatars` of the players who have them."""
        seated = People({seat.player: people[seat.player] for seat in view.seats})
        equities = odds.equities if odds else None
        return await self._draw(partial(_table, view, seated, equities, avatars))

    async def cards(self, hand: HandView, title: str = "", detail: str = "") -> bytes | None:
        """Draw a player's own cards, beside two lines of text. These give way before tables do."""
        if self.strained or self.queued >= LONGEST_QUEUE // 2:
            return None
        return await self._draw(partial(_cards, hand, title, detail))

    async def caption(self, words: str) -> bytes | None:
        """Draw a few words as a PNG."""
        return await self._draw(partial(_caption, words))

    async def avatar(self, file: bytes) -> bytes | None:
        """Decode an avatar to the pixels that a table's picture takes."""
        return await self._draw(partial(_avatar, file))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._process:
            self._process.close()

    async def _draw(self, draw: Callable[[], bytes | None]) -> bytes | None:
        self.queued += 1
        try:
            return await self._hand_over(partial(_in_language, current_language(), draw))
        except (Busy, TimeoutError):
            self._strained_until = self._loop.time() + STRAIN_SECONDS
        except Exception:
            log.exception("A picture could not be drawn")
        finally:
            self.queued -= 1
        return None

    async def _hand_over(self, draw: Callable[[], bytes | None]) -> bytes | None:
        if self.queued > LONGEST_QUEUE:
            raise Busy
        if self._process is None:
            return await self._loop.run_in_executor(self._thread, draw)
        async with asyncio.timeout(_SECONDS_FOR_THE_PROCESS):
            return await self._process.run(call, draw)


# These run in the thread or the process, and import late so that start-up does not wait for them.


def _in_language(language: Language, draw: Callable[[], bytes | None]) -> bytes | None:
    with speaking(language):
        return draw()


def _table(
    view: TableView,
    people: People,
    equities: Mapping[int, float] | None,
    avatars: Mapping[int, bytes],
) -> bytes:
    from cardroom.present import picture

    return picture.table_picture(view, people, equities, avatars)


def _cards(hand: HandView, title: str, detail: str) -> bytes:
    from cardroom.present import picture

    return picture.cards_picture(hand, title, detail)


def _caption(words: str) -> bytes:
    from cardroom.present import picture

    return picture.caption_picture(words)


def _avatar(file: bytes) -> bytes | None:
    from cardroom.present import picture

    return picture.avatar_pixels(file)


def _load() -> None:
    """Load Pillow and draw the bare table, which take far longer than any picture."""
    from cardroom.present.picture.table import bare_table

    bare_table()

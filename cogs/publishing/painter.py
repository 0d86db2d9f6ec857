"""Draws pictures off the event loop, and gives up on them before they hold anything up."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from cardroom.people import People
from cardroom.present import picture
from engine.odds.results import RunOutOdds
from engine.views import HandView, TableView

log = logging.getLogger(__name__)

_LONGEST_QUEUE = 24


class Painter:
    """Each method returns None where the message should go out as text."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "painter")
        self._queued = 0

    async def table(self, view: TableView, people: People, odds: RunOutOdds | None) -> bytes | None:
        seated = People({seat.player: people[seat.player] for seat in view.seats})
        return await self._draw(
            lambda: picture.table_picture(view, seated, odds.equities if odds else None)
        )

    async def cards(self, hand: HandView, *, with_board: bool) -> bytes | None:
        up = hand.players[hand.viewer].up if hand.viewer is not None else ()
        boards = hand.boards if with_board and hand.boards[0] else ()
        return await self._draw(
            lambda: picture.cards_picture(hand.cards, up, boards, hand.rules.wilds)
        )

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _draw(self, draw: Callable[[], bytes]) -> bytes | None:
        if self._queued >= _LONGEST_QUEUE:
            return None
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, draw)
        except Exception:
            log.exception("A picture could not be drawn")
            return None
        finally:
            self._queued -= 1

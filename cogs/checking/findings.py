"""The record of one check, which is true at every moment, so it can be reported at any."""

import contextlib
import logging
from collections.abc import Iterator

from cardroom.language import tr, tr_phrase
from cogs.api.errors import SEND_FAILURES
from cogs.checking.advice import advice_for
from cogs.messages.check import Finding, Item, Verdict
from engine.phrases import Phrase, translatable

log = logging.getLogger(__name__)

_UNANSWERED = translatable(
    "Discord kept me waiting, as it does at a rate limit. Try again in a few minutes."
)
# Translators: the host is whoever runs the bot.
_OUR_FAULT = translatable("That was a fault on my side. The host's log has the details.")


class _Explained(Exception):
    """An item's end, with words for the report."""

    def __init__(self, detail: Phrase) -> None:
        super().__init__(detail)
        self.detail = detail


class Problem(_Explained):
    """No request failed, but the result is not what the bot needs. It says what to change."""


class Untried(_Explained):
    """An item cannot be tried here or now, through nobody's fault. It says why."""


class TimeIsUp(Exception):
    """The check has stopped waiting, so no further item is to be begun."""


class Findings:
    """What has come of each item so far."""

    def __init__(self) -> None:
        self.by_item = dict.fromkeys(Item, Finding(Verdict.NOT_TRIED))
        self.time_is_up = False

    def passed(self, item: Item) -> bool:
        return self.by_item[item].verdict is Verdict.FINE

    def note(self, item: Item, verdict: Verdict, detail: str = "") -> None:
        self.by_item[item] = Finding(verdict, detail)

    @contextlib.contextmanager
    def trying(self, item: Item) -> Iterator[None]:
        """Record how the block ends as the item's finding. A failure goes no further."""
        if self.time_is_up:
            raise TimeIsUp
        self.note(item, Verdict.PROBLEM, tr(_UNANSWERED))
        try:
            yield
        except Problem as problem:
            self.note(item, Verdict.PROBLEM, tr_phrase(problem.detail))
        except Untried as reason:
            self.note(item, Verdict.NOT_TRIED, tr_phrase(reason.detail))
        except SEND_FAILURES as error:
            self.note(item, Verdict.PROBLEM, advice_for(error))
        except Exception:
            log.exception("The check could not try an item: %s", item.value)
            self.note(item, Verdict.PROBLEM, tr(_OUR_FAULT))
        else:
            self.note(item, Verdict.FINE)

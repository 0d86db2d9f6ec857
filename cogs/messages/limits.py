"""Discord's limits on text, and cutting text to them.

Discord refuses a whole message for one word too many, which would leave a table stuck. So a message
that can grow is fitted where it is worded, and `within` is the last resort as it is sent.
"""

import logging

log = logging.getLogger(__name__)

MOST_CHARACTERS = 2_000
MOST_SUGGESTIONS = 25
LONGEST_BUTTON = 80
LONGEST_OPTION = 100
LONGEST_MENU_PLACEHOLDER = 150
LONGEST_FORM_LABEL = 45
"""A form's title has as many."""
LONGEST_FORM_PLACEHOLDER = 100
LONGEST_ALT_TEXT = 1_024
LONGEST_THREAD_NAME = 100
LONGEST_EMBED = 6_000
LONGEST_EMBED_HEADING = 256
LONGEST_EMBED_DESCRIPTION = 4_096
LONGEST_EMBED_FIELD = 1_024
LONGEST_EMBED_FOOTER = 2_048


def length(text: str) -> int:
    """A text's length as Discord counts it, with an emoji as two."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, most: int) -> str:
    """Text, cut if need be to a length that Discord will take."""
    if length(text) <= most:
        return text
    kept = text.encode("utf-16-le")[: 2 * (most - 1)]
    return f"{kept.decode('utf-16-le', 'ignore')}…"


def within(text: str, most: int) -> str:
    """`clipped`, for text that ought to fit. The log leaves the text out, as it may name cards."""
    if length(text) > most:
        log.error("Text of %d characters was cut to Discord's limit of %d", length(text), most)
    return clipped(text, most)

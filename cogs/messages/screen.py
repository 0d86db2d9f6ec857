"""A `Screen` as a message: an embed, or the same facts as text where the bot may not embed."""

import unicodedata
from collections.abc import Callable, Iterable

from cardroom.language import tr
from cardroom.present.screen import Screen, Section
from cogs.messages.limits import MOST_CHARACTERS, length
from cogs.messages.post import Embed, Post, Rows, Upload

_LIST_LENGTHS = (40, 30, 20, 10, 5, 3, 1)
_RIGHT_TO_LEFT = ("R", "AL")


def screen_post(
    screen: Screen, rows: Rows = (), upload: Upload | None = None, *, embeds: bool
) -> Post:
    """The message for a screen. `embeds` is whether the bot has Embed Links where it is going."""
    post = Post("", rows, upload, embed=_as_embed(screen))
    return post if embeds else post.without_embed()


def first_screen_that_fits(drafts: Iterable[Screen]) -> Screen:
    """The first draft that Discord will take in either form, or else the last."""
    for draft in drafts:
        if fits(draft):
            break
    return draft


def fitted_screen(draft: Callable[[int], Screen]) -> Screen:
    """A screen with its lists as long as Discord will take. `draft` is told how long to go."""
    return first_screen_that_fits(map(draft, _LIST_LENGTHS))


def split_screen(screen: Screen) -> list[Screen]:
    """A screen as however many Discord needs to take all of it. Only the last has the footer."""
    parts = []
    part = screen._replace(sections=[])
    for section in screen.sections:
        # Translators: heads the rest of a section that was too long for one message.
        continued = tr("{heading}, continued", heading=section.heading)
        for index, line in enumerate(section.lines):
            heading = continued if index else section.heading
            new_section = Section(heading, [line])
            drafts = [_with_line(part, line)] if index else []
            drafts.append(part._replace(sections=[*part.sections, new_section]))
            if longer := next(filter(fits, drafts), None):
                part = longer
            else:
                parts.append(part._replace(footer=""))
                title = tr("{title}, part {part}", title=screen.title, part=len(parts) + 1)
                part = Screen(title, [], [new_section], screen.footer)
    return [*parts, part]


def _with_line(screen: Screen, line: str) -> Screen:
    """The screen with one more line in its last section."""
    *earlier, (heading, lines) = screen.sections
    return screen._replace(sections=[*earlier, Section(heading, [*lines, line])])


def fits(screen: Screen) -> bool:
    """Whether Discord will take a screen, both as an embed and as text."""
    embed = _as_embed(screen)
    return length(embed.to_text()) <= MOST_CHARACTERS and embed.fits()


def _as_embed(screen: Screen) -> Embed:
    fields = tuple((heading, _joined(lines)) for heading, lines in screen.sections if lines)
    return Embed(screen.title, _joined(screen.lines), fields, screen.footer)


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(map(_left_to_right, lines))


def _left_to_right(line: str) -> str:
    """Keep a name in Arabic or Hebrew from turning its whole line round."""
    if any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in line):
        return f"\N{LEFT-TO-RIGHT MARK}{line}"
    return line

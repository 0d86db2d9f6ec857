"""One member with a phone, who plays a step at a time. Time passes only when they wait."""

import contextlib
import itertools

from scripts.preview.mistake import Mistake
from scripts.preview.serving import publish, serve
from scripts.preview.slash_text import read_command

_DMS = "dms"
_FORM = ".modal-dialog"


class Player:
    """Each public method but `photograph` and `aclose` is a step. One may return a remark."""

    def __init__(self, server, member, friends, screen, folder):
        self._server = server
        self._member = member
        self._friends = friends
        self._screen = screen
        self._page = screen.page
        self._paths = (folder / f"{number:03}.png" for number in itertools.count(1))
        self._channel = server.channel
        self._serving = contextlib.AsyncExitStack()
        self._preview = None

    async def look(self, place=None, up=0):
        if place == _DMS:
            await self._open(self._member.user.dm_channel, self._member.user)
        else:
            self._channel = self._channel_named(place) if place else self._channel
            await self._open(self._channel, self._member)
        await self._screen.scroll(up=up)

    async def tap(self, label):
        within = _FORM if await self._has_form() else "#channel-message-list"
        buttons = self._page.locator(f"{within} :is(.component-button, .modal-actions button)")
        button = await _lowest(buttons, label, "button")
        if link := await button.get_attribute("href"):
            raise Mistake(f"That is a link to {link}. To go to a channel, use `look`.")
        if await button.is_disabled():
            raise Mistake("That button is greyed out.")
        if await self._has_form() and await button.inner_text() == "Cancel":
            await button.click()
        else:
            await self._send(button)

    async def menu(self):
        menus = self._page.locator(".select-trigger")
        if not await menus.count():
            raise Mistake("There is no menu.")
        if not await self._page.locator(".preview-select.is-open").count():
            await menus.last.click()

    async def choose(self, options):
        await self.menu()
        menu = self._page.locator(".preview-select.is-open")
        choices = [await _lowest(menu.locator(".option-label"), each, "option") for each in options]
        apply = menu.locator(".select-apply")
        if await apply.count():  # A menu of several choices is sent by a button of its own.
            choices.append(apply)
        elif len(choices) > 1:
            raise Mistake("This menu takes one choice.")
        for choice in choices[:-1]:
            await choice.click()
        await self._send(choices[-1])

    async def fill(self, values):
        fields = await self._page.locator(f"{_FORM} .modal-input").all()
        if len(values) > len(fields):
            raise Mistake(f"Fields to fill in: {len(fields)}.")
        for field, value in zip(fields, values, strict=False):
            await field.fill(value)
        await self.tap("Submit")

    async def type(self, text, author=None):
        member = self._friends.named(author) if author else self._member
        if text.startswith("/"):
            command, options = read_command(self._server, text)
            await self._server.slash(member, command, self._channel, **options)
        else:
            await member.send(self._channel, text)
        await self._catch_up()

    async def wait(self, seconds):
        waited = 0
        had_turn = self._has_turn()
        while waited < seconds and (had_turn or not self._has_turn()):
            step = min(self._friends.seconds_to_skip(), seconds - waited)
            await self._friends.pass_time(step)
            had_turn = had_turn and self._has_turn()
            waited += step
        await self._catch_up()
        return f"The clock moved on {waited} s."

    async def friends(self, count):
        await self._friends.join(count)
        await self._catch_up()

    async def photograph(self):
        path = next(self._paths)
        await self._page.mouse.move(0, 0)  # A finger does not hover.
        await self._page.screenshot(path=path)
        return path

    async def aclose(self):
        await self._serving.aclose()

    def _has_turn(self):
        return self._friends.to_act(self._channel) is self._member

    async def _has_form(self):
        return await self._page.locator(_FORM).is_visible()

    def _channel_named(self, name):
        channels = (self._server.channel, *self._server.channel.threads)
        for channel in channels:
            if name.lower() in channel.name.lower():
                return channel
        names = ", ".join(channel.name for channel in channels)
        raise Mistake(f"The places are: {_DMS}, {names}.")

    async def _open(self, channel, viewer):
        await self.aclose()  # simcord serves one channel at a time.
        serving = serve(self._server, channel, viewer)
        self._preview = await self._serving.enter_async_context(serving)
        await self._screen.load(self._preview)

    async def _send(self, control):
        """Click something that goes to the bot, and wait for its answer to be drawn."""
        revision = await self._screen.revision()
        await control.click()
        if await self._page.locator(f'{_FORM} [aria-invalid="true"]').count():
            return  # The form itself refused, and shows why.
        await self._screen.drawn(after=revision)
        await self._redraw()

    async def _catch_up(self):
        """Show what has happened outside the page."""
        if await self._has_form():
            await self._redraw()
        else:
            await self.look()  # Only a fresh page redraws the countdowns.

    async def _redraw(self):
        revision = await self._screen.revision()
        await publish(self._preview)
        await self._screen.drawn(after=revision)
        await self._screen.scroll()


async def _lowest(controls, label, kind):
    """The lowest control with this label, or failing that, the lowest whose label starts so."""
    labels = [text.strip() for text in await controls.all_text_contents()]
    exact = [index for index, text in enumerate(labels) if text.lower() == label.lower()]
    partial = [index for index, text in enumerate(labels) if text.lower().startswith(label.lower())]
    if not partial:
        raise Mistake(f"No {kind} says that. There are: {' | '.join(labels) or 'none'}")
    return controls.nth((exact or partial)[-1])

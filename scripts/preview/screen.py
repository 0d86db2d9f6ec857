"""A member's screen: simcord's preview in a real browser, to photograph and to tap."""

import asyncio
import contextlib
import shutil

from playwright.async_api import async_playwright

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 900, "height": 844}
_PATIENCE_SECONDS = 60

_UNTIL_DRAWN = """async after => {
    while (!(window.simcordPreview?.ready && window.simcordPreview.publishedRevision > after)) {
        await new Promise(resolve => setTimeout(resolve, 50));
    }
}"""
_SCROLL = """up => {
    const channel = document.querySelector("#channel-timeline");
    channel.scrollTop = channel.scrollHeight - channel.clientHeight - up;
}"""


@contextlib.asynccontextmanager
async def open_screen():
    """A phone's screen on the dark theme, in the `chromium` that is on the PATH."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        async with browser:
            page = await browser.new_page(
                viewport=PHONE, device_scale_factor=2, color_scheme="dark", reduced_motion="reduce"
            )
            yield Screen(page)


class Screen:
    """One browser page. It finds what is on it, and waits for simcord to finish drawing."""

    def __init__(self, page):
        self.page = page

    async def load(self, preview):
        await self.page.goto("about:blank")  # An address that is already open would not load.
        await self.page.goto(preview.url)
        await self.drawn()

    async def revision(self):
        """A number that rises whenever simcord sends the page something new."""
        return await self.page.evaluate("window.simcordPreview.publishedRevision")

    async def drawn(self, *, after=0):
        """Wait until the page has drawn a revision later than this one, pictures and all."""
        # The page's security policy forbids the `eval` that Playwright's own wait relies on.
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await self.page.evaluate(_UNTIL_DRAWN, after)

    async def scroll(self, *, up=0):
        """Go to so many pixels above the bottom of the channel."""
        await self.page.evaluate(_SCROLL, up)

    async def header_height(self, message):
        """How much Discord draws above a message's text: who sent it, and what it answers."""
        whole = self.page.locator(f'article[data-message-id="{message.id}"]')
        text = whole.locator(".message-content").first
        if not await text.count() or (box := await text.bounding_box()) is None:
            return 0
        return int(box["y"] - (await whole.bounding_box())["y"])

    async def button_area(self, message, label):
        """The box of a message's button, in CSS px."""
        whole = self.page.locator(f'article[data-message-id="{message.id}"]')
        return await whole.get_by_role("button", name=label, exact=True).bounding_box()

    async def area_from(self, first):
        """The box from the top of this message to the bottom of the channel's last, in CSS px."""
        start = await self.page.locator(f'article[data-message-id="{first.id}"]').bounding_box()
        end = await self.page.locator(".channel-message").last.bounding_box()
        return {**start, "height": end["y"] + end["height"] - start["y"]}

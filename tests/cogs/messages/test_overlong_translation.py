"""A translation of any length may cost words, but never a message."""

from gettext import NullTranslations

import pytest

from cardroom.language import Language, speaking
from cogs.messages import editing, panel
from cogs.messages.check import Finding, Item, Verdict, report_post
from cogs.messages.help import help_post
from cogs.messages.limits import clipped
from cogs.messages.post import Embed, Link, Post, Upload
from engine.table.config import configure
from tests.support.cash_table import A, B, CashTable
from tests.support.discord_limits import LONGEST_BUTTON, check_as_sent, check_modal, check_request
from tests.support.worst_languages import offering

PADDING = " " + "😀" * 100


class WordyCatalogue(NullTranslations):
    def gettext(self, message):
        return message + PADDING

    def pgettext(self, context, message):
        return message + PADDING

    def ngettext(self, singular, plural, count):
        return plural + PADDING


class WordyLanguage(Language):
    translations = WordyCatalogue()


WORDY = WordyLanguage("de", "Wordy", "de")


async def test_a_hand_is_played_to_its_end(server, expected_errors, caplog):
    expected_errors.append("Text of")
    with offering(WORDY):
        await server.speak(WORDY)
        await server.set_permissions(attach_files=False)
        server.env.http_requests.clear()
        ann, _ = await server.seat("ann", "bob")
        await server.slash(ann, "fold")

    requests = server.env.http_requests
    for request in requests:
        check_request(request.method, request.path, request.json, LONGEST_BUTTON)
    assert any("🏆" in str(request.json) for request in requests)
    assert "was cut" in caplog.text


async def test_screens_menus_and_forms_are_cut_to_fit(caplog):
    table = CashTable(A, B)
    own = table.view(table.actor)
    with speaking(WORDY):
        check_as_sent(help_post("start", embeds=True), LONGEST_BUTTON)
        check_as_sent(editing.edit_post(1, configure()), LONGEST_BUTTON)
        check_as_sent(
            report_post(dict.fromkeys(Item, Finding(Verdict.FINE)), ["Linux"]), LONGEST_BUTTON
        )
        check_modal(editing.stakes_form(1, configure()).to_modal(1).to_dict())
        check_modal(panel.raise_form(1, own, own.hand, own.hand.options).to_modal(1).to_dict())
    link = Link(PADDING, "https://example.com")
    check_as_sent(Post("", [[link]], Upload("cards.png", b"png", 6 * PADDING)), LONGEST_BUTTON)

    assert {record.levelname for record in caplog.records} == {"ERROR"}
    assert "😀" not in caplog.text


def test_an_embed_that_would_be_refused_goes_whole_as_text():
    embed = Embed("Title", "", (("Heading", "x" * 1_025),))

    sent = Post("", embed=embed).to_edit(1)

    assert (sent["content"], sent["embed"]) == (embed.to_text(), None)


@pytest.mark.parametrize(("most", "kept"), [(6, "😀😀😀"), (5, "😀😀…"), (4, "😀…")])
def test_no_cut_parts_an_emoji(most, kept):
    assert clipped("😀😀😀", most) == kept

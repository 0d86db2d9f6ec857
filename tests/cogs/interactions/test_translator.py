"""The commands are registered in every language, under the same names."""

from tests.support import discord_limits
from tests.support.pseudo_language import CYRILLIC, GREEK, pseudo_languages
from tests.support.simulated_server import SimulatedServer


async def registration(tmp_path):
    """The request, from a bot that takes no shortcut."""
    async with SimulatedServer.running(tmp_path / "railbird.db") as server:
        (request,) = [r for r in server.env.http_requests if r.path.endswith("/commands")]
    return request


def with_options(commands):
    for command in commands:
        yield command
        yield from with_options(command.get("options", ()))


async def test_descriptions_and_choices_are_translated_and_names_are_not(tmp_path):
    with pseudo_languages():
        parts = list(with_options((await registration(tmp_path)).json))

    choices = [choice for part in parts for choice in part.get("choices", ())]
    worded = [
        choice for choice in choices if GREEK.translations.gettext(choice["name"]) != choice["name"]
    ]
    assert len(worded) > 100
    assert not any(part.get("name_localizations") for part in parts)
    for language in (GREEK, CYRILLIC):
        translate = language.translations.gettext
        for part in parts:
            assert part["description_localizations"][language.code] == translate(
                part["description"]
            )
        for choice in worded:
            assert choice["name_localizations"][language.code] == translate(choice["name"])


async def test_the_real_translations_are_within_discords_limits(tmp_path):
    request = await registration(tmp_path)

    discord_limits.check_request(request.method, request.path, request.json)

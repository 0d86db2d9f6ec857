"""The address of the host's privacy policy, from `.env` to the links that players see."""

import pytest

from bot.errors import BadSetting
from bot.settings import Settings, with_dotenv
from tests.support.login_server import TOKEN
from tests.support.simulated_server import answer, controls

POLICY = "https://example.com/privacy"


@pytest.fixture
def address(tmp_path):
    def read(written):
        env_file = tmp_path / ".env"
        env_file.write_text(f"DISCORD_TOKEN={TOKEN}\nPRIVACY_POLICY_URL={written}\n", "utf-8")
        environ = with_dotenv({"SITE": "example.com"}, env_file)
        return Settings.from_mapping(environ).privacy_policy_url

    return read


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("", None),
        (f' "{POLICY}" # Ours', POLICY),
        ("Https://${SITE}/privacy", POLICY),
        (f"{POLICY}?lang=en&v=2#bots", f"{POLICY}?lang=en&v=2#bots"),
        ("http://example.com:8080/donn%C3%A9es", "http://example.com:8080/donn%C3%A9es"),
        ("https://example.com/données", "https://example.com/donn%C3%A9es"),
    ],
)
def test_an_address_is_read_as_it_was_meant(address, written, meant):
    assert address(written) == meant


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *(
            (written, "must be a public web address")
            for written in (
                *("example.com/privacy", "docs/privacy.md", "https://", "https://localhost/p"),
                *(f"<{POLICY}>", f"“{POLICY}”", f"{POLICY},", f"{POLICY} policy", f"{POLICY}/%P%"),
                *(f"{POLICY}\N{ZERO WIDTH SPACE}", "https://ann:secret@example.com/privacy"),
            )
        ),
        (f"{POLICY}/{'x' * 500}", "is longer than"),
        (f"{POLICY}LOG_LEVEL=INFO", "has another setting"),
        (f"{POLICY}/$DISCORD_TOKEN", "has another setting"),
    ],
)
def test_an_address_that_players_could_not_open_is_refused(address, written, cause):
    with pytest.raises(BadSetting, match=f"^PRIVACY_POLICY_URL {cause}") as refusal:
        address(written)
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize("settings", [{"PRIVACY_POLICY_URL": POLICY}, {}])
async def test_help_and_settings_link_to_the_policy_if_there_is_one(server, settings):
    ann = server.member("ann")
    for command, choice in (("help", "ranks"), ("settings", "never")):
        first = answer(await server.slash(ann, command))
        assert links(first) == list(settings.values())
        menu = next(each["custom_id"] for each in controls(first) if "options" in each)
        chosen = await ann.select(first, [choice], custom_id=menu)
        assert links(answer(chosen)) == list(settings.values())


def links(message):
    return [control["url"] for control in controls(message) if "url" in control]

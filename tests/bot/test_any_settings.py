"""Whatever `.env` holds, it gives settings or a refusal, and never shows the token."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import BadSetting
from bot.settings import SETTING_NAMES, Settings, with_dotenv
from tests.support.login_server import TOKEN
from tests.support.mutations import UTF_8

EXAMPLES = settings(max_examples=200)

NAMES = st.sampled_from([*SETTING_NAMES, "DATA", "database_path", "DISCORD_TOKN", "HOME"])
PIECES = st.sampled_from(
    [
        *"\"'\\/~$%{}#=:;. \t\r\n\ufeff\u00a0",
        *("$DATA", "${DATA}", "${DATA:-", "%DATA%", "$HOME", "$DISCORD_TOKEN", "$DATABASE_PATH"),
        *("poker.db", "C:\\new", "~nobody-here", "3", "1e9", "-0", "nan", "²", "info", "x" * 300),
        TOKEN,
    ]
)
LINES = st.builds(
    "{}{}{}{}".format,
    st.sampled_from(["", "", "", "export ", "set ", "# "]),
    NAMES,
    st.sampled_from(["=", "=", "=", " = ", ":", ""]),
    st.lists(PIECES | st.text(UTF_8, max_size=3), max_size=5).map("".join),
)


@pytest.fixture(scope="module")
def env_file(tmp_path_factory):
    return tmp_path_factory.mktemp("settings") / ".env"


def check(environ, env_file):
    try:
        read = Settings.from_mapping(with_dotenv({"HOME": "/home/ann", **environ}, env_file))
    except BadSetting as refusal:
        message = str(refusal)
    else:
        assert read.database_path.is_absolute()
        return
    assert message.startswith((*SETTING_NAMES, "Line ", str(env_file)))
    assert TOKEN.split(".")[-1] not in message


@EXAMPLES
@given(st.binary() | st.text(UTF_8).map(str.encode))
def test_any_file(env_file, content):
    env_file.write_bytes(content)
    check({}, env_file)


@EXAMPLES
@given(st.lists(LINES, max_size=4))
def test_any_lines_that_look_like_settings(env_file, lines):
    env_file.write_bytes("\n".join(lines).encode())
    check({}, env_file)


@EXAMPLES
@given(
    st.dictionaries(NAMES, st.text(UTF_8) | st.lists(PIECES, max_size=5).map("".join), max_size=3)
)
def test_any_environment(env_file, environ):
    env_file.write_bytes(b"")
    check(environ, env_file)

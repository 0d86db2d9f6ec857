"""Settings as hosts write them."""

import re
from pathlib import Path

import pytest

from bot.errors import BadSetting
from bot.settings import Settings, with_dotenv
from tests.support.front_desk import TOKEN

ROOT = Path(__file__).parents[2]


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8", **environ):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return Settings.from_mapping(with_dotenv(environ, tmp_path / ".env"))

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "line", ["{}={}", '{}="{}"', "{}='{}'", "  {} =  {} \t", '{} = " {} " # mine', "export {}={}"]
)
def test_a_file_from_notepad_is_read(load, encoding, end, line):
    given = {"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": "Zoë plays/chips.db", "BACKUP_COUNT": "3"}

    settings = load(end.join(line.format(*item) for item in given.items()), encoding)

    assert settings.token == TOKEN
    assert settings.database_path == Path.cwd() / "Zoë plays" / "chips.db"
    assert settings.backups.keep == 3


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_is_refused_with_the_cure(load, encoding):
    with pytest.raises(BadSetting, match=r"\.env is not UTF-8 text.*Save As"):
        load(f"\ufeffDISCORD_TOKEN={TOKEN}\r\n", encoding)


def test_a_windows_path_is_kept_or_refused_but_never_garbled(load):
    path = r"C:\bots\railbird.db"
    for line in (f"DATABASE_PATH={path}", f"DATABASE_PATH='{path}'"):
        assert str(load(line).database_path).endswith(path)
    with pytest.raises(BadSetting, match=r"DATABASE_PATH .* without quotes"):
        load(f'DATABASE_PATH="{path}"')


@pytest.mark.parametrize("line", [f'DISCORD_TOKEN="{TOKEN}', f"DISCORD_TOKEN: {TOKEN}"])
def test_an_unreadable_line_is_named_by_its_number(load, line):
    with pytest.raises(BadSetting, match="Line 4 of") as refusal:
        load(f"# Mine\r\nLOG_LEVEL=INFO\r\n\r\n{line}\r\n")
    assert TOKEN not in str(refusal.value)


def test_the_environment_wins_unless_it_is_blank(load):
    text = "BACKUP_COUNT=3\nBACKUP_HOURS=2"
    backups = load(text, BACKUP_COUNT="5", BACKUP_HOURS=" ").backups
    assert (backups.keep, backups.every_seconds) == (5, 7200)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LOG_LEVEL", TOKEN),
        ("RESULT_SECONDS", "nan"),
        ("STREET_SECONDS", "1,5"),
        ("COMPUTER_SECONDS", "-1"),
        ("BACKUP_HOURS", "0"),
        ("BACKUP_COUNT", "2.5"),
        ("BACKUP_FOLDER", f"backups\n{TOKEN}"),
        ("METRICS_PORT", "65536"),
        ("METRICS_PORT", TOKEN),
    ],
)
def test_a_bad_setting_is_named_and_not_echoed(railbird, name, value):
    result = railbird("run", DISCORD_TOKEN=TOKEN, **{name: value})
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Error: {name} ")
    assert TOKEN not in result.output


def test_printing_the_settings_does_not_show_the_token():
    assert TOKEN not in repr(Settings.from_mapping({"DISCORD_TOKEN": TOKEN}))


def test_the_example_file_and_the_docs_list_every_setting(setting_names):
    example = (ROOT / ".env.example").read_text("utf-8")
    docs = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert set(re.findall(r"^#?([A-Z_]+)=", example, re.MULTILINE)) == setting_names
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", docs, re.MULTILINE)) == setting_names


def test_the_example_file_shows_the_defaults(load):
    example = (ROOT / ".env.example").read_text("utf-8")
    assert load(example) == Settings.from_mapping({})
    uncommented = load(re.sub(r"^#(?=[A-Z_]+=)", "", example, flags=re.MULTILINE))
    assert uncommented == Settings.from_mapping({"DATABASE_PATH": "railbird.db"})

"""Holds the docs to the code."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner
from discord import app_commands

from bot.cli import main
from cardroom.present.help import help_screen
from cardroom.present.markup import Markup
from cogs.messages.check import Item
from engine.variants import GAMES

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def read(name):
    return (ROOT / name).read_text("utf-8")


def slash_commands(server):
    commands = server.env.bot.tree.walk_commands()
    return {c.qualified_name: c for c in commands if isinstance(c, app_commands.Command)}


async def test_the_reference_has_every_slash_command_and_option(server):
    page = read("docs/commands.md")
    rows = dict(re.findall(r"^\| `/([^`]+)` \|([^|]*)\|", page, re.MULTILINE))
    opening = page.partition("### Opening a table")[2].partition("\n## ")[0]
    rows["poker open"] = " ".join(re.findall(r"^\|([^|]*)\|", opening, re.MULTILINE))
    rows["poker edit"] = re.sub("`buyin`|`private`", "", rows["poker open"])
    assert {name: set(re.findall(r"`(\w+)`", cell)) for name, cell in rows.items()} == {
        name: {option.display_name for option in command.parameters}
        for name, command in slash_commands(server).items()
    }


async def test_help_names_every_slash_command_or_its_group(server):
    lines = [
        line for section in help_screen("commands", Markup()).sections for line in section.lines
    ]
    named = [name.strip() for line in lines for name in line.split("/")]
    assert [c for c in slash_commands(server) if not {c, c.split()[0]} & set(named)] == []


def test_the_reference_has_every_command_line_verb():
    assert set(re.findall(r"`railbird (\w+)", read("docs/commands.md"))) == set(main.commands)


def test_the_rules_list_every_game():
    page = read("docs/rules.md")
    for game in GAMES.values():
        wilds = "yes" if game.high_only else "no"
        assert f"| `{game.key}` | {game.name} | {game.limit} | {game.seats} | {wilds} |" in page


def test_the_worked_example_is_the_real_record():
    (example,) = re.findall(r"```python\n(.*?)```", read("docs/architecture.md"), re.DOTALL)
    assert "".join(example.split()) in "".join(read("engine/variants/catalogue.py").split())


def test_the_path_of_a_tap_names_real_functions():
    steps = re.findall(
        r"^\| \d+ \| `(\S+)` \| `(\w+)` \|", read("docs/architecture.md"), re.MULTILINE
    )
    assert len(steps) > 10
    assert [step for step in steps if f"def {step[1]}(" not in read(step[0])] == []


def test_the_guide_for_contributors_names_real_files_and_a_real_handler():
    guide = read("CONTRIBUTING.md")
    paths = re.findall(r"\b(?:bot|cardroom|cogs|docs|engine|tests)/[\w/.]*\w", guide)
    assert [path for path in paths if not (ROOT / path).exists()] == []
    _, handler = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    assert "".join(handler.split()) in "".join(read("cogs/commands/study.py").split())


@pytest.mark.parametrize("page", ["docs/guarantees.md", "docs/discord.md"])
def test_every_test_that_a_page_names_exists(page):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    named = re.findall(r"`(test_\w+)`", read(page))
    assert len(named) > 30
    assert [name for name in named if f"def {name}(" not in source] == []


def test_the_docs_name_the_items_of_the_check_as_its_report_does():
    items = {item.value for item in Item}
    steps = read("docs/setup.md").partition("| Item |")[2].partition("\n\n")[0]
    assert set(", ".join(re.findall(r"^\| ([^|]+) \|", steps, re.MULTILINE)).split(", ")) == items
    named = re.findall(r"Check: ([\w ,]+?)(?:\.| \|)", read("docs/discord.md"))
    assert set(", ".join(named).split(", ")) == items


def test_every_source_of_an_assumption_has_an_address():
    page = read("docs/discord.md")
    cited = re.findall(r"\[([^]]+)\](?![(\[:])", page)
    assert set(cited) == set(re.findall(r"^\[(.+)\]: https://", page, re.MULTILINE))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings]


def test_the_readme_lists_every_page():
    linked = {ROOT / path for path in re.findall(r"^\|.*?\]\((.+?)\)", read("README.md"), re.M)}
    assert set(PAGES) - linked == {ROOT / "README.md"}


def test_the_readmes_examples_run():
    examples = re.findall(r"^\.venv/bin/railbird ([^#\n]*)", read("README.md"), re.MULTILINE)
    assert examples
    for example in examples:
        assert CliRunner().invoke(main, shlex.split(example)).exit_code == 0, example

"""The `railbird` command.

Each subcommand has a module of its name, except that `restore` is with `backup`. `host` loads the
settings and turns what the host can put right into a sentence, `inputs` reads options and files,
and `outputs` prints what `replay` and `review` share. A subcommand's docstring is its `--help`.

Every module here is imported before any argument is read. So each imports the rest of the program
inside the function that needs it, and `railbird --help` loads no library but click.
"""

import io
import sys

import click

from bot.cli.audit import audit
from bot.cli.backup import backup, restore
from bot.cli.doctor import doctor
from bot.cli.erase import erase
from bot.cli.host import load_settings
from bot.cli.init import init
from bot.cli.odds import odds
from bot.cli.play import play
from bot.cli.replay import replay
from bot.cli.review import review
from bot.cli.run import TOKEN_STEPS, run
from bot.cli.verify import verify


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="railbird")
@click.pass_context
def main(context: click.Context) -> None:
    """Railbird, a poker bot for Discord.

    With no command it runs the bot, or deals a practice game if there is no token yet.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows has no suit symbols otherwise.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if context.invoked_subcommand is not None:
        return
    if load_settings().token:
        context.invoke(run)
    else:
        click.echo(
            f"There is no Discord token yet.\n{TOKEN_STEPS}\n\nMeanwhile, a practice game.\n"
        )
        context.invoke(play)


_FOR_PLAYERS = (play, replay, review, verify, odds)
_FOR_HOSTS = (run, audit, backup, restore, init, doctor, erase)
for command in _FOR_PLAYERS + _FOR_HOSTS:
    main.add_command(command)

"""`railbird replay`: play PHH hand histories through the engine."""

from collections import Counter
from typing import TYPE_CHECKING

import click

from bot.cli.inputs import UnreadableFile, read_histories
from bot.cli.outputs import hand_name, print_json, print_problem

if TYPE_CHECKING:
    from engine.phh.replay import Report


@click.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each hand.")
def replay(files: tuple[str, ...], as_json: bool) -> None:
    """Play PHH hand histories (.phh, .phhs) through the engine.

    Exits with 1 if a hand is illegal or differs from its recorded result.
    """
    passed = [_replay_file(path, as_json) for path in files]
    if not all(passed):
        raise click.exceptions.Exit(1)


def _replay_file(path: str, as_json: bool) -> bool:
    """Replay and report each hand of a file. Returns whether the file passed."""
    from engine.phh.replay import BadHistory, replay_blocks

    name = click.format_filename(path)
    verdicts: Counter[str] = Counter()
    try:
        for report in replay_blocks(read_histories(path)):
            verdicts[report.verdict] += 1
            _print_report(name, report, as_json)
    except (BadHistory, UnreadableFile) as problem:
        print_problem(None, f"{name}: {problem}", as_json=as_json)
        return False
    if not as_json:
        tally = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
        total = verdicts.total()
        noun = "hand" if total == 1 else "hands"
        click.echo(f"{name}: {total:,} {noun}: {tally}")
    return not verdicts["differed"] and not verdicts["refused"]


def _print_report(name: str, report: "Report", as_json: bool) -> None:
    from engine.phh.replay import stacks_text

    hand = hand_name(name, report.key)
    if report.verdict == "refused":
        print_problem(report.key, f"{hand}: {report.problem}", as_json=as_json)
        return
    if as_json:
        print_json(hand=report.key, finishing_stacks=report.finishing_stacks)
    elif not report.problem:
        rake = f", before a rake of {stacks_text([report.rake])}" if report.rake else ""
        click.echo(f"{hand}: {stacks_text(report.finishing_stacks)}{rake}")
    if report.problem:
        click.echo(f"{hand}: {report.problem}", err=True)

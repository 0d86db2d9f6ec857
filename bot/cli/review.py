"""`railbird review`: have the coach judge the decisions in a PHH file."""

import click

from bot.cli.inputs import SingleValueCommand

_USUAL_HANDS = 200


@click.command(cls=SingleValueCommand)
@click.argument("file", type=click.Path(readable=False))
@click.option(
    "--player",
    metavar="NAME",
    help="Whose decisions, by name or as p1, p2... By default, the only one whose cards are known.",
)
@click.option("--hand", metavar="NUMBER", help="Go through this hand, named as in its [header].")
@click.option(
    "--last",
    metavar="COUNT",
    type=click.IntRange(min=1),
    default=_USUAL_HANDS,
    show_default=True,
    help="How many of the player's hands to search, from the end of the file.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each decision.")
def review(file: str, player: str | None, hand: str | None, last: int, as_json: bool) -> None:
    """Judge one player's decisions in a PHH hand history (.phh, .phhs).

    It goes through a single hand. Of many, it picks the three costliest decisions.

    Exits with 1 if a hand that it was to judge is unreadable or illegal.
    """
    from bot.file_review.reviewing import FileReview
    from cardroom.runtime.numpy_threads import limit_numpy_threads

    limit_numpy_threads()
    if not FileReview(file, as_json=as_json).run(player, hand, last):
        raise click.exceptions.Exit(1)

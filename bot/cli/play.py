"""`railbird play`: a practice table in the terminal."""

import sys
from typing import TYPE_CHECKING, Any

import click

from bot.cli.host import plain_errors
from bot.cli.inputs import SingleValueCommand

if TYPE_CHECKING:
    from engine.opponents import Level

_USUAL_PLAYERS = 6
_HANDS_TO_WATCH = 10


@click.command(cls=SingleValueCommand)
@click.option(
    "--game",
    default="holdem",
    metavar="G",
    help="A game, horse, eight-game, dealers-choice, or games with commas between them.",
)
@click.option(
    "--players", type=int, help=f"How many play, you included.  [default: {_USUAL_PLAYERS}]"
)
@click.option("--hands", type=click.IntRange(min=1), help="Stop after this many hands.")
@click.option("--watch", is_flag=True, help="The computers play each other, without pauses.")
@click.option("--seed", type=int, help="Deal the same cards each time.")
@click.option("--level", type=click.Choice(["easy", "normal", "hard"]), default="normal")
@click.option("--limit", type=click.Choice(["no-limit", "pot-limit", "fixed-limit"]))
@click.option("--wild", metavar="W", help="A rank, such as 2 or deuces, or jokers.")
@click.option("--ante", default=0, help="Chips that everyone puts in before each hand.")
@click.option("--big-blind-ante", is_flag=True, help="The big blind antes for the table.")
@click.option("--straddle", is_flag=True, help="The next player posts two big blinds.")
@click.option("--bomb-pot-every", default=0, metavar="N", help="A bomb pot every N hands.")
@click.option("--run-twice", is_flag=True, help="All-ins may be dealt twice.")
def play(
    players: int | None,
    hands: int | None,
    watch: bool,
    seed: int | None,
    level: "Level",
    wild: str | None,
    **options: Any,
) -> None:
    """Play against the computer, with practice chips. It needs no token."""
    from bot.terminal.session import play_in_terminal
    from engine.errors import ImpossibleGame
    from engine.table.config import configure
    from engine.variants import parse_wild

    try:
        wild_cards = parse_wild(wild) if wild else None
        config = configure(seats=players, wild=wild_cards, **options)
    except ImpossibleGame as refusal:
        raise click.UsageError(str(refusal.advice)) from None
    if not players:
        players = min(_USUAL_PLAYERS, config.seats)
    if watch and hands is None:
        hands = _HANDS_TO_WATCH
    with plain_errors():
        play_in_terminal(
            config,
            computers=players if watch else players - 1,
            level=level,
            hands=hands,
            watch=watch,
            pauses=not watch and sys.stdin.isatty(),
            seed=seed,
        )

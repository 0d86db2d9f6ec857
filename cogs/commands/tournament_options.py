"""The options that say what a tournament is: their descriptions, and the `Terms` that they make.

A new option is a field of `Options`, and a line in `terms_from`. Discord allows a command 25
options, and 8,000 characters for all of `/tournament`.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_type_hints

from discord import app_commands
from discord.app_commands import Range
from msgspec.structs import replace

from cardroom.language.vocabulary import answer_in_english, current_writing, read_chips
from cogs.interactions.options import (
    GAME_CHOICES,
    ROTATION_DESCRIPTION,
    WILD_DESCRIPTION,
    WILD_OPTIONS,
    game_or_rotation,
    spell_out_options,
)
from engine.errors import ImpossibleGame
from engine.phrases import phrase
from engine.table.config import DEALERS_CHOICE, TableConfig, configure
from engine.tournament.errors import LeagueIsForAdmins
from engine.tournament.playable import set_terms
from engine.tournament.terms import (
    MOST_PLAYERS,
    AddOn,
    Speed,
    Terms,
    usual_late_minutes,
    without_conflicts,
)
from engine.tournament.typed.breaks import parse_breaks
from engine.tournament.typed.levels import parse_levels
from engine.tournament.typed.payouts import parse_payouts
from engine.variants import Limit
from engine.writing import Writing

T = TypeVar("T")
CallbackT = TypeVar("CallbackT", bound=Callable[..., Any])

NONE = "none"
"""Typed for an option, it takes away what that was set to."""
_STARTING_CHIPS_PER_BUY_IN = 10
_GAMES = [choice for choice in GAME_CHOICES if choice.value != DEALERS_CHOICE]
_WILDS = [*WILD_OPTIONS, app_commands.Choice(name="None", value=NONE)]


class _Option(NamedTuple):
    """An option's description, with a note of its `default`, and of how `to_clear` it."""

    text: str
    default: str = ""
    to_clear: str = ""

    def description(self, command: str) -> str:
        """The English by which the Translator looks up the whole description."""
        if command == "create" and self.default:
            return f"{self.text} (default: {self.default})"  # English
        if command != "create" and self.to_clear:
            return f"{self.text}, or {self.to_clear}"  # English
        return self.text


class Options(NamedTuple):
    """What an organiser typed. Each is None if it was left out."""

    buyin: Annotated[
        str | None, _Option("Chips to enter, or 0 for a freeroll", "a tenth of the starting chips")
    ] = None
    start: Annotated[
        Range[str, 1, 60] | None,
        _Option(
            "When it starts, like 20:00, 8pm, friday 8pm or in 30m",
            to_clear=f"{NONE} to start it yourself",
        ),
    ] = None
    length: Annotated[
        int | None,
        _Option("How many minutes it should last", "to suit the field", "0 to suit the field"),
    ] = None
    weekly: Annotated[bool | None, _Option("Put it on again at the same time every week")] = None
    name: Annotated[Range[str, 1, 50] | None, _Option("What to call it", to_clear=NONE)] = None
    league: Annotated[
        bool | None,
        _Option("Whether it scores season points, which takes an admin", "yes, if you are one"),
    ] = None
    game: Annotated[str | None, _Option("The game, or a mix of games", "Hold'em")] = None
    limit: Annotated[Limit | None, _Option("The betting limit", "the game's usual one")] = None
    rotation: Annotated[Range[str, 1, 500] | None, _Option(ROTATION_DESCRIPTION)] = None
    wild: Annotated[str | None, _Option(WILD_DESCRIPTION)] = None
    seats: Annotated[
        int | None, _Option("How many sit at each table", "as many as the game allows")
    ] = None
    stack: Annotated[
        str | None, _Option("The tournament chips that each player starts with", "10,000")
    ] = None
    late_registration: Annotated[
        int | None, _Option("Minutes of play during which players may still enter")
    ] = None
    reentries: Annotated[
        int | None, _Option("How many times a player may enter again, during late registration")
    ] = None
    bounty: Annotated[
        str | None, _Option("How much of each buy-in goes to whoever knocks that player out")
    ] = None
    players: Annotated[int | None, _Option("The most who may enter", str(MOST_PLAYERS))] = None
    clock: Annotated[int | None, _Option("Seconds for each turn", "45")] = None
    speed: Annotated[
        Speed | None, _Option("In place of a length: turbo is half the usual, and deep twice")
    ] = None
    levels: Annotated[
        str | None, _Option("Your own blinds, like 25/50, 50/100, break, 100/200/25", to_clear=NONE)
    ] = None
    level_minutes: Annotated[
        int | None, _Option("How long each level lasts", to_clear="0 to suit the rest")
    ] = None
    breaks: Annotated[
        str | None, _Option("Like 10 every 60 minutes, 5 every 4 levels, none or usual")
    ] = None
    payouts: Annotated[
        str | None, _Option("Each place's percentage, like 50, 30, 20", to_clear=NONE)
    ] = None
    addon: Annotated[
        str | None, _Option("The price of more chips at the first break", to_clear=NONE)
    ] = None
    addon_chips: Annotated[str | None, _Option("What the add-on gives", "a starting stack")] = None


def takes_options(callback: CallbackT) -> CallbackT:
    """Give `create` or `edit` an option for each field of `Options`, in place of its `**typed`."""
    kinds = {}
    descriptions = {}
    for name, annotation in get_type_hints(Options, include_extras=True).items():
        kind, about = get_args(annotation)
        kinds[name] = kind
        descriptions[name] = about.description(callback.__name__)
    spell_out_options(callback, kinds)
    app_commands.describe(**descriptions)(callback)
    app_commands.choices(game=_GAMES, wild=_WILDS)(callback)
    return callback


def usual_terms(starting_chips: int, *, admin: bool) -> Terms:
    """Those of a tournament that is put on with no options."""
    return Terms(configure(), starting_chips // _STARTING_CHIPS_PER_BUY_IN, league=admin)


def terms_from(options: Options, base: Terms, *, admin: bool) -> Terms:
    """The terms that the options ask for, with `base` for whatever they leave out.

    Where `base` only suits its other terms, as seats suit a game, that is worked out again.
    """
    if options.league and not admin:
        raise LeagueIsForAdmins
    late_minutes = _given(options.late_registration, _chosen_late_minutes(base))
    stack = _chips(options.stack, base.stack)
    levels = _listed(options.levels, parse_levels)
    base = without_conflicts(base, levels, options.length, options.speed, options.level_minutes)
    return set_terms(
        _table(options, base.table),
        buy_in=_chips(options.buyin, base.buy_in),
        name=unless_cleared(options.name, base.name) or "",
        bounty=_chips(options.bounty, base.bounty),
        stack=stack,
        minutes=_given(options.length, base.minutes) or None,
        late_minutes=late_minutes,
        re_entries=_given(options.reentries, base.re_entries),
        most_players=_given(options.players, base.most_players),
        league=_given(options.league, base.league),
        levels=_given(levels, base.levels),
        payouts=_given(_listed(options.payouts, parse_payouts), base.payouts),
        speed=_given(options.speed, base.speed),
        level_minutes=_given(options.level_minutes, base.level_minutes) or None,
        breaks=parse_breaks(options.breaks, current_writing()) if options.breaks else base.breaks,
        add_on=_add_on(options, base, stack),
    )


def on_one_table(terms: Terms, options: Options, base: Terms) -> Terms:
    """Limit the field to one table, for a tournament without threads. A lower limit stays."""
    seats = terms.table.seats
    is_chosen = options.players is not None or base.most_players < base.table.seats
    return replace(terms, most_players=min(terms.most_players, seats) if is_chosen else seats)


def unless_cleared(typed: str | None, otherwise: str | None = None) -> str | None:
    """The text of an option that `NONE` clears, or `otherwise` if it was left out."""
    if typed is None:
        return otherwise
    return None if answer_in_english(typed) == NONE else typed


def _table(options: Options, base: TableConfig) -> TableConfig:
    if options.game or options.rotation:
        games = game_or_rotation(options.game, options.rotation)
    else:
        games = ", ".join(f"{options.limit or game.limit} {game.key}" for game in base.games)
    return configure(
        game=games,
        limit=options.limit,
        seats=_given(options.seats, _chosen_seats(base)),
        turn_seconds=_given(options.clock, base.turn_seconds),
        wild=unless_cleared(options.wild, base.wild),
        pace=base.pace,
    )


def _chosen_seats(table: TableConfig) -> int | None:
    most = min(game.variant.seats for game in table.games)
    return None if table.seats == most else table.seats


def _chosen_late_minutes(terms: Terms) -> int | None:
    usual = usual_late_minutes(terms.minutes, terms.re_entries, terms.speed)
    return None if terms.late_minutes == usual else terms.late_minutes


def _add_on(options: Options, base: Terms, stack: int) -> AddOn | None:
    price = base.add_on.price if base.add_on else None
    if options.addon is not None:
        typed = unless_cleared(options.addon)
        price = None if typed is None else read_chips(typed)
    if price is None:
        if options.addon_chips:
            raise ImpossibleGame(
                # Translators: "addon" is the option's name, which stays in English.
                phrase("Give the add-on its price too, in the addon option. 0 is free.")
            )
        return None
    chips = base.add_on.chips if base.add_on and base.add_on.chips != base.stack else stack
    return AddOn(price, _chips(options.addon_chips, chips))


def _listed(
    typed: str | None, parse: Callable[[str, Writing], tuple[T, ...]]
) -> tuple[T, ...] | None:
    """What a list option holds: nothing if it is cleared, and None if it was left out."""
    if typed is None:
        return None
    return parse(typed, current_writing()) if unless_cleared(typed) else ()


def _chips(typed: str | None, otherwise: int) -> int:
    return otherwise if typed is None else read_chips(typed)


def _given(option: T | None, otherwise: T) -> T:
    return otherwise if option is None else option

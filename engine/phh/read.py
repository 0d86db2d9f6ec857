"""One hand's fields, checked and counted in whole chips."""

from math import inf

import msgspec

from engine.cards import Cards
from engine.errors import ImpossibleGame
from engine.phh.document import Table
from engine.phh.errors import BadHistory, quoted
from engine.phh.notation import (
    CUSTOM_VARIANT,
    VARIANT_CODES,
    Amount,
    Step,
    Unit,
    exact,
    label,
    parse_step,
    read_cards,
)
from engine.value import Value
from engine.variants import GAMES, WILD_CHOICES, Limit, check_wild

UNKNOWN_STACK = 10**27
"""Stands for `inf`. No amount that a file may hold comes near it."""


class Record(Value):
    """One hand of a file, ready to replay. Amounts are in whole chips, except where it says."""

    game: str
    limit: Limit
    unit: Unit
    stacks: tuple[int, ...]
    antes: tuple[int, ...]
    """These and the blinds are in the order written, which heads-up is not the players'."""
    blinds: tuple[int, ...]
    trim_antes: bool
    blinds_first: bool | None
    """A short stack pays its blind before its ante. None where the file does not say."""
    small_bet: int
    big_bet: int
    bring_in: int
    actions: tuple[str, ...]
    steps: tuple[tuple[int, Step], ...]
    """Each with its index in `actions`."""
    finishing_stacks: tuple[Amount | None, ...] | None
    """In the file's unit, as are the next two, since they may hold parts of a chip."""
    winnings: tuple[Amount, ...]
    """What each player collected, after rake. Empty where it is not recorded."""
    rake: Amount
    wild: str | None
    bomb_pot: bool
    second_board: Cards
    """What a second run dealt, after the cards that both boards share."""

    def knows_stack(self, position: int) -> bool:
        """Whether the file gives this player's starting stack as a number, and not as `inf`."""
        return self.stacks[position] != UNKNOWN_STACK


class _Fields(msgspec.Struct):
    """The fields that we read, by their PHH names and types. Any others are ignored."""

    variant: str
    antes: list[int | float]
    starting_stacks: list[int | float]
    actions: tuple[str, ...]
    ante_trimming_status: bool = False
    blinds_or_straddles: list[int | float] | None = None
    bring_in: int | float | None = None
    min_bet: int | float | None = None
    small_bet: int | float | None = None
    big_bet: int | float | None = None
    finishing_stacks: list[int | float] | None = None
    winnings: list[int | float] | None = None
    rake: int | float = msgspec.field(default=0, name="_rake")
    game: str | None = msgspec.field(default=None, name="_game")
    limit: Limit | None = msgspec.field(default=None, name="_limit")
    wild: str | None = msgspec.field(default=None, name="_wild")
    bomb_pot: bool = msgspec.field(default=False, name="_bomb_pot")
    blinds_first: bool | None = msgspec.field(default=None, name="_blinds_first")
    second_board: str = msgspec.field(default="", name="_second_board")


def read_record(table: Table) -> Record:
    """Check a hand's fields and parse its actions, or raise `BadHistory`.

    Whether the actions are legal is for the replay to say.
    """
    try:
        fields = msgspec.convert(table, _Fields)
    except msgspec.ValidationError as error:
        raise BadHistory(str(error).replace("`$.", "`")) from None
    game, limit = _game(fields)
    _check_options(fields, game)

    stacks = _stacks(fields, "starting_stacks")
    if len(stacks) < 2 or any(stack is not None and stack <= 0 for stack in stacks):
        raise BadHistory("starting_stacks needs two players or more, each above 0")
    antes = [exact(ante, "antes") for ante in _per_player(fields, "antes")]
    if min(antes) < 0:
        raise BadHistory("antes cannot be negative")
    small_bet, big_bet = _bet_sizes(fields, limit)

    blinds: list[Amount] = []
    bring_in: Amount = 0
    if GAMES[game].has_blinds:
        name = "blinds_or_straddles"
        blinds = [exact(blind, name) for blind in _per_player(fields, name)]
    else:
        bring_in = _amount(fields, "bring_in")
        if not 0 <= bring_in <= small_bet:
            raise BadHistory("bring_in must be from 0 to small_bet")

    steps = _steps(fields.actions, len(stacks))
    wagers = [step.total for _, step in steps if step.total]
    known_stacks = [stack for stack in stacks if stack is not None]
    unit = Unit.fitting([*known_stacks, *antes, *blinds, small_bet, big_bet, bring_in, *wagers])

    finishing_stacks = None
    if fields.finishing_stacks is not None:
        finishing_stacks = _stacks(fields, "finishing_stacks")
    return Record(
        game=game,
        limit=limit,
        unit=unit,
        stacks=tuple([UNKNOWN_STACK if stack is None else unit.chips(stack) for stack in stacks]),
        antes=tuple(map(unit.chips, antes)),
        blinds=tuple(map(unit.chips, blinds)),
        trim_antes=fields.ante_trimming_status,
        blinds_first=fields.blinds_first,
        small_bet=unit.chips(small_bet),
        big_bet=unit.chips(big_bet),
        bring_in=unit.chips(bring_in),
        actions=fields.actions,
        steps=steps,
        finishing_stacks=finishing_stacks,
        winnings=_winnings(fields),
        rake=_rake(fields),
        wild=fields.wild,
        bomb_pot=fields.bomb_pot,
        second_board=read_cards(fields.second_board),
    )


def _game(fields: _Fields) -> tuple[str, Limit]:
    if fields.variant in VARIANT_CODES:
        return VARIANT_CODES[fields.variant]
    if fields.variant != CUSTOM_VARIANT:
        codes = ", ".join([*VARIANT_CODES, CUSTOM_VARIANT])
        raise BadHistory(f"the variant {quoted(fields.variant)} is not one of {codes}")
    if fields.game is None or fields.limit is None:
        raise _missing(fields, "_limit" if fields.game else "_game")
    if fields.game not in GAMES:
        raise BadHistory(f"the _game {quoted(fields.game)} is not one of {', '.join(GAMES)}")
    return fields.game, fields.limit


def _check_options(fields: _Fields, game: str) -> None:
    variant = GAMES[game]
    if fields.wild not in (None, *WILD_CHOICES):
        raise BadHistory(f"_wild must be one of {', '.join(WILD_CHOICES)}")
    try:
        check_wild(variant, fields.wild)
    except ImpossibleGame as refusal:
        raise BadHistory(str(refusal.advice)) from None
    if (fields.bomb_pot or fields.second_board) and not variant.board_size:
        raise BadHistory("_bomb_pot and _second_board need a game with shared cards")
    if fields.bomb_pot and any(fields.blinds_or_straddles or ()):
        raise BadHistory("a bomb pot has no blinds")


def _steps(actions: tuple[str, ...], players: int) -> tuple[tuple[int, Step], ...]:
    steps = []
    for index, action in enumerate(actions):
        try:
            step = parse_step(action)
            if step is None:
                continue
            if step.position >= players:
                raise BadHistory(f"there is no {label(step.position)} among {players} players")
        except BadHistory as refusal:
            raise refusal.at(index, action) from None
        steps.append((index, step))
    return tuple(steps)


def _bet_sizes(fields: _Fields, limit: Limit) -> tuple[Amount, Amount]:
    """The small bet and the big one. Only at fixed limit do they differ."""
    names = ("small_bet", "big_bet") if limit == "fixed-limit" else ("min_bet",)
    sizes = [_amount(fields, name) for name in names]
    if min(sizes) <= 0:
        raise BadHistory(f"{' and '.join(names)} must be above 0")
    return sizes[0], sizes[-1]


def _stacks(fields: _Fields, name: str) -> tuple[Amount | None, ...]:
    """A field of stacks, with None for each that is unknown."""
    return tuple([None if each == inf else exact(each, name) for each in _per_player(fields, name)])


def _winnings(fields: _Fields) -> tuple[Amount, ...]:
    if not fields.winnings:
        return ()
    return tuple([exact(each, "winnings") for each in _per_player(fields, "winnings")])


def _rake(fields: _Fields) -> Amount:
    rake = exact(fields.rake, "_rake")
    if rake < 0:
        raise BadHistory("_rake cannot be negative")
    return rake


def _amount(fields: _Fields, name: str) -> Amount:
    number: int | float | None = getattr(fields, name)
    if number is None:
        raise _missing(fields, name)
    return exact(number, name)


def _per_player(fields: _Fields, name: str) -> list[int | float]:
    numbers: list[int | float] | None = getattr(fields, name)
    if numbers is None:
        raise _missing(fields, name)
    players = len(fields.starting_stacks)
    if len(numbers) != players:
        raise BadHistory(f"{name} needs an entry for each of {players} players, not {len(numbers)}")
    return numbers


def _missing(fields: _Fields, name: str) -> BadHistory:
    return BadHistory(f"the variant {fields.variant} needs the field {name}")

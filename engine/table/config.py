"""A table's settings, and the check that they can be played."""

import re

from engine.errors import ImpossibleGame
from engine.phrases import phrase, plural_phrase
from engine.value import Value
from engine.variants import (
    GAMES,
    LIMITS,
    ROTATIONS,
    WILD_CHOICES,
    Limit,
    Rules,
    Variant,
    check_wild,
)
from engine.variants.records import MOST_SEATS

DEALERS_CHOICE = "dealers-choice"
NO_WILD = "none"
"""Asks for no wild cards, where None would leave them as they are."""
MOST_CHIPS = 10**12
"""The largest amount that anyone may name. Sums of it stay far inside SQLite's integers."""
MOST_GAMES = 20
MOST_HANDS_BETWEEN_BOMB_POTS = 1_000
TURN_SECONDS = range(10, 24 * 60 * 60 + 1)
LONGEST_LIVE_TURN_SECONDS = 600
PAUSE_SECONDS = 15 * 60

_LIMIT_WORDS: dict[str, Limit] = {
    "no-limit": "no-limit",
    "nl": "no-limit",
    "pot-limit": "pot-limit",
    "pl": "pot-limit",
    "fixed-limit": "fixed-limit",
    "fl": "fixed-limit",
    "limit": "fixed-limit",
}
_GAME_NICKNAMES = {"plo": "omaha", "plo5": "omaha-5", "o8": "omaha-hilo", "stud8": "stud-hilo"}


class Game(Value):
    """A variant at a limit."""

    key: str
    limit: Limit

    @property
    def variant(self) -> Variant:
        return GAMES[self.key]


class Pace(Value):
    """How long a table lingers, in seconds."""

    result: float = 8
    street: float = 2
    computer: float = 1.4


class TableConfig(Value):
    """A table's games, stakes and options. `configure` makes one that is known to be playable."""

    games: tuple[Game, ...] = (Game("holdem", "no-limit"),)
    """Several take turns, an orbit each, unless the button chooses among them."""
    dealers_choice: bool = False
    small_blind: int = 10
    big_blind: int = 20
    seats: int = MOST_SEATS
    min_buy_in: int = 400
    max_buy_in: int = 4_000
    turn_seconds: int = 45
    ante: int = 0
    big_blind_ante: bool = False
    straddle: bool = False
    bomb_pot_every: int = 0
    run_twice: bool = False
    wild: str | None = None
    raise_cap: int = 3
    pace: Pace = Pace()

    @property
    def slow(self) -> bool:
        """Its turns are too long to sit through, so its players come and go between them."""
        return self.turn_seconds > LONGEST_LIVE_TURN_SECONDS

    @property
    def usual_buy_in(self) -> int:
        """A hundred big blinds, or the nearest that the table allows."""
        return min(max(100 * self.big_blind, self.min_buy_in), self.max_buy_in)

    @property
    def stud_ante(self) -> int:
        """The ante in stud: the table's ordinary one, or else a fifth of the big blind."""
        if self.ante and not self.big_blind_ante:
            return self.ante
        return max(1, self.big_blind // 5)

    def rules_for(self, game: Game) -> Rules:
        """The rules for a hand of this game, with its stakes worked out from the big blind."""
        bring_in = 0 if game.variant.has_blinds else max(1, self.big_blind // 4)
        return Rules(
            game.key,
            game.limit,
            small_bet=self.big_blind,
            big_bet=2 * self.big_blind,
            bring_in=bring_in,
            raise_cap=self.raise_cap,
            wild=self.wild,
            run_twice=self.run_twice,
        )


def configure(
    *,
    game: str = "holdem",
    limit: Limit | None = None,
    small_blind: int | None = None,
    big_blind: int | None = None,
    seats: int | None = None,
    min_buy_in: int | None = None,
    max_buy_in: int | None = None,
    turn_seconds: int = 45,
    ante: int = 0,
    big_blind_ante: bool = False,
    straddle: bool = False,
    bomb_pot_every: int = 0,
    run_twice: bool = False,
    wild: str | None = None,
    raise_cap: int = 3,
    pace: Pace | None = None,
) -> TableConfig:
    """Fill in whatever was left out to suit the rest, and refuse a table that cannot be played."""
    dealers_choice = is_dealers_choice(game)
    games = games_for(game, limit, wild)
    if big_blind is None:
        big_blind = 2 * small_blind if small_blind else TableConfig().big_blind
    if small_blind is None:
        small_blind = max(1, big_blind // 2)
    if big_blind_ante and not ante:
        ante = big_blind
    if seats is None:
        seats = most_seats(games, dealers_choice)
    usual_least, usual_most = usual_buy_ins(big_blind, ante)
    if max_buy_in is None:
        max_buy_in = min(max(usual_most, min_buy_in or 0), MOST_CHIPS)
    if min_buy_in is None:
        min_buy_in = min(usual_least, max_buy_in)
    config = TableConfig(
        games=games,
        dealers_choice=dealers_choice,
        small_blind=small_blind,
        big_blind=big_blind,
        seats=seats,
        min_buy_in=min_buy_in,
        max_buy_in=max_buy_in,
        turn_seconds=turn_seconds,
        ante=ante,
        big_blind_ante=big_blind_ante,
        straddle=straddle,
        bomb_pot_every=bomb_pot_every,
        run_twice=run_twice,
        wild=wild,
        raise_cap=raise_cap,
        pace=pace or Pace(),
    )
    _check_stakes(config)
    _check_games(config)
    return config


def usual_buy_ins(big_blind: int, ante: int) -> tuple[int, int]:
    """The least and the largest buy-in, for a table that names neither."""
    least = max(20 * big_blind, 5 * ante)
    return least, min(10 * least, MOST_CHIPS)


def least_playable_buy_in(big_blind: int, ante: int) -> int:
    return 2 * big_blind + ante


def is_dealers_choice(game: str) -> bool:
    return _letters(game) == _letters(DEALERS_CHOICE)


def games_for(game: str, limit: Limit | None, wild: str | None) -> tuple[Game, ...]:
    """The games that a table takes turns at, or in dealer's choice those on offer."""
    if not is_dealers_choice(game):
        return parse_games(game, limit)
    variants = (variant for variant in GAMES.values() if takes_wild(variant, wild))
    return tuple(Game(variant.key, limit or variant.limit) for variant in variants)


def parse_games(text: str, limit: Limit | None = None) -> tuple[Game, ...]:
    """Read a game, a named rotation, or a list such as `holdem, pot-limit omaha-hilo, razz`.

    `limit` is for the games that do not name their own.
    """
    entries = [entry for entry in re.split(r"[,;+]", text) if entry.strip()]
    limits_are_set = False
    for name, rotation in ROTATIONS.items():
        if _letters(text).replace("8", "eight") == _letters(name):
            entries = list(rotation)
            limits_are_set = True
    if not 1 <= len(entries) <= MOST_GAMES:
        raise ImpossibleGame(
            plural_phrase(
                "A table plays from 1 to {count} game.",
                "A table plays from 1 to {count} games.",
                MOST_GAMES,
            )
        )
    games = tuple(_parse_game(entry, limit) for entry in entries)
    overruled = limit is not None and any(game.limit != limit for game in games)
    if overruled and (limits_are_set or all(map(_names_a_limit, entries))):
        raise ImpossibleGame(
            # Translators: "limit" is also the option's name, which stays in English.
            phrase("Each game there has its own limit, so leave the limit option out.")
        )
    return games


def _names_a_limit(entry: str) -> bool:
    """Whether the entry comes out the same, whichever limit is given beside it."""
    return len({_parse_game(entry, limit) for limit in LIMITS}) == 1


def _parse_game(text: str, limit: Limit | None) -> Game:
    """Read a game's key, name or nickname, which may follow a word for its limit."""
    keys = {_letters(name): game.key for game in GAMES.values() for name in (game.key, game.name)}
    keys |= _GAME_NICKNAMES
    typed = _letters(text)
    for word, own_limit in (("", limit), *_LIMIT_WORDS.items()):
        name = typed.removeprefix(_letters(word))
        if name in keys:
            variant = GAMES[keys[name]]
            return Game(variant.key, variant.limit if own_limit is None else own_limit)
    known = ", ".join([*GAMES, *ROTATIONS, DEALERS_CHOICE])
    raise ImpossibleGame(
        # Translators: {games} is what can be typed, like "holdem, omaha, razz".
        phrase(
            "That is not a game I know. Choose from {games}, "
            "or list several games with commas between them.",
            games=known,
        )
    )


def _letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


def most_seats(games: tuple[Game, ...], dealers_choice: bool) -> int:
    seats = [game.variant.seats for game in games]
    # The button is offered only the games that fit the players present.
    return max(seats) if dealers_choice else min(seats)


def _check_stakes(config: TableConfig) -> None:
    if min(config.small_blind, config.big_blind) < 1 or config.ante < 0:
        raise ImpossibleGame(phrase("Blinds are at least 1 chip, and antes are not negative."))
    if config.big_blind < config.small_blind:
        raise ImpossibleGame(
            phrase(
                "The big blind cannot be below the small blind. "
                "Blinds of {small}/{big} would work.",
                small=config.small_blind,
                big=2 * config.small_blind,
            )
        )
    if max(config.big_blind, config.ante, config.max_buy_in) > MOST_CHIPS:
        raise ImpossibleGame(
            plural_phrase(
                "Stakes and buy-ins stop at {count} chip.",
                "Stakes and buy-ins stop at {count} chips.",
                MOST_CHIPS,
            )
        )
    if config.min_buy_in > config.max_buy_in:
        raise ImpossibleGame(
            phrase(
                "The smallest buy-in, {least}, is above the largest, {most}. "
                "Swap them, or leave one out.",
                least=config.min_buy_in,
                most=config.max_buy_in,
            )
        )
    least = least_playable_buy_in(config.big_blind, config.ante)
    if config.min_buy_in < least:
        raise ImpossibleGame(
            phrase("At these stakes a buy-in must be at least {least}.", least=least)
        )
    if config.turn_seconds not in TURN_SECONDS:
        raise ImpossibleGame(
            plural_phrase(
                "The turn clock runs from {least} to {count} second, a day.",
                "The turn clock runs from {least} to {count} seconds, a day.",
                TURN_SECONDS[-1],
                least=TURN_SECONDS[0],
            )
        )


def _check_games(config: TableConfig) -> None:
    variants = [game.variant for game in config.games]
    most = most_seats(config.games, config.dealers_choice)
    if not 2 <= config.seats <= most:
        tightest = next(variant for variant in variants if variant.seats == most)
        raise ImpossibleGame(
            # Translators: {game} is like "Seven-Card Stud".
            plural_phrase(
                "A table of {game} has from 2 to {count} seat.",
                "A table of {game} has from 2 to {count} seats.",
                most,
                game=phrase(tightest.name),
            )
        )
    for variant in variants:
        check_wild(variant, config.wild)
    if config.raise_cap < 1 or config.bomb_pot_every < 0:
        raise ImpossibleGame(phrase("The raise cap and the hands between bomb pots are 1 or more."))
    if config.bomb_pot_every > MOST_HANDS_BETWEEN_BOMB_POTS:
        raise ImpossibleGame(
            plural_phrase(
                "Bomb pots are at most {count} hand apart.",
                "Bomb pots are at most {count} hands apart.",
                MOST_HANDS_BETWEEN_BOMB_POTS,
            )
        )
    if config.raise_cap != TableConfig().raise_cap and not caps_raises(config.games):
        raise ImpossibleGame(
            phrase("Raises are capped only at fixed limit. Set that, or leave the cap out.")
        )
    if (config.run_twice or config.bomb_pot_every) and not shares_cards(config.games):
        raise ImpossibleGame(
            phrase(
                "Bomb pots and running it twice need shared cards. They work in Hold'em and Omaha."
            )
        )
    if config.big_blind_ante and not has_blinds(config.games):
        raise ImpossibleGame(phrase("Stud games have no big blind. Set an ordinary ante instead."))
    if config.straddle and not can_straddle(config.games, config.seats):
        raise ImpossibleGame(
            phrase("A straddle needs three seats, and a game with blinds at no limit or pot limit.")
        )


def takes_straddle(game: Game) -> bool:
    return game.variant.has_blinds and game.limit != "fixed-limit"


def check_wild_is_known(wild: str | None) -> None:
    if wild not in (None, NO_WILD, *WILD_CHOICES):
        raise ImpossibleGame(phrase("Wild cards are one rank, or else jokers."))


def takes_wild(variant: Variant, wild: str | None) -> bool:
    try:
        check_wild(variant, wild)
    except ImpossibleGame:
        return False
    return True


# An option makes sense at a table if any one of its games has a use for it.


def can_straddle(games: tuple[Game, ...], seats: int) -> bool:
    return seats > 2 and any(map(takes_straddle, games))


def caps_raises(games: tuple[Game, ...]) -> bool:
    return any(game.limit == "fixed-limit" for game in games)


def has_blinds(games: tuple[Game, ...]) -> bool:
    return any(game.variant.has_blinds for game in games)


def shares_cards(games: tuple[Game, ...]) -> bool:
    return any(game.variant.board_size for game in games)

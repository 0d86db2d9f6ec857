"""New settings from old ones and a few changes.

A setting that is left out keeps its value, with two exceptions:

- One that follows from another goes on following it. Buy-ins stay the same in big blinds, either
  blind sets the other, and a game brings its usual limit and seats unless the table chose its own.
- One that the new games have no use for, such as wild cards in razz, is turned off.

What is named is never adjusted. If it cannot be played, `configure` refuses it.
"""

from typing import TypeVar

from engine.errors import ImpossibleGame
from engine.table.config import (
    DEALERS_CHOICE,
    MOST_CHIPS,
    NO_WILD,
    Game,
    TableConfig,
    can_straddle,
    caps_raises,
    check_wild_is_known,
    configure,
    games_for,
    has_blinds,
    is_dealers_choice,
    least_playable_buy_in,
    most_seats,
    parse_games,
    shares_cards,
    takes_wild,
    usual_buy_ins,
)
from engine.value import Value
from engine.variants import ROTATIONS, Limit

T = TypeVar("T")

_ROTATION_KEYS = {parse_games(key): key for key in ROTATIONS}


class Changes(Value):
    """The settings that someone has named, as `configure` takes them. None is one left out."""

    game: str | None = None
    limit: Limit | None = None
    small_blind: int | None = None
    big_blind: int | None = None
    seats: int | None = None
    min_buy_in: int | None = None
    max_buy_in: int | None = None
    turn_seconds: int | None = None
    ante: int | None = None
    big_blind_ante: bool | None = None
    straddle: bool | None = None
    bomb_pot_every: int | None = None
    run_twice: bool | None = None
    wild: str | None = None
    """`NO_WILD` turns them off."""
    raise_cap: int | None = None


def revise(old: TableConfig, changes: Changes) -> TableConfig:
    """Make the changes and all that follows from them, or refuse a table that cannot be played."""
    game, limit = _game_and_limit(old, changes)
    wild = _wild(old, changes, game)
    games = games_for(game, limit, wild)
    seats = _or(changes.seats, _kept_seats(old, most_seats(games, is_dealers_choice(game))))
    small_blind, big_blind = _blinds(old, changes)
    ante, big_blind_ante = _antes(old, changes, games, big_blind)
    min_buy_in, max_buy_in = _buy_ins(old, changes, big_blind, ante)
    kept_bomb_pots = old.bomb_pot_every if shares_cards(games) else 0
    kept_raise_cap = old.raise_cap if caps_raises(games) else TableConfig().raise_cap
    return configure(
        game=game,
        limit=limit,
        small_blind=small_blind,
        big_blind=big_blind,
        seats=seats,
        min_buy_in=min_buy_in,
        max_buy_in=max_buy_in,
        turn_seconds=_or(changes.turn_seconds, old.turn_seconds),
        ante=ante,
        big_blind_ante=big_blind_ante,
        straddle=_or(changes.straddle, old.straddle and can_straddle(games, seats)),
        bomb_pot_every=_or(changes.bomb_pot_every, kept_bomb_pots),
        run_twice=_or(changes.run_twice, old.run_twice and shares_cards(games)),
        wild=wild,
        raise_cap=_or(changes.raise_cap, kept_raise_cap),
        pace=old.pace,
    )


def mix_key(config: TableConfig) -> str | None:
    """The key of dealer's choice or of a named rotation, if that is what the table plays."""
    if config.dealers_choice:
        return DEALERS_CHOICE
    return _ROTATION_KEYS.get(config.games)


def _or(named: T | None, otherwise: T) -> T:
    return otherwise if named is None else named


def _game_and_limit(old: TableConfig, changes: Changes) -> tuple[str, Limit | None]:
    """What to play, as it would be typed."""
    game = _or(changes.game, mix_key(old))
    if game is None and changes.limit is None:
        return ", ".join(f"{each.limit} {each.key}" for each in old.games), None
    if game is None:
        return ", ".join(each.key for each in old.games), changes.limit
    if changes.game is not None and is_dealers_choice(changes.game):
        return game, changes.limit  # This is the way back to a limit for each game.
    kept = _chosen_limit(old)
    return game, _or(changes.limit, kept if _can_be_played_at(kept, game) else None)


def _can_be_played_at(limit: Limit | None, game: str) -> bool:
    """False where every game has another limit of its own, as in HORSE."""
    try:
        games_for(game, limit, None)
    except ImpossibleGame:
        return False
    return True


def _chosen_limit(config: TableConfig) -> Limit | None:
    """The limit that the table plays all its games at, if that was chosen over their usual ones."""
    limit, *others = {game.limit for game in config.games}
    unusual = any(game.limit != game.variant.limit for game in config.games)
    chosen = unusual and mix_key(config) not in ROTATIONS
    return limit if chosen and not others else None


def _wild(old: TableConfig, changes: Changes, game: str) -> str | None:
    check_wild_is_known(changes.wild)
    if changes.wild is not None:
        return None if changes.wild == NO_WILD else changes.wild
    games = games_for(game, None, old.wild)
    return old.wild if all(takes_wild(each.variant, old.wild) for each in games) else None


def _kept_seats(old: TableConfig, most: int) -> int:
    had_all_it_could = old.seats == most_seats(old.games, old.dealers_choice)
    return most if had_all_it_could else min(old.seats, most)


def _blinds(old: TableConfig, changes: Changes) -> tuple[int | None, int]:
    """The small blind, or None for half the big one, and the big blind."""
    small = changes.small_blind
    big = changes.big_blind
    if small in (None, old.small_blind) and big in (None, old.big_blind):
        return old.small_blind, old.big_blind
    return small, _or(big, 2 * _or(small, 0))


def _antes(
    old: TableConfig, changes: Changes, games: tuple[Game, ...], big_blind: int
) -> tuple[int, bool]:
    """The ante, and whether the big blind pays it for the table."""
    still_paid_so = old.big_blind_ante and has_blinds(games) and changes.ante != 0
    by_big_blind = _or(changes.big_blind_ante, still_paid_so)
    # An ante for the whole table and one from each player are not amounts to carry over.
    kept = old.ante if by_big_blind == old.big_blind_ante else 0
    ante = _or(changes.ante, kept)
    followed_big_blind = changes.ante is None and kept == old.big_blind
    if by_big_blind and (followed_big_blind or not ante):
        ante = big_blind
    return ante, by_big_blind


def _buy_ins(
    old: TableConfig, changes: Changes, big_blind: int, ante: int
) -> tuple[int | None, int | None]:
    """The least and the largest buy-in, with None for the usual one."""

    def kept(chips: int, usual: int, low: int, high: int) -> int | None:
        scaled = chips * big_blind // old.big_blind
        return scaled if chips != usual and low <= scaled <= high else None

    usual_least, usual_most = usual_buy_ins(old.big_blind, old.ante)
    playable = least_playable_buy_in(big_blind, ante)
    lowest_most = _or(changes.min_buy_in, playable)
    most = _or(changes.max_buy_in, kept(old.max_buy_in, usual_most, lowest_most, MOST_CHIPS))
    kept_least = kept(old.min_buy_in, usual_least, playable, _or(most, MOST_CHIPS))
    return _or(changes.min_buy_in, kept_least), most

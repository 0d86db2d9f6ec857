"""Starting a hand: which game it is, and the deal."""

from msgspec.structs import replace

from engine.errors import ImpossibleGame
from engine.fairness.seal import seal_deck
from engine.hand import start_hand
from engine.phrases import phrase
from engine.shuffle import Deck
from engine.table import consent, turns
from engine.table.commands import CallWild, ChooseGame
from engine.table.config import Game, check_wild_is_known, takes_wild
from engine.table.errors import NotYourTurn, StaleDecision
from engine.table.lineup import Lineup, line_up, ready_seats, with_blinds
from engine.table.state import MOST_TIME_BANKS, Deal, Seat, Table
from engine.variants import GAMES, check_wild


def next_hand(table: Table, now: float, seed: bytes) -> Table:
    """Deal, or first ask the button for a game. There must be two ready seats."""
    if table.config.dealers_choice:
        button = with_blinds(table).seats[-1]
        asking = replace(table, chooser_seat=button, called_wild=None)
        return asking.entering("choosing", now, table.waits.choice)
    index = table.game_index
    left = table.hands_left_of_game
    if left == 0:
        index = (index + 1) % len(table.config.games)
    if not left:  # Each game lasts an orbit.
        left = len(ready_seats(table))
    return _deal(replace(table, game_index=index, hands_left_of_game=left - 1), now, seed)


def menu(table: Table) -> tuple[Game, ...]:
    """The games that can serve everyone who is ready, with the wilds and any bomb pot called."""
    players = len(ready_seats(table))
    return tuple(
        game
        for game in table.config.games
        if game.variant.seats >= players
        and takes_wild(game.variant, table.wild)
        and (game.variant.board_size or not table.bomb_pot_called)
    )


def chooser(table: Table) -> int | None:
    """The player who is being asked for a game, if there is one and they are still ready."""
    if table.stage != "choosing" or table.chooser_seat is None:
        return None
    seat = table.seats[table.chooser_seat]
    return seat.player if seat and seat.ready else None


def choose(table: Table, command: ChooseGame, now: float, seed: bytes) -> Table:
    """Deal the game that the button picked, or refuse the pick."""
    _check_call(table, command)
    table = replace(table, called_wild=command.wild or table.called_wild)
    if command.key in GAMES:
        check_wild(GAMES[command.key], table.wild)
    offered = menu(table)
    for game in offered:
        if game.key == command.key:
            return _deal(replace(table, game_index=table.config.games.index(game)), now, seed)
    keys = ", ".join(game.key for game in offered)
    # Translators: {games} is what can be typed, like "holdem, omaha, razz".
    raise ImpossibleGame(phrase("Choose one of {games}.", games=keys))


def call_wild(table: Table, command: CallWild, now: float) -> Table:
    """Note the button's wild cards. Their first call earns a fresh clock, to pick the game in."""
    _check_call(table, command)
    if table.called_wild is None:
        table = replace(table, since=now, deadline=now + table.waits.choice)
    return replace(table, called_wild=command.wild)


def _check_call(table: Table, command: ChooseGame | CallWild) -> None:
    """Refuse anyone but the player who is being asked, and wilds that there are not."""
    player = chooser(table)
    if player is None or command.decision not in (None, table.decision):
        raise StaleDecision
    if player != command.player:
        raise NotYourTurn(player)
    check_wild_is_known(command.wild)


def deal_unchosen(table: Table, now: float, seed: bytes) -> Table:
    """Deal for a chooser who did not answer: the last game again, or else the first that fits."""
    games = table.config.games
    offered = menu(table)
    if games[table.game_index] not in offered:
        table = replace(table, game_index=games.index(offered[0]))
    return _deal(table, now, seed)


def _deal(table: Table, now: float, seed: bytes) -> Table:
    """Shuffle, seal and start a hand of the game at `game_index`."""
    game = table.config.games[table.game_index]
    rules = replace(table.config.rules_for(game), wild=table.wild)
    lineup = line_up(table, game)
    number = table.hands_dealt + 1
    seats = list(table.seats)
    for index, seat in table.occupied():
        seats[index] = _seat_for_new_hand(seat, index, lineup, number)
    dealt_in = [taken for index in lineup.seats if (taken := seats[index])]
    stacks = [seat.stack for seat in dealt_in]
    last = table.deal.hand.rules if table.deal else None
    deck = Deck.shuffled(rules.deck, seed)
    deal = Deal(
        number,
        start_hand(rules, stacks, lineup.forced, deck),
        lineup.forced,
        players=tuple(seat.player for seat in dealt_in),
        seats=lineup.seats,
        began_at=now,
        new_game=last is None or (last.game, last.limit) != (rules.game, rules.limit),
        seal=seal_deck(rules, len(stacks), deck),
    )
    table = replace(
        table,
        seats=tuple(seats),
        deal=deal,
        hands_dealt=number,
        notices=(),
        bomb_pot_called=table.bomb_pot_called and not lineup.forced.bomb_pot,
        stalled=max(0, table.stalled - table.waits.stall_earned),
    )
    if lineup.big_blind_seat is not None:
        player = deal.players[deal.seats.index(lineup.big_blind_seat)]
        table = replace(table, big_blind_seat=lineup.big_blind_seat, big_blind_player=player)
    return turns.proceed(consent.after_deal(table), deal.hand, now)


def _seat_for_new_hand(seat: Seat, index: int, lineup: Lineup, hand_number: int) -> Seat:
    """Bring a seat's blinds owed and time banks up to date, and drop its plan."""
    unsettled = index not in lineup.settled
    time_banks = seat.time_banks
    if hand_number % turns.HANDS_PER_TIME_BANK == 0:
        time_banks += 1
    return replace(
        seat,
        owes_blind=index in lineup.passed_over or (seat.owes_blind and unsettled),
        owes_small_blind=index in lineup.missed_small or (seat.owes_small_blind and unsettled),
        time_banks=min(time_banks, MOST_TIME_BANKS),
        plan=None,
    )

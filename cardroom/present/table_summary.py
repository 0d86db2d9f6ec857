"""A live table in four short lines, for a phone: the game, the board, the last moves, the turn.

The seats are left to the picture. `table` has the longer wording.
"""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from cardroom.language import listed, number, tr
from cardroom.present import games, quantities
from cardroom.present.deadlines import time_left_text
from cardroom.present.markup import Markup, labelled, plain_name
from cardroom.present.moves_made import present_move_text, timed_out_move_text
from cardroom.present.results import result_summary
from cardroom.present.table import dotted, middle, pot_text
from engine.actions import BetOptions, DrawOptions, Options
from engine.events import Acted, Dealt, Posted, Returned, Threw, Voted
from engine.table.config import Game
from engine.views import HandView, TableView

_LINE_LENGTH = 38
"""The characters that fit across a phone."""
_MOST_MOVES = 3
_MOST_SLOW_MOVES = 18
"""Two rounds of a full table, which covers what a player has missed since their last turn."""


class _Move(NamedTuple):
    player: int
    event: Acted | Threw | Voted
    street: int
    timed_out: bool


def title_line(view: TableView, hand: HandView, label: str) -> str:
    """The game, its stakes, and `label`, which says which hand this is."""
    game = Game(hand.rules.game, hand.rules.limit)
    # The stakes of a fixed-limit game show it, and no limit is what a newcomer expects.
    limit_is_plain = game.limit == game.variant.limit and game.limit != "pot-limit"
    name = tr(game.variant.name) if limit_is_plain else games.game_name(game)
    # A tournament's ante comes in with a level, so its players did not sit down to it.
    antes = games.forced_terms(view.config) if view.tournament and game.variant.has_blinds else []
    stakes = games.stakes(view.config, game)
    return dotted(name, stakes, *antes, games.wild_note(hand.rules.wild), label)


def board_lines(hand: HandView, markup: Markup) -> list[str]:
    """The street, the board and the pot. A result leaves the pot to the line that awards it."""
    board = hand.boards[0]
    if len(hand.boards) > 1:
        return middle(hand, markup)[:2]
    if hand.over:
        return [tr("Board {cards}", cards=markup.cards(board))] if board else []
    street = markup.bold(games.stage_name(hand))
    if board:
        street += f" {markup.cards(board)}"
    return [dotted(street, pot_text(hand, markup))]


def happenings_line(view: TableView, markup: Markup, last_hand: TableView | None) -> str:
    """What has just happened: the last moves, or before there are any, who won the last hand.

    A slow table tells the hand so far, for players who come back after hours.
    """
    assert view.hand is not None
    if view.config.slow and (lines := _hand_so_far(view, view.hand, markup)):
        return "\n".join([*map(markup.small, lines[:-1]), lines[-1]])
    if moves := _latest_moves(view, view.hand):
        return _moves_text(moves, view.hand, markup)
    if view.bomb_pot:
        return tr("Bomb pot: all pay in, and see the flop")
    if last_hand and last_hand.hand:
        return _last_winners_text(last_hand, last_hand.hand, markup)
    if any(isinstance(event, Posted) and event.bet != "ante" for event in view.hand.log):
        return tr("The blinds (forced bets) are in")
    return tr("The antes (forced bets) are in")


def result_lines(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """Who won and why, after the move that ended the hand wherever that says more."""
    lines = result_summary(view, hand, markup)
    if view.config.slow:
        uncalled = _uncalled_lines(view, hand, markup) if hand.payouts[0].hand is None else []
        return [*map(markup.small, _hand_so_far(view, hand, markup)), *lines, *uncalled]
    moves = _latest_moves(view, hand)
    if not moves:
        return lines
    ending = _moves_text(moves, hand, markup)
    if hand.payouts[0].hand is None:  # The folds are the reason.
        return [ending, lines[0], *_uncalled_lines(view, hand, markup)]
    if len(lines) == 1 or any(move.timed_out for move in moves):
        return [ending, *lines]
    return lines


def turn_line(view: TableView, actor: int, markup: Markup, now: float) -> str:
    """Whose turn it is, with the price and the time that they have."""
    line = _task(markup.mention(actor), view.hand.options if view.hand else None, markup)
    if view.deadline is None or markup.people[actor].computer:
        return line
    if view.config.slow:
        # Translators: when the turn ends.
        return "\n".join([line, tr("Until {date}", date=markup.date(view.deadline))])
    return dotted(line, time_left_text(view.deadline - now))


def _uncalled_lines(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """Say why less was won than the pot showed. Part of a blind is not worth a line."""
    returned = [event.amount for event in hand.log if isinstance(event, Returned)]
    if not returned or returned[-1] < view.config.big_blind:
        return []
    return [markup.small(tr("The {amount} that nobody called goes back too.", amount=returned[-1]))]


def _task(name: str, options: Options | None, markup: Markup) -> str:
    match options:
        case None:
            # Translators: "{name} to …" says whose turn it is, and what they have to decide.
            return tr("{name} to choose the next game", name=name)
        case BetOptions(to_call=0, opening=opening, no_raise=no_raise):
            if no_raise:
                return tr("{name} to check", name=name)
            if opening:
                return tr("{name} to check or bet", name=name)
            return tr("{name} to check or raise", name=name)
        case BetOptions(to_call=chips, bring_in=bring_in):
            amount = markup.bold(number(chips))
            if bring_in:
                return tr("{name} must bring in (open) for {amount}", name=name, amount=amount)
            # Translators: it is this player's turn, and a call costs so much: "@Ann 20 to call".
            return tr("{name} {amount} to call", name=name, amount=amount)
        case DrawOptions(replaced=True):
            return tr("{name} to draw new cards, or not", name=name)
        case DrawOptions(least=count):
            return tr("{name} to throw {cards} away", name=name, cards=quantities.cards(count))
        case _:
            return tr("{name} to deal the rest once or twice", name=name)


def _all_moves(view: TableView, hand: HandView) -> list[_Move]:
    moves = []
    street = 0
    for place, event in enumerate(hand.log):
        if isinstance(event, Dealt):
            street = event.street
        elif isinstance(event, Acted | Threw | Voted):
            # Cards are thrown before their street is dealt.
            own_street = street + 1 if isinstance(event, Threw) else street
            player = view.player_at(event.position)
            moves.append(_Move(player, event, own_street, place in view.timed_out))
    return moves


def _hand_so_far(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """A line for each street's moves. The earliest of a very long hand are left out."""
    moves = _all_moves(view, hand)
    lines = []
    cut = "… " if len(moves) > _MOST_SLOW_MOVES else ""
    for street, its_moves in groupby(moves[-_MOST_SLOW_MOVES:], key=lambda move: move.street):
        told = ", ".join(_move_text(markup.name(move.player), move, hand) for move in its_moves)
        lines.append(_street_heading(hand, street) + cut + told)
        cut = ""
    return lines


def _street_heading(hand: HandView, street: int) -> str:
    """What stands before a street's moves: "Flop: "."""
    return labelled(tr(hand.rules.variant.streets[street].name), "")


def _move_text(name: str, move: _Move, hand: HandView) -> str:
    tell = timed_out_move_text if move.timed_out else present_move_text
    return tell(name, move.event, draws=hand.rules.variant.streets[move.street].draw)


def _latest_moves(view: TableView, hand: HandView) -> list[_Move]:
    """The last few moves of one street: the latest on which the table has waited for anyone."""
    moves = _all_moves(view, hand)
    away = {seat.player for seat in view.seats if seat.status == "away"}
    waited_for = [move for move in moves if move.timed_out or move.player not in away] or moves
    return [move for move in moves if move.street == waited_for[-1].street][-_MOST_MOVES:]


def _moves_text(moves: list[_Move], hand: HandView, markup: Markup) -> str:
    """As many of the newest moves as fit on a line. A time-out is told even if it does not fit."""
    heading = ""
    if moves[0].street != hand.street and not hand.over:
        heading = _street_heading(hand, moves[0].street)
    told: list[str] = []
    length = len(heading)
    for move in reversed(moves):
        name = markup.name(move.player)
        text = _move_text(name, move, hand)
        markup_length = len(name) - len(plain_name(markup.people[move.player]))
        length += len(f"{text}, ") - markup_length
        follows_time_out = move.timed_out and len(told) == 1
        if told and length > _LINE_LENGTH and not follows_time_out:
            break
        told.insert(0, text)
    return heading + ", ".join(told)


def _last_winners_text(view: TableView, hand: HandView, markup: Markup) -> str:
    won: Counter[int] = Counter()
    for payout in hand.payouts:
        won[view.player_at(payout.won.position)] += payout.won.amount
    names = listed([markup.name(player) for player in won])
    if len(won) > 1:
        # Translators: two or more players.
        return tr("{names} won chips in the last hand", names=names)
    return tr("{name} won the last hand ({amount})", name=names, amount=won.total())

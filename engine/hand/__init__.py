"""One hand, from the forced bets to the payout.

`start_hand` posts and deals. From then on the `Hand` always rests where a player has a choice, or
at its end. `options_for` says what that player may do. `act` does it, and runs everything that
follows by itself, up to the next choice. `time_out` chooses for a player who does not.

`Hand.phase` is the kind of choice, and `Hand.queue` lists who has yet to make it. When the queue
empties, `flow` moves on:

    betting   to the next street, by way of throwing where the street has a draw or a discard;
              to voting, at an all-in where the board may be run twice; or to over
    throwing  to the deal of its street, and so to betting, voting or over
    voting    to over, once each board has been dealt

`forced`, `dealing`, `betting`, `drawing` and `showdown` each do one of those jobs, and `pots` does
the arithmetic of side pots and splits.

A hand knows nothing of ids, seats or time. Players are positions, counted clockwise from the left
of the button. Whatever happens in the open is added to `Hand.log`, and nothing hidden ever is.
"""

from engine.hand.flow import act, cheapest_action, options_for, show, start_hand, time_out
from engine.hand.forced import Blind, ForcedBets
from engine.hand.state import Hand

__all__ = [
    "Blind",
    "ForcedBets",
    "Hand",
    "act",
    "cheapest_action",
    "options_for",
    "show",
    "start_hand",
    "time_out",
]

"""One hand, from the forced bets to the payout."""

from engine.hand.flow import act, options_for, show, start_hand, time_out
from engine.hand.forced import Blind, ForcedBets
from engine.hand.state import Hand

__all__ = ["Blind", "ForcedBets", "Hand", "act", "options_for", "show", "start_hand", "time_out"]

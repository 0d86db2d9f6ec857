"""What a player's own cards make, in two short lines for someone who has never played.

    describe  reads the view, and puts together the halves of hi-lo, or two boards
    high      words a hand that is played for high
    draws     names the draws of such a hand, and the cards that they need
    low       words lowball, badugi and the low half of hi-lo
    lines     has the `Holding` that they all return, and how long its lines may be

The words depend on the cards and the language alone, and leave out whatever a blank card would
change, since each change costs a request. A card that the player cannot see is named by its rank or
its suit, never by both.
"""

from cardroom.present.holding.describe import describe_holding
from cardroom.present.holding.lines import Holding

__all__ = ["Holding", "describe_holding"]

"""The badge at a seat: a player's last move, winnings or chance, or why they are out."""

from typing import NamedTuple

from cardroom.language import tr_as
from cardroom.present.markup import chance_text
from cardroom.present.picture.drawing import Group, slab
from cardroom.present.picture.figures import rough, short
from cardroom.present.picture.lettering import SMALLEST, fitted, text_width
from cardroom.present.picture.palette import Colour
from cardroom.present.picture.showdown import payouts_to
from engine.events import Acted, Move, Posted, Threw, Voted
from engine.views import HandView, PlayerView, SeatStatus, SeatView, TableView

HEIGHT = 26
_PADDING = 9

_MOST_SQUEEZE = 1.25
"""Words that would be more than this many times too wide give way to their amount."""
_MOVE_COLOURS = {"check": Colour.BLUE, "call": Colour.BLUE, "bring-in": Colour.SLATE}
_LIGHT_COLOURS = (Colour.GOLD, Colour.SKY, Colour.WHITE)


class Badge(NamedTuple):
    """A word or two on a colour, with any amount of chips that goes with them."""

    words: str
    colour: Colour = Colour.SLATE
    chips: int = 0
    sign: str = ""
    replaces_stack: bool = False
    """It is drawn on the name plate, since the stack there would say little."""

    def pieces(self, x: int, y: int, within: int) -> Group:
        """Draw it centred on a point, no wider than `within`. Its ground comes first."""
        ink = Colour.ROOM if self.colour in _LIGHT_COLOURS else Colour.WHITE
        room = within - 2 * _PADDING
        line = fitted(self._wording(room), SMALLEST, ink, room)
        ground = slab(line.width + 2 * _PADDING, HEIGHT, HEIGHT // 2, self.colour)
        return [ground.centred(x, y), line.centred(x, y)]

    def _wording(self, within: int) -> str:
        """The words and the amount, or the amount alone where both will not fit."""
        if not self.chips:
            return self.words
        amount = self.sign + short(self.chips)
        exact = f"{self.words} {amount}".strip()
        if text_width(exact, SMALLEST) <= within:
            return exact
        brief = f"{self.words} {self.sign}{rough(self.chips)}".strip()
        return brief if text_width(brief, SMALLEST) <= within * _MOST_SQUEEZE else amount


def badge_for(view: TableView, seat: SeatView, equity: float | None) -> Badge | None:
    """What to say of a player. `equity` is their share of the pot during an all-in, from 0 to 1."""
    badge = None
    if view.hand and seat.position is not None:
        badge = _in_hand(view.hand, seat.position, equity)
    if badge is None and view.stage != "closed" and (status := _status_words(seat.status)):
        return Badge(status, replaces_stack=not seat.stack)
    if view.stage == "playing" and seat.position is None:
        # Translators: a player's badge. They are waiting to be dealt in.
        return badge or Badge(tr_as("picture", "Waiting"))
    return badge


def _status_words(status: SeatStatus) -> str:
    match status:
        case "sitting out":
            # Translators: a player's badge, of about 10 letters. They are sitting out.
            return tr_as("picture", "Sat out")
        case "away":
            return tr_as("picture", "Away")
        case "busted":
            return tr_as("picture", "No chips")
        case "leaving":
            return tr_as("picture", "Leaving")
        case "ready" | "gone":
            return ""


def _in_hand(hand: HandView, position: int, equity: float | None) -> Badge | None:
    player = hand.players[position]
    if hand.over:
        return _result(hand, position)
    if player.folded:
        # Once the street has passed, the dimmed seat says enough.
        return Badge(_move_words("fold")) if player.last else None
    if equity is not None:
        return Badge(chance_text(equity, 0), Colour.WHITE, replaces_stack=True)
    return _last_move(hand, player)


def _result(hand: HandView, position: int) -> Badge | None:
    payouts = payouts_to(hand, position)
    if not payouts:
        return None
    won = sum(payout.won.amount for payout in payouts)
    halves = {payout.won.half for payout in payouts}
    if halves == {1}:
        # Translators: the badge of a player who wins the low half of the pot: "Low +200".
        return Badge(tr_as("picture", "Low"), Colour.SKY, won, "+")
    high_only = halves == {0} and any(payout.won.half for payout in hand.payouts)
    # Translators: the badge of a player who wins the high half of the pot: "High +200".
    return Badge(tr_as("picture", "High") if high_only else "", Colour.GOLD, won, "+")


def _last_move(hand: HandView, player: PlayerView) -> Badge | None:
    match player.last:
        case Voted(twice=twice):
            # Translators: a player's vote on how many times to deal the rest of an all-in.
            vote = tr_as("picture", "Twice") if twice else tr_as("picture", "Once")
            return Badge(vote, Colour.VIOLET)
        case Threw(count=count) if any(street.draw for street in hand.rules.variant.streets):
            return Badge(_draw_words(count), Colour.VIOLET)
        case _ if player.all_in:
            words = tr_as("picture", "All-in")
            return Badge(words, Colour.HEARTS, player.bet, replaces_stack=not player.bet)
        case Acted(move=move):
            return Badge(_move_words(move), _MOVE_COLOURS.get(move, Colour.ORANGE), player.bet)
        case Posted(bet="straddle"):
            return Badge(tr_as("picture", "Straddle"), chips=player.bet)
        case Posted(bet="small blind" | "big blind" | "missed blind"):
            return Badge(tr_as("picture", "Blind"), chips=player.bet)
        case _:
            return None


def _draw_words(count: int) -> str:
    # Translators: a player's badge, after a draw: how many cards they swapped, or none.
    return tr_as("picture", "Drew {count}", count=count) if count else tr_as("picture", "Kept all")


def _move_words(move: Move) -> str:
    match move:
        case "fold":
            # Translators: a move, as a noun on a player's badge. Any amount follows: "Call 20".
            return tr_as("picture", "Fold")
        case "check":
            return tr_as("picture", "Check")
        case "call":
            return tr_as("picture", "Call")
        case "bet":
            return tr_as("picture", "Bet")
        case "raise":
            return tr_as("picture", "Raise")
        case "bring-in":
            return tr_as("picture", "Bring-in")
        case "complete":
            # Translators: in stud, a raise from the bring-in to a full bet.
            return tr_as("picture", "Complete")

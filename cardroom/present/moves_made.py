"""A move that has been made, in words: as history, as news, to its maker, and beside their name.

Languages conjugate these differently, so each has its own messages.
"""

from cardroom.language import tr, tr_as, tr_plural
from cardroom.present import quantities
from engine.events import Acted, ForcedBet, Move, Posted, Threw, Voted
from engine.phrases import translatable

_POSTED: dict[ForcedBet, str] = {
    "ante": translatable("{name} posted ante {amount}"),
    "small blind": translatable("{name} posted small blind {amount}"),
    "big blind": translatable("{name} posted big blind {amount}"),
    "straddle": translatable("{name} posted straddle {amount}"),
    "missed blind": translatable("{name} posted missed blind {amount}"),
}
_PAST: dict[Move, str] = {
    # Translators: a line of a hand's history. The player's gender is not known, so use the present
    # tense in all such lines if the past would need it.
    "fold": translatable("{name} folded"),
    "check": translatable("{name} checked"),
    "call": translatable("{name} called {total}"),
    "bet": translatable("{name} bet {total}"),
    "raise": translatable("{name} raised to {total}"),
    # Translators: the bring-in is stud's forced opening bet.
    "bring-in": translatable("{name} brought in for {total}"),
    # Translators: in stud, raised the bring-in to a full bet.
    "complete": translatable("{name} completed to {total}"),
}
_PRESENT: dict[Move, str] = {
    # Translators: the last few moves share one line of a phone, so keep these short.
    "fold": translatable("{name} folds"),
    "check": translatable("{name} checks"),
    "call": translatable("{name} calls"),
    "bet": translatable("{name} bets {total}"),
    "raise": translatable("{name} raises to {total}"),
    "bring-in": translatable("{name} brings in for {total}"),
    "complete": translatable("{name} raises to {total}"),
}
_OWN: dict[Move, str] = {
    "fold": translatable("You folded."),
    "check": translatable("You checked."),
    "call": translatable("You called {total}."),
    "bet": translatable("You bet {total}."),
    "raise": translatable("You raised to {total}."),
    "bring-in": translatable("You brought in for {total}."),
    "complete": translatable("You completed to {total}."),
}


def past_move_text(name: str, event: Posted | Acted | Threw | Voted) -> str:
    """What a player did: "Ann raised to 60"."""
    match event:
        case Posted(bet=bet, amount=amount):
            return tr(_POSTED[bet], name=name, amount=amount)
        case Threw(count=0):
            # Translators: kept all of their cards, in a draw.
            return tr("{name} stood pat", name=name)
        case Threw(count=count):
            return tr("{name} threw {cards}", name=name, cards=quantities.cards(count))
        case Voted(twice=True):
            # Translators: asked for the rest of an all-in to be dealt twice.
            return tr("{name} asked for two boards", name=name)
        case Voted():
            return tr("{name} asked for one board", name=name)
        case Acted(move=move, total=total):
            return tr(_PAST[move], name=name, total=total)


def present_move_text(name: str, event: Acted | Threw | Voted, *, draws: bool) -> str:
    """What a player does: "Ann raises to 60". With `draws`, thrown cards are replaced."""
    match event:
        case Threw(count=0):
            # Translators: keeps all of their cards, in a draw.
            return tr("{name} keeps all", name=name)
        case Threw(count=count) if draws:
            # Translators: swaps so many cards for new ones.
            return tr_plural("{name} draws {count}", "{name} draws {count}", count, name=name)
        case Threw(count=count):
            # Translators: discards so many cards.
            return tr_plural("{name} throws {count}", "{name} throws {count}", count, name=name)
        case Voted(twice=True):
            return tr("{name} asks for two boards", name=name)
        case Voted():
            return tr("{name} asks for one board", name=name)
        case Acted(all_in=True, total=total):
            return tr("{name} is all in for {total}", name=name, total=total)
        case Acted(move=move, total=total):
            return tr(_PRESENT[move], name=name, total=total)


def timed_out_move_text(name: str, event: Acted | Threw | Voted, *, draws: bool) -> str:
    """What the clock does for a player: "Ann times out and folds"."""
    match event:
        case Acted(move="fold"):
            return tr("{name} times out and folds", name=name)
        case Acted(move="check"):
            return tr("{name} times out and checks", name=name)
        case _:
            # Translators: it follows a move that the clock made: "Ann keeps all (timed out)".
            note = tr("timed out")
            return f"{present_move_text(name, event, draws=draws)} ({note})"


def own_move_text(event: Acted | Threw | Voted) -> str:
    """What the reader did: "You raised to 60."."""
    match event:
        case Threw(count=0):
            return tr("You stood pat.")
        case Threw(count=count):
            return tr("You threw {cards}.", cards=quantities.cards(count))
        case Voted(twice=twice):
            return tr("You asked for two boards.") if twice else tr("You asked for one board.")
        case Acted(move=move, total=total):
            return tr(_OWN[move], total=total)


def move_label(event: Posted | Acted | Threw | Voted) -> str:
    """A player's last move, for a list of the seats: "raised to 60", or "big blind 20"."""
    match event:
        case Posted(bet=bet, amount=amount):
            return _forced_bet_label(bet, amount)
        case Threw(count=0):
            return tr_as("seat", "stood pat")
        case Threw(count=count):
            return tr_as("seat", "threw {cards}", cards=quantities.cards(count))
        case Voted(twice=True):
            return tr_as("seat", "asked for two boards")
        case Voted():
            return tr_as("seat", "asked for one board")
        case Acted(move=move, total=total):
            return _betting_label(move, total)


def _forced_bet_label(bet: ForcedBet, amount: int) -> str:
    match bet:
        case "ante":
            return tr_as("seat", "ante {amount}", amount=amount)
        case "small blind":
            return tr_as("seat", "small blind {amount}", amount=amount)
        case "big blind":
            return tr_as("seat", "big blind {amount}", amount=amount)
        case "straddle":
            return tr_as("seat", "straddle {amount}", amount=amount)
        case "missed blind":
            return tr_as("seat", "missed blind {amount}", amount=amount)


def _betting_label(move: Move, total: int) -> str:
    match move:
        case "fold":
            # Translators: a "seat" message is a label in a list of the players, after a name and
            # a stack: "Ann 1,980, called 20, all-in". A noun will do.
            return tr_as("seat", "folded")
        case "check":
            return tr_as("seat", "checked")
        case "call":
            return tr_as("seat", "called {total}", total=total)
        case "bet":
            return tr_as("seat", "bet {total}", total=total)
        case "raise":
            return tr_as("seat", "raised to {total}", total=total)
        case "bring-in":
            return tr_as("seat", "brought in for {total}", total=total)
        case "complete":
            return tr_as("seat", "completed to {total}", total=total)

"""From a typed line to a table's command."""

from cardroom.present.moves import choices
from cardroom.present.typed import parse_discards, parse_typed_wager, require_turn
from engine.actions import Action, AllIn, BetOptions, Call, Check, DrawOptions, Fold, Vote
from engine.amounts import parse_chips
from engine.errors import Refusal
from engine.table.commands import Act, ChooseGame, Command
from engine.table.config import NO_WILD
from engine.variants import GAMES, parse_wild
from engine.views import HandView, TableView

HELP = (
    "Type check (k), call (c), fold (f), allin (a), or bet or raise (b, r) and a total: 500, 3bb, "
    "3x, half, pot, min. In a draw, type the cards to throw, or pat. "
    "skip (s) folds and goes straight to the next hand, hint gives advice, and quit (q) leaves."
)
LEAVING = ("q", "quit", "exit", "leave")
SKIPPING = ("s", "skip")
ASKING = ("", "?", "h", "help")

_CALLING = ("c", "call")
_BRINGING_IN = ("bring in", "bring-in")
_DRAWING = ("d", "draw", "discard", "throw")
_WAGERING = ("b", "bet", "r", "raise")
_WORDS: dict[tuple[str, ...], Action] = {
    ("k", "x", "check"): Check(),
    _CALLING: Call(),
    ("f", "fold", *SKIPPING): Fold(),
    ("a", "allin", "all-in", "all in"): AllIn(),
    ("once", "run once"): Vote(twice=False),
    ("twice", "run twice"): Vote(twice=True),
}


class NotAMove(Exception):
    """The line makes no whole move. The message says what would."""


def tidy(line: str) -> str:
    """A line as the rest expects it: in lower case, evenly spaced and with no leading slash."""
    return " ".join(line.lower().strip().removeprefix("/").split())


def command_for(line: str, view: TableView) -> Command:
    """The viewer's command for a tidied line. Raises `NotAMove` or a `Refusal` if it has none."""
    assert view.viewer is not None
    if view.stage == "choosing":
        game, _, wild = line.removeprefix("choose").strip().partition(" ")
        return ChooseGame(view.viewer, game, wild=_called_wild(wild) if game in GAMES else None)
    return Act(view.viewer, _action_for(line, require_turn(view)))


def _called_wild(words: str) -> str | None:
    """What may follow a game in dealer's choice, such as "deuces wild" or "none"."""
    if not words:
        return None
    return NO_WILD if words == NO_WILD else parse_wild(words)


def _action_for(line: str, hand: HandView) -> Action:
    verb, _, rest = line.partition(" ")
    for words, action in _WORDS.items():
        if line in words:
            return action
    if line in _BRINGING_IN:
        return _bring_in(hand)
    if verb in _CALLING:
        return _call_of(rest, hand)
    if verb in _DRAWING:
        return _draw(rest, hand)
    if verb in _WAGERING:
        return parse_typed_wager(rest, hand) if rest else _only_wager(verb, hand)
    if any(verb in words for words in _WORDS):
        raise _words_left_over(verb, hand)
    if isinstance(hand.options, DrawOptions):
        return parse_discards(line, hand)
    is_amount = line[0].isdigit() or line in ("pot", "half", "min", "max", "all")
    if isinstance(hand.options, BetOptions):
        if is_amount:
            return parse_typed_wager(line, hand)
        raise NotAMove(HELP)
    raise NotAMove("Type once or twice.")


def _bring_in(hand: HandView) -> Action:
    if isinstance(hand.options, BetOptions) and hand.options.bring_in:
        return Call()
    raise _not_a_move("No bring-in is due.", hand)


def _call_of(amount: str, hand: HandView) -> Action:
    """A call with an amount is made only if that is what it costs."""
    try:
        chips = parse_chips(amount, hand.rules.small_bet)
    except Refusal:
        raise _words_left_over("call", hand) from None
    if isinstance(hand.options, BetOptions) and chips == hand.options.to_call:
        return Call()
    raise _not_a_move(f"There is no call of {chips:,} to make.", hand)


def _draw(cards: str, hand: HandView) -> Action:
    if not cards and isinstance(hand.options, DrawOptions):
        raise _not_a_move("Name the cards to throw.", hand)
    return parse_discards(cards, hand)


def _only_wager(verb: str, hand: HandView) -> Action:
    """A wager with no amount is made only in fixed limit, where it has one size."""
    options = hand.options
    if isinstance(options, BetOptions) and not options.no_raise:
        one_size = hand.rules.limit == "fixed-limit" and options.min_to == options.max_to
        if not one_size:
            raise _not_a_move(f"How much? Add a total, as in {verb} {options.min_to:,}.", hand)
    return parse_typed_wager("min", hand)


def _words_left_over(verb: str, hand: HandView) -> NotAMove:
    return _not_a_move(f"I did not understand what follows “{verb}”, so nothing was done.", hand)


def _not_a_move(problem: str, hand: HandView) -> NotAMove:
    assert hand.options is not None
    return NotAMove(f"{problem} You can {choices(hand.options)}.")

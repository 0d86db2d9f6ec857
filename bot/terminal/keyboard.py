"""From a typed line to a table's command."""

from cardroom.present.typed import parse_discards, parse_typed_wager, require_turn
from engine.actions import Action, AllIn, BetOptions, Call, Check, DrawOptions, Fold, Vote
from engine.table.commands import Act, ChooseGame, Command
from engine.views import HandView, TableView

HELP = (
    "Type check (k), call (c), fold (f), allin (a), or bet or raise (b, r) and a total: 500, 3bb, "
    "3x, half, pot, min. In a draw, type the cards to throw, or pat. "
    "hint gives advice, and quit (q) leaves."
)
LEAVING = ("q", "quit", "exit", "leave")
ASKING = ("", "?", "h", "help")

_WORDS: dict[tuple[str, ...], Action] = {
    ("k", "x", "check"): Check(),
    ("c", "call", "bring in"): Call(),
    ("f", "fold"): Fold(),
    ("a", "allin", "all-in", "all in"): AllIn(),
    ("once", "run once"): Vote(twice=False),
    ("twice", "run twice"): Vote(twice=True),
}


def tidy(line: str) -> str:
    return " ".join(line.lower().split()).removeprefix("/")


def command_for(line: str, view: TableView) -> Command | None:
    """None where the line is not a move at all."""
    assert view.viewer is not None
    if view.stage == "choosing":
        return ChooseGame(view.viewer, line.removeprefix("choose").strip())
    action = _action_for(line, require_turn(view))
    return None if action is None else Act(view.viewer, action)


def _action_for(line: str, hand: HandView) -> Action | None:
    verb, _, rest = line.partition(" ")
    for words, action in _WORDS.items():
        if line in words:
            return action
    if verb == "call" and rest.replace(",", "") == str(hand.to_call):
        return Call()
    if verb in ("d", "draw", "discard", "throw"):
        return parse_discards(rest, hand) if rest else None
    if verb in ("b", "bet", "r", "raise"):
        return parse_typed_wager(rest or "min", hand)
    if isinstance(hand.options, DrawOptions):
        return parse_discards(line, hand)
    is_amount = line[0].isdigit() or line in ("pot", "half", "min", "max", "all")
    return (
        parse_typed_wager(line, hand)
        if isinstance(hand.options, BetOptions) and is_amount
        else None
    )

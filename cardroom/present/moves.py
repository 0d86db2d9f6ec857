"""What a player did, and what they may do, in words."""

from cardroom.language import alternatives
from cardroom.present.markup import Markup, counted
from engine.actions import BetOptions, DrawOptions, NoRaise, Options
from engine.amounts import SizeName
from engine.events import Acted, Posted, Threw, Voted

WHY_NO_RAISE: dict[NoRaise, str] = {
    "short-stack": "You do not have enough chips to raise.",
    "no-opponent": "Nobody has the chips to answer a raise.",
    "not-reopened": "Raising is closed: the all-in was less than a full raise.",
    "capped": "The betting is capped for this round.",
}
_SIZE_NAMES: dict[SizeName, str] = {
    "min": "Min",
    "3x": "3× =",
    "4x": "4× =",
    "half pot": "½ pot",
    "pot": "Pot",
}


def move_text(event: Posted | Acted | Threw | Voted) -> str:
    """What a player did, such as "raised to 60". A forced bet has no verb: "big blind 20"."""
    match event:
        case Posted(bet=bet, amount=amount):
            return f"{bet} {amount:,}"
        case Threw(count=count):
            return f"threw {counted(count, 'card')}" if count else "stood pat"
        case Voted(twice=twice):
            return "asked for two boards" if twice else "asked for one board"
        case Acted(move=move, total=total):
            return {
                "fold": "folded",
                "check": "checked",
                "call": f"called {total:,}",
                "bet": f"bet {total:,}",
                "raise": f"raised to {total:,}",
                "bring-in": f"brought in for {total:,}",
                "complete": f"completed to {total:,}",
            }[move]


def move_now_text(event: Acted | Threw | Voted, *, draws: bool) -> str:
    """What a player does, as in "raises to 60". With `draws`, thrown cards are replaced."""
    match event:
        case Threw(count=0):
            return "keeps all"
        case Threw(count=count):
            return f"draws {count}" if draws else f"throws {count}"
        case Voted(twice=twice):
            return "asks for two boards" if twice else "asks for one board"
        case Acted(all_in=True, total=total):
            return f"is all in for {total:,}"
        case Acted(move=move, total=total):
            return {
                "fold": "folds",
                "check": "checks",
                "call": "calls",
                "bet": f"bets {total:,}",
                "raise": f"raises to {total:,}",
                "bring-in": f"brings in for {total:,}",
                "complete": f"raises to {total:,}",
            }[move]


def size_text(name: SizeName, total: int) -> str:
    """A suggested wager by its name: "½ pot 375"."""
    return f"{_SIZE_NAMES[name]} {total:,}"


def wager_verb(options: BetOptions) -> str:
    return "bet" if options.opening else "raise to"


def wager_range(options: BetOptions) -> str:
    """The wagers that are open to a player, such as "raise to between 40 and 2,000"."""
    if options.min_to == options.max_to:
        all_in = " (all-in)" if options.min_to == options.all_in_to else ""
        return f"{wager_verb(options)} {options.min_to:,}{all_in}"
    return f"{wager_verb(options)} between {options.min_to:,} and {options.max_to:,}"


def choices(options: Options) -> str:
    """All that a player may do, such as "fold, call 20 or raise to between 40 and 2,000"."""
    if isinstance(options, DrawOptions):
        if options.replaced:
            return f"stand pat or draw up to {counted(options.most, 'card')}"
        return f"throw {counted(options.least, 'card')} away"
    if not isinstance(options, BetOptions):
        return "run the board once or twice"
    if options.bring_in:
        moves = [f"bring in for {options.to_call:,}"]
    elif options.to_call:
        moves = ["fold", f"call {options.to_call:,}"]
    else:
        moves = ["check"]
    if not options.no_raise:
        moves.append(wager_range(options))
    return alternatives(moves)


def how_to_answer(options: Options, markup: Markup) -> str:
    """A sentence to append, with the command for a choice whose name does not give it away."""
    if isinstance(options, DrawOptions):
        return f" Use {markup.command('draw')}."
    if not isinstance(options, BetOptions):
        return f" Use {markup.command('run')}."
    return f" {markup.command('call')} brings in." if options.bring_in else ""

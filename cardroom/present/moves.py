"""What a player may do, in words. `moves_made` tells what they did."""

from cardroom.language import alternatives, tr, tr_as
from cardroom.present import quantities
from cardroom.present.markup import Markup
from engine.actions import BetOptions, DrawOptions, NoRaise, Options
from engine.amounts import SizeName
from engine.phrases import translatable

WHY_NO_RAISE: dict[NoRaise, str] = {
    "short-stack": translatable("You do not have enough chips to raise."),
    "no-opponent": translatable("Nobody has the chips to answer a raise."),
    "not-reopened": translatable("Raising is closed: the all-in was less than a full raise."),
    "capped": translatable("The betting is capped for this round."),
}


def size_text(name: SizeName, total: int) -> str:
    """A suggested wager by its name: "½ pot 375"."""
    match name:
        case "min":
            # Translators: the smallest bet or raise that is allowed.
            return tr_as("button", "Min {total}", total=total)
        case "3x" | "4x":
            # Translators: a raise to so many times the bet, and its total.
            return tr_as("button", "{times}× = {total}", times=name[0], total=total)
        case "half pot":
            return tr_as("button", "½ pot {total}", total=total)
        case "pot":
            # Translators: a bet or raise of the size of the pot.
            return tr_as("button", "Pot {total}", total=total)


def choices(options: Options) -> str:
    """A list of all that a player may do: "fold, call 20 or raise to between 40 and 2,000"."""
    if isinstance(options, DrawOptions):
        if options.replaced:
            most = quantities.cards(options.most)
            # Translators: a "possible move" is an infinitive, in a list of what a player can do.
            return tr_as("possible move", "stand pat or draw up to {cards}", cards=most)
        return tr_as("possible move", "throw {cards} away", cards=quantities.cards(options.least))
    if not isinstance(options, BetOptions):
        return tr_as("possible move", "run the board once or twice")
    moves = _passive_moves(options)
    if not options.no_raise:
        moves.append(_bet_range(options) if options.opening else _raise_range(options))
    return alternatives(moves)


def how_to_answer(options: Options, markup: Markup) -> str:
    """A sentence to append, with the command for a choice whose name does not give it away."""
    if isinstance(options, DrawOptions):
        return " " + tr("Use {command}.", command=markup.command("draw"))
    if not isinstance(options, BetOptions):
        return " " + tr("Use {command}.", command=markup.command("run"))
    if options.bring_in:
        # Translators: the command pays the bring-in, which is stud's forced opening bet.
        return " " + tr("{command} brings in.", command=markup.command("call"))
    return ""


def _passive_moves(options: BetOptions) -> list[str]:
    price = options.to_call
    if options.bring_in:
        return [tr_as("possible move", "bring in for {amount}", amount=price)]
    if price:
        call = tr_as("possible move", "call {amount}", amount=price)
        return [tr_as("possible move", "fold"), call]
    return [tr_as("possible move", "check")]


def _bet_range(options: BetOptions) -> str:
    least, most = options.min_to, options.max_to
    if least < most:
        return tr_as("possible move", "bet between {least} and {most}", least=least, most=most)
    if least == options.all_in_to:
        return tr_as("possible move", "bet {total} (all-in)", total=least)
    return tr_as("possible move", "bet {total}", total=least)


def _raise_range(options: BetOptions) -> str:
    least, most = options.min_to, options.max_to
    if least < most:
        return tr_as("possible move", "raise to between {least} and {most}", least=least, most=most)
    if least == options.all_in_to:
        return tr_as("possible move", "raise to {total} (all-in)", total=least)
    return tr_as("possible move", "raise to {total}", total=least)

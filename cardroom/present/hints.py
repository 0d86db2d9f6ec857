"""A hint in words for a beginner: the move, then why, and then the figures.

Figures are rough, as "times in 10". They are left out wherever, once rounded, they would seem to
argue for another move.
"""

from cardroom.language import tr, tr_as, tr_plural
from cardroom.present.markup import Markup
from engine.actions import Action, BetOptions, Call, Check, Discard, DrawOptions, Fold, RaiseTo
from engine.coach.hints import Hint
from engine.opponents.spots import Spot
from engine.views import HandView

_STRONG = 0.7
"""The chance of winning from which a hand is called strong."""
_MIDDLING = 0.4
"""Below this chance, a hand is called unlikely to be the best."""
_LIVE = 0.25
"""A wager with a hand that wins this often is more than a bluff."""


def hint_text(hint: Hint, view: HandView, markup: Markup) -> str:
    """Advice for the player to act, whose view this is."""
    options = view.options
    if isinstance(options, BetOptions):
        move = _bet_text(hint.action, options)
        why = _why_bet(hint, view, options)
    elif isinstance(options, DrawOptions):
        assert isinstance(hint.action, Discard)
        move, why = _throw_text(hint.action, options, view, markup)
    else:
        move = tr_as("hint", "Run it twice.")
        why = tr("It costs nothing, and dealing the rest twice evens out the luck.")
    sentences = [markup.bold(move), why]
    if hint.also and isinstance(options, BetOptions):
        sentences.append(_also_text(hint.also, options))
    return " ".join(sentences)


def _bet_text(action: Action, options: BetOptions) -> str:
    match action:
        case RaiseTo(total) if total == options.all_in_to:
            # Translators: each "hint" tells the reader what to do. The reason follows it.
            return tr_as("hint", "Go all-in.")
        case RaiseTo(total) if options.opening:
            return tr_as("hint", "Bet {total}.", total=total)
        case RaiseTo(total):
            return tr_as("hint", "Raise to {total}.", total=total)
        case Call():
            return tr_as("hint", "Call.")
        case Check():
            return tr_as("hint", "Check.")
    return tr_as("hint", "Fold.")


def _also_text(action: Action, options: BetOptions) -> str:
    match action:
        case RaiseTo() if options.opening:
            return tr("A strong player sometimes bets instead.")
        case RaiseTo():
            return tr("A strong player sometimes raises instead.")
        case Call():
            return tr("A strong player sometimes calls instead.")
        case Check():
            return tr("A strong player sometimes checks instead.")
    return tr("A strong player sometimes folds instead.")


def _throw_text(
    action: Discard, options: DrawOptions, view: HandView, markup: Markup
) -> tuple[str, str]:
    """What to throw, and why."""
    kept = tuple(card for card in view.cards if card not in action.cards)
    if not action.cards:
        why = tr("Keep all your cards: new ones would more likely spoil this hand than improve it.")
        return tr_as("hint", "Stand pat."), why
    if not kept:
        return tr_as("hint", "Throw all your cards."), tr("None of them is worth building on.")
    # Translators: to throw is to discard. {cards} are symbols, such as 7♣ 2♦.
    move = tr_as("hint", "Throw {cards}.", cards=markup.cards(action.cards))
    cards = markup.cards(kept)
    if options.replaced:
        return move, tr("Keeping {cards} gives you the best chance of a winning hand.", cards=cards)
    return move, tr("Keeping {cards} does best with the cards on the table.", cards=cards)


def _why_bet(hint: Hint, view: HandView, options: BetOptions) -> str:
    action = hint.action
    spot = hint.spot
    assert spot is not None
    if spot.first_round and not spot.wagers:
        return _why_before_any_raise(action, options, spot)
    if hint.equity is None:
        return _why_against_an_all_in(action)
    needed = float(view.share_to_break_even) if options.to_call else 0
    match action:
        case Fold():
            return _why_fold(spot, hint.equity, needed)
        case Call():
            return _why_call(spot, hint.equity, needed)
        case Check():
            return _why_check(spot, hint.equity)
    return _why_wager(spot, hint.equity)


def _why_before_any_raise(action: Action, options: BetOptions, spot: Spot) -> str:
    """In the first round, where a hand's chance of winning says less than its seat does."""
    match action:
        case Fold() if spot.behind > 1:
            return tr("This hand is too weak to play with others still to act after you.")
        case Fold():
            return tr("This hand is too weak to be worth more chips.")
        case Call() if options.bring_in:
            # Translators: in Stud, where the choice is between the bring-in and a full bet.
            return tr("You must put something in, and this hand is not worth a full bet.")
        case Call():
            return tr("It costs little to see more cards, and there is no need to raise.")
        case Check():
            return tr("Staying in is free, and you do not need a bigger pot with this hand.")
        case RaiseTo(options.all_in_to) if spot.short:
            return tr("The stacks are too short for a smaller raise, and this hand is good enough.")
        case RaiseTo() if options.bring_in:
            return tr(
                "This hand is good enough to play here, and a full bet may win the pot at once."
            )
    return tr("This hand is good enough to play here, and a raise may win the pot at once.")


def _why_against_an_all_in(action: Action) -> str:
    if isinstance(action, Fold):
        return tr("This hand is too weak to take on an all-in.")
    return tr("This hand is good enough to take on an all-in.")


def _why_fold(spot: Spot, equity: float, needed: float) -> str:
    needs = _in_ten(needed)
    wins = _in_ten(equity)
    if not wins and equity < needed:
        return tr("This hand almost never wins from here, so a call would lose chips.")
    if wins < needs:
        # Translators: {wins} is also a number of times in 10.
        return tr_plural(
            "You would need to win about {count} time in 10, and this hand wins about {wins}.",
            "You would need to win about {count} times in 10, and this hand wins about {wins}.",
            needs,
            wins=wins,
        )
    if equity < needed:
        return tr("It is close, but this hand does not win quite often enough to pay for a call.")
    if _has_more_betting(spot):
        return tr(
            "This call is not the whole cost: the hand is too weak for the bets still to come."
        )
    if spot.behind:
        return tr(
            "Someone who has yet to act may hold a better hand, so this one is not worth a call."
        )
    return tr("It is close, and a call would win little or nothing in the long run.")


def _why_call(spot: Spot, equity: float, needed: float) -> str:
    needs = _in_ten(needed)
    wins = _in_ten(equity)
    if wins == 10:
        return tr("This hand almost always wins from here.")
    if needs <= 1 < wins:
        return tr_plural(
            "It costs little for what you can win, and this hand wins about {count} time in 10.",
            "It costs little for what you can win, and this hand wins about {count} times in 10.",
            wins,
        )
    if 1 < needs < wins:
        # Translators: {wins} is also a number of times in 10.
        return tr_plural(
            "You need to win about {count} time in 10, and this hand wins about {wins}.",
            "You need to win about {count} times in 10, and this hand wins about {wins}.",
            needs,
            wins=wins,
        )
    if equity >= needed:
        return tr("This hand wins often enough to pay for a call.")
    if _has_more_betting(spot):
        # Translators: to be behind is to have the worse hand so far.
        return tr("This hand is probably behind, but it can win a bigger pot later if it improves.")
    return tr("It is close, but if you fold hands like this, anyone can beat you just by betting.")


def _why_check(spot: Spot, equity: float) -> str:
    if equity > _STRONG and spot.behind:
        # Translators: "a worse one" is a worse hand, which an opponent holds.
        return tr("Your hand is strong, so give a worse one the chance to bet.")
    if _is_ahead(spot, equity) and spot.behind:
        return tr("Your hand has a fair chance, but it is better to see first what others do.")
    if _is_ahead(spot, equity):
        return tr("Your hand may well be best, but few worse hands would call a bet.")
    if equity > _MIDDLING:
        return tr("Your hand is middling, so keep the pot small.")
    if spot.rounds_left:
        return tr("Your hand is probably not the best, so keep the pot small.")
    return tr("Your hand is probably not the best, and checking costs nothing.")


def _why_wager(spot: Spot, equity: float) -> str:
    wins = _in_ten(equity)
    if wins == 10:
        return tr("Make the pot bigger: this hand almost always wins from here.")
    if wins > 5:
        return tr_plural(
            "Make the pot bigger: this hand wins about {count} time in 10.",
            "Make the pot bigger: this hand wins about {count} times in 10.",
            wins,
        )
    if _is_ahead(spot, equity):
        return tr("Your chance is better than average, so make the others pay to stay in.")
    if equity < _LIVE:
        return tr("This is a bluff: your hand is unlikely to win, but a better one may fold.")
    if spot.rounds_left:
        return tr("You can win in two ways: a better hand may fold now, or yours may improve.")
    return tr("This is mostly a bluff: your hand is probably behind, but a better one may fold.")


def _is_ahead(spot: Spot, equity: float) -> bool:
    """Whether the hand has more than an even share of the pot."""
    rivals = spot.opponents
    if spot.first_round:  # Those who have yet to act are not in the pot.
        rivals -= spot.behind
    return equity > 1 / (1 + max(1, rivals))


def _has_more_betting(spot: Spot) -> bool:
    """Whether a call leaves chips to bet, and a round in which to bet them."""
    return spot.rounds_left > 0 and spot.depth > spot.to_call


def _in_ten(share: float) -> int:
    return round(10 * share)

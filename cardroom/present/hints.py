"""A hint in words for a beginner: the move, then why, and then the figures.

Figures are rough, as "times in 10". They are left out wherever, once rounded, they would seem to
argue for another move.
"""

from cardroom.present.markup import Markup
from engine.actions import Action, BetOptions, Call, Check, Discard, DrawOptions, Fold, RaiseTo
from engine.opponents import Decision
from engine.opponents.reasons import Charted, Estimated, Reason, Solved
from engine.views import HandView

_STRONG = 0.7
"""A hand that wins this often is checked only to draw a bet."""
_LIVE = 0.25
"""A hand that wins this often is more than a bluff, while there are cards to come."""
_SELDOM = 0.05


def hint_text(hint: Decision, view: HandView, markup: Markup) -> str:
    """Advice for the player to act, whose view this is."""
    action = hint.action
    options = view.options
    if isinstance(options, BetOptions):
        assert hint.reason is not None
        move = _bet_text(action, options)
        why = _why_bet(action, options, hint.reason)
    elif isinstance(options, DrawOptions):
        assert isinstance(action, Discard)
        move, why = _throw_text(action, options, view, markup)
    else:
        move = "Run it twice."
        why = "It costs nothing, and two boards even out the luck."
    return f"{markup.bold(move)} {why}"


def _bet_text(action: Action, options: BetOptions) -> str:
    match action:
        case RaiseTo(total) if total == options.all_in_to:
            return "Go all-in."
        case RaiseTo(total) if options.opening:
            return f"Bet {total:,}."
        case RaiseTo(total):
            return f"Raise to {total:,}."
        case Call() if options.bring_in:
            return "Bring in."
        case Call():
            return "Call."
        case Check():
            return "Check."
    return "Fold."


def _throw_text(
    action: Discard, options: DrawOptions, view: HandView, markup: Markup
) -> tuple[str, str]:
    """What to throw, and why."""
    kept = tuple(card for card in view.cards if card not in action.cards)
    if not action.cards:
        why = "Keep all your cards: new ones would more likely spoil this hand than improve it."
        return "Stand pat.", why
    if not kept:
        return "Throw all your cards.", "None of them is worth building on."
    move = f"Throw {markup.cards(action.cards)}."
    if options.replaced:
        return move, f"Keeping {markup.cards(kept)} gives you the best chance of a winning hand."
    return move, f"Keeping {markup.cards(kept)} does best with the cards on the table."


def _why_bet(action: Action, options: BetOptions, reason: Reason) -> str:
    match reason:
        case Charted():
            return _why_short_stacked(action, reason)
        case Solved(frequency):
            times = _in_ten(frequency)
            return f"A strong player does so with this hand about {times} times in 10."
        case Estimated() if reason.unraised:
            return _why_first_in(action, options, reason)
    match action:
        case Fold():
            return _why_fold(reason)
        case Call():
            return _why_call(reason)
        case Check():
            return _why_check(reason)
    return _why_wager(reason)


def _why_short_stacked(action: Action, reason: Charted) -> str:
    if reason.facing_all_in:
        if isinstance(action, Fold):
            return "This hand is too weak to take on an all-in."
        return "This hand is good enough to take on an all-in."
    if isinstance(action, Fold):
        return "With so few chips in play it is all-in or fold, and this hand is too weak."
    return "With so few chips in play it is all-in or fold, and this hand is good enough."


def _why_first_in(action: Action, options: BetOptions, reason: Estimated) -> str:
    match action:
        case Fold():
            return "This hand is too weak to play from your seat."
        case Call() if options.bring_in:
            return "You must put something in, and this hand is worth no more than the least."
        case Call():
            return "This hand is not worth a raise, but it costs little to see more cards."
        case Check():
            return "This hand is not worth a raise, and staying in is free."
    return "This hand is good enough to play from your seat, and a raise may win the pot at once."


def _why_fold(reason: Estimated) -> str:
    needed = _in_ten(reason.spot.odds)
    wins = _in_ten(reason.equity)
    if wins < needed:
        return f"You would need to win about {needed} times in 10, and this hand wins about {wins}."
    if reason.spot.behind:
        return "The price is fair, but a player who has yet to act may have a better hand."
    if reason.more_betting:
        return "The price is fair for now, but staying to the end would likely cost more bets."
    return "It is close, but this hand does not win quite often enough to pay for the call."


def _why_call(reason: Estimated) -> str:
    needed = _in_ten(reason.spot.odds)
    wins = _in_ten(reason.equity)
    if wins > needed:
        return f"You need to win about {needed} times in 10, and this hand wins about {wins}."
    if reason.more_betting:
        return "The price is about right, and you can win more later if your hand improves."
    return "It is close, but if you fold hands this good, you are easy to bluff."


def _why_check(reason: Estimated) -> str:
    if reason.equity > _STRONG and reason.spot.behind:
        return "Your hand is strong, so give a worse one the chance to bet."
    if reason.ahead:
        return "Your hand may well be best, but few worse hands would call a bet."
    return "Your hand is probably not the best, so keep the pot small."


def _why_wager(reason: Estimated) -> str:
    if reason.ahead:
        return "Your hand is the likeliest to win, so make the pot bigger."
    if reason.folds < _SELDOM:
        return "The pot is already big enough to be worth playing for."
    if reason.spot.rounds_left and reason.equity > _LIVE:
        return "You can win in two ways: everyone folds now, or your hand improves."
    return "This is a bluff: your hand is unlikely to win, but better hands may fold."


def _in_ten(share: float) -> int:
    return round(10 * share)

"""A review in words for a beginner: the verdict, what a strong player does, and then the figures.

`overview_line` sums up a hand, and `decision_section` tells one decision in it. They need only the
coach's facts, so they serve a hand from a file as well as one that was played here.
"""

from collections.abc import Sequence

from cardroom.present.games import stage_name
from cardroom.present.holding import describe_holding
from cardroom.present.markup import Markup
from cardroom.present.screen import Section
from cardroom.present.table import dotted, middle
from engine.actions import BetOptions, Call, Check, Discard, Fold, RaiseTo
from engine.cards import Cards
from engine.coach import Grade, Judgement, Play, Review, StrongPlay

MARKS: dict[Grade, str] = {"fine": "✅", "small mistake": "⚠️", "big mistake": "❌"}
_VERDICTS: dict[Grade, str] = {
    "fine": "Fine.",
    "small mistake": "A small mistake.",
    "big mistake": "A big mistake.",
}
_MOST_MARKS = 12
"""More would fill a line of a phone."""
_LEAST_COST = 0.05
"""Any less would be written as 0.0."""


def overview_line(review: Review) -> str:
    """How the whole hand was played, after a mark for each decision."""
    marks = [MARKS[judgement.grade] for judgement in review.judgements]
    summary = _summary(len(review.judgements), len(review.mistakes))
    if not 1 < len(marks) <= _MOST_MARKS:
        return summary
    return f"{''.join(marks)} {summary}"


def decision_section(
    review: Review, decision: int, markup: Markup, *, pictured: bool = False
) -> Section:
    """One of a review's decisions, by its index. `basis_text` adds how sure its cost is.

    Beside a picture, the words leave out the board and the pot.
    """
    judgement = review.judgements[decision]
    number = f"Decision {decision + 1} of {len(review.judgements)}"
    holding = holding_line(judgement, markup)
    lines = [
        verdict_line(judgement, markup),
        *_strong_lines(judgement, markup),
        *cost_lines(judgement),
        *([holding] if pictured else ["", holding, *middle(judgement.view, markup)]),
        *_price_lines(judgement),
    ]
    return Section(dotted(number, stage_name(judgement.view)), lines)


def verdict_line(judgement: Judgement, markup: Markup) -> str:
    """The grade, and the move that earned it."""
    verdict = markup.bold(_VERDICTS[judgement.grade])
    return f"{MARKS[judgement.grade]} {verdict} {_made_text(judgement, markup)}"


def cost_lines(judgement: Judgement) -> list[str]:
    """What the move gives up in the long run, unless it is a strong player's and costs nothing."""
    if judgement.cost < _LEAST_COST:
        is_strong = any(_is_same(play, judgement.made) for play in _times_in_ten(judgement.strong))
        return [] if is_strong else ["Your move is just as good."]
    cost = _amount(judgement.cost)
    has_blinds = judgement.view.rules.variant.has_blinds
    if judgement.grade == "fine" and has_blinds:
        return [f"Your move may cost {cost} big blinds, but that is within the margin of error."]
    if judgement.grade == "fine":
        return [f"Your move may cost {cost} small bets, but that is within the margin of error."]
    if has_blinds:
        return [f"Your move costs about {cost} big blinds."]
    return [f"Your move costs about {cost} small bets."]


def holding_line(judgement: Judgement, markup: Markup) -> str:
    """The player's cards, and what they made."""
    return f"{markup.cards(judgement.cards)} {describe_holding(judgement.view).title}"


def basis_text(judgement: Judgement) -> str:
    """Whether the cost is solved or estimated, and how far out it may be. It has no markup."""
    margin = _amount(max(judgement.margin, 2 * _LEAST_COST))
    has_blinds = judgement.view.rules.variant.has_blinds
    if judgement.basis == "solved":  # Only Hold'em is, so the unit is always the big blind.
        return f"Solved, to within about {margin} big blinds."
    if has_blinds:
        return f"Estimated, to within about {margin} big blinds."
    return f"Estimated, to within about {margin} small bets."


def caveats(review: Review) -> list[str]:
    """What a review of this hand leaves out of account. They have no markup."""
    notes = ["Costs are averages, with luck left out."]
    if review.ignores_prizes:
        notes.append("They count chips, not the tournament's prizes.")
    return notes


def _summary(decisions: int, mistakes: int) -> str:
    match decisions, mistakes:
        case 0, _:
            return "You had no decision to make in this hand."
        case 1, 0:
            return "Your one decision was fine."
        case 1, _:
            return "Your one decision was a mistake."
        case _, 0:
            return f"No mistakes in {decisions} decisions."
        case _, 1:
            return f"1 mistake in {decisions} decisions."
    return f"{mistakes} mistakes in {decisions} decisions."


def _made_text(judgement: Judgement, markup: Markup) -> str:
    match judgement.made, judgement.view.options:
        case Fold(), _:
            return "You folded."
        case Check(), _:
            return "You checked."
        case Call(), BetOptions(bring_in=True):
            return f"You brought in for {judgement.to_call:,}."
        case RaiseTo(total), BetOptions(all_in_to=most) if total == most:
            return f"You went all-in for {total:,}."
        case RaiseTo(total), BetOptions(opening=True):
            return f"You bet {total:,}."
        case RaiseTo(total), _:
            return f"You raised to {total:,}."
        case Discard(()), _:
            return "You kept all your cards."
        case Discard(cards), _:
            return f"You threw {_thrown_text(cards, judgement, markup)}."
    return f"You called {judgement.to_call:,}."


def _strong_lines(judgement: Judgement, markup: Markup) -> list[str]:
    """What a strong player does with the same cards, and if that varies, how often."""
    plays = _times_in_ten(judgement.strong)
    if len(plays) == 1:
        (play,) = plays
        return [_usual_play_text(play, judgement, markup)]
    lines = ["A strong player varies here:"]
    for play, times in plays.items():
        move = markup.bold(_play_name(play, judgement, markup))
        lines.append(f"• {move}: 1 time in 10" if times == 1 else f"• {move}: {times} times in 10")
    return lines


def _usual_play_text(play: Play, judgement: Judgement, markup: Markup) -> str:
    if _is_same(play, judgement.made):
        return "A strong player does the same."
    match play, judgement.view.options:
        case Fold(), _:
            return "A strong player folds here."
        case Check(), _:
            return "A strong player checks here."
        case Call(), BetOptions(bring_in=True):
            return "A strong player only brings in here."
        case RaiseTo(total), BetOptions(all_in_to=most) if total == most:
            return "A strong player goes all-in here."
        case RaiseTo(total), BetOptions(opening=True):
            return f"A strong player bets {total:,} here."
        case RaiseTo(total), _:
            return f"A strong player raises to {total:,} here."
        case Discard(()), _:
            return "A strong player keeps all these cards."
        case Discard(cards), _:
            return f"A strong player throws {_thrown_text(cards, judgement, markup)}."
    return "A strong player calls here."


def _play_name(play: Play, judgement: Judgement, markup: Markup) -> str:
    """A move as its button would have it."""
    match play, judgement.view.options:
        case Fold(), _:
            return "Fold"
        case Check(), _:
            return "Check"
        case Call(), BetOptions(bring_in=True):
            return "Bring in"
        case RaiseTo(total), BetOptions(all_in_to=most) if total == most:
            return "All-in"
        case RaiseTo(total), BetOptions(opening=True):
            return f"Bet {total:,}"
        case RaiseTo(total), _:
            return f"Raise to {total:,}"
        case Discard(()), _:
            return "Keep all"
        case Discard(cards), _:
            return f"Throw {_thrown_text(cards, judgement, markup)}"
    return "Call"


def _thrown_text(thrown: Cards, judgement: Judgement, markup: Markup) -> str:
    """In the order that they were held, so that two throws are easy to compare."""
    return markup.cards(tuple(sorted(thrown, key=judgement.cards.index)))


def _is_same(play: Play, other: Play) -> bool:
    if isinstance(play, Discard) and isinstance(other, Discard):
        return sorted(play.cards) == sorted(other.cards)
    return play == other


def _times_in_ten(strong: Sequence[StrongPlay]) -> dict[Play, int]:
    """The frequencies as whole numbers that add up to 10, less any that come to nothing."""
    times = {}
    so_far = 0.0
    for each in strong:
        times[each.play] = round(10 * (so_far + each.frequency)) - round(10 * so_far)
        so_far += each.frequency
    commonest_first = sorted(times, key=times.__getitem__, reverse=True)
    return {play: times[play] for play in commonest_first if times[play]}


def _price_lines(judgement: Judgement) -> list[str]:
    """What staying in cost, beside how often the hand wins. A throw has neither."""
    options = judgement.view.options
    equity = judgement.equity
    if equity is None or not isinstance(options, BetOptions):
        return []
    price = judgement.to_call
    chance = min(max(equity, 0.01), 0.99)  # It is an estimate, so it must not read as a certainty.
    if options.bring_in:
        return [f"You had to put in {price:,}. Your chance to win was about {chance:.0%}."]
    if not price:
        return [f"Checking was free. Your chance to win was about {chance:.0%}."]
    lines = [
        f"To call {price:,}, you needed to win {judgement.needed:.0%} of the time. "
        f"Your chance was about {chance:.0%}."
    ]
    strong_player_folds = judgement.strong[0].play == Fold()
    if strong_player_folds != (equity < judgement.needed):
        lines.append("That is only a rough guide, and leaves out any betting still to come.")
    return lines


def _amount(blinds: float) -> str:
    """A small amount keeps its decimal even when whole, so that the plural after it is right."""
    return f"{blinds:,.0f}" if blinds >= 9.95 else f"{blinds:.1f}"

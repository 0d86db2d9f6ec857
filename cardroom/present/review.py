"""A review in words for a beginner: the verdict, what a strong player does, and then the figures.

`overview_line` sums up a hand, and `decision_section` tells one decision in it. They need only the
coach's facts, so they serve a hand from a file as well as one that was played here.
"""

from collections.abc import Sequence

from cardroom.language import number, percent, tr, tr_as, tr_plural
from cardroom.present.games import stage_name
from cardroom.present.holding import describe_holding
from cardroom.present.markup import Markup
from cardroom.present.screen import Section
from cardroom.present.table import dotted, middle
from engine.actions import BetOptions, Call, Check, Discard, Fold, RaiseTo
from engine.cards import Cards
from engine.coach import Grade, Judgement, Play, Review, StrongPlay
from engine.phrases import translatable

MARKS: dict[Grade, str] = {"fine": "✅", "small mistake": "⚠️", "big mistake": "❌"}
_VERDICTS: dict[Grade, str] = {
    # Translators: the verdict on a move that was no mistake.
    "fine": translatable("Fine."),
    "small mistake": translatable("A small mistake."),
    "big mistake": translatable("A big mistake."),
}
_MOST_MARKS = 12
"""More would fill a line of a phone."""
_LEAST_COST = 0.05
"""Any less would be written as 0.0."""
_LEAST_WITHOUT_A_DECIMAL = 9.95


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
    progress = tr("Decision {number} of {total}", number=decision + 1, total=len(review.judgements))
    holding = holding_line(judgement, markup)
    lines = [
        verdict_line(judgement, markup),
        *_strong_lines(judgement, markup),
        *cost_lines(judgement),
        *([holding] if pictured else ["", holding, *middle(judgement.view, markup)]),
        *_price_lines(judgement),
    ]
    return Section(dotted(progress, stage_name(judgement.view)), lines)


def verdict_line(judgement: Judgement, markup: Markup) -> str:
    """The grade, and the move that earned it."""
    verdict = markup.bold(tr(_VERDICTS[judgement.grade]))
    return f"{MARKS[judgement.grade]} {verdict} {_made_text(judgement, markup)}"


def cost_lines(judgement: Judgement) -> list[str]:
    """What the move gives up in the long run, unless it is a strong player's and costs nothing."""
    if judgement.cost < _LEAST_COST:
        is_strong = any(_is_same(play, judgement.made) for play in _times_in_ten(judgement.strong))
        return [] if is_strong else [tr("Your move is just as good.")]
    cost = _amount(judgement.cost, judgement)
    if judgement.grade == "fine":
        # Translators: {cost} is such as "0.4 big blinds" or "12 small bets".
        return [tr("Your move may cost {cost}, but that is within the margin of error.", cost=cost)]
    # Translators: {cost} is such as "0.4 big blinds" or "12 small bets".
    return [tr("Your move costs about {cost}.", cost=cost)]


def holding_line(judgement: Judgement, markup: Markup) -> str:
    """The player's cards, and what they made."""
    return f"{markup.cards(judgement.cards)} {describe_holding(judgement.view).title}"


def basis_text(judgement: Judgement) -> str:
    """Whether the cost is solved or estimated, and how far out it may be. It has no markup."""
    margin = _amount(max(judgement.margin, 2 * _LEAST_COST), judgement)
    if judgement.basis == "solved":
        # Translators: a solver worked out a move's cost. {margin} is such as "0.4 big blinds".
        return tr("Solved, to within about {margin}.", margin=margin)
    # Translators: of a move's cost. {margin} is such as "0.4 big blinds" or "12 small bets".
    return tr("Estimated, to within about {margin}.", margin=margin)


def caveats(review: Review) -> list[str]:
    """What a review of this hand leaves out of account. They have no markup."""
    notes = [tr("Costs are averages, with luck left out.")]
    if review.ignores_prizes:
        # Translators: "they" are the costs of the message before.
        notes.append(tr("They count chips, not the tournament's prizes."))
    return notes


def _summary(decisions: int, mistakes: int) -> str:
    match decisions, mistakes:
        case 0, _:
            return tr("You had no decision to make in this hand.")
        case 1, 0:
            return tr("Your one decision was fine.")
        case 1, _:
            return tr("Your one decision was a mistake.")
        case _, 0:
            return tr_plural(
                "No mistakes in {count} decision.", "No mistakes in {count} decisions.", decisions
            )
    among = tr_plural("{count} decision", "{count} decisions", decisions)
    # Translators: {decisions} is the message before, such as "5 decisions".
    return tr_plural(
        "{count} mistake in {decisions}.",
        "{count} mistakes in {decisions}.",
        mistakes,
        decisions=among,
    )


def _made_text(judgement: Judgement, markup: Markup) -> str:
    match judgement.made, judgement.view.options:
        case Fold(), _:
            return tr("You folded.")
        case Check(), _:
            return tr("You checked.")
        case Call(), BetOptions(bring_in=True):
            return tr("You brought in for {total}.", total=judgement.to_call)
        case RaiseTo(total), BetOptions(all_in_to=most) if total == most:
            return tr("You went all-in for {total}.", total=total)
        case RaiseTo(total), BetOptions(opening=True):
            # Translators: in the past tense.
            return tr("You bet {total}.", total=total)
        case RaiseTo(total), _:
            return tr("You raised to {total}.", total=total)
        case Discard(()), _:
            return tr("You kept all your cards.")
        case Discard(cards), _:
            # Translators: to throw is to discard. {cards} are symbols, such as 7♣ 2♦.
            return tr("You threw {cards}.", cards=_thrown_text(cards, judgement, markup))
    return tr("You called {total}.", total=judgement.to_call)


def _strong_lines(judgement: Judgement, markup: Markup) -> list[str]:
    """What a strong player does with the same cards, and if that varies, how often."""
    plays = _times_in_ten(judgement.strong)
    if len(plays) == 1:
        (play,) = plays
        return [_usual_play_text(play, judgement, markup)]
    # Translators: a list of moves follows, with how often each is made.
    lines = [tr("A strong player varies here:")]
    for play, times in plays.items():
        move = markup.bold(_play_name(play, judgement, markup))
        # Translators: {move} is such as "Fold" or "Raise to 60".
        line = tr_plural(
            "{move}: {count} time in 10", "{move}: {count} times in 10", times, move=move
        )
        lines.append(f"• {line}")
    return lines


def _usual_play_text(play: Play, judgement: Judgement, markup: Markup) -> str:
    if _is_same(play, judgement.made):
        return tr("A strong player does the same.")
    match play, judgement.view.options:
        case Fold(), _:
            return tr("A strong player folds here.")
        case Check(), _:
            return tr("A strong player checks here.")
        case Call(), BetOptions(bring_in=True):
            # Translators: pays the bring-in, the forced bet in Stud, and no more.
            return tr("A strong player only brings in here.")
        case RaiseTo(total), BetOptions(all_in_to=most) if total == most:
            return tr("A strong player goes all-in here.")
        case RaiseTo(total), BetOptions(opening=True):
            return tr("A strong player bets {total} here.", total=total)
        case RaiseTo(total), _:
            return tr("A strong player raises to {total} here.", total=total)
        case Discard(()), _:
            return tr("A strong player keeps all these cards.")
        case Discard(cards), _:
            thrown = _thrown_text(cards, judgement, markup)
            return tr("A strong player throws {cards}.", cards=thrown)
    return tr("A strong player calls here.")


def _play_name(play: Play, judgement: Judgement, markup: Markup) -> str:
    """A move as its button would have it."""
    match play, judgement.view.options:
        case Fold(), _:
            return tr_as("button", "Fold")
        case Check(), _:
            return tr_as("button", "Check")
        case Call(), BetOptions(bring_in=True):
            # Translators: each "move in a review" is an item in a list, worded like a button.
            return tr_as("move in a review", "Bring in")
        case RaiseTo(total), BetOptions(all_in_to=most) if total == most:
            return tr_as("move in a review", "All-in")
        case RaiseTo(total), BetOptions(opening=True):
            return tr_as("button", "Bet {total}", total=total)
        case RaiseTo(total), _:
            return tr_as("button", "Raise to {total}", total=total)
        case Discard(()), _:
            # Translators: discard no card.
            return tr_as("move in a review", "Keep all")
        case Discard(cards), _:
            thrown = _thrown_text(cards, judgement, markup)
            return tr_as("move in a review", "Throw {cards}", cards=thrown)
    return tr_as("move in a review", "Call")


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
    # It is an estimate, so it must not read as a certainty.
    chance = percent(min(max(equity, 0.01), 0.99))
    if options.bring_in or not price:
        cost = (
            tr("You had to put in {amount}.", amount=price) if price else tr("Checking was free.")
        )
        # Translators: {chance} is a percentage.
        return [" ".join([cost, tr("Your chance to win was about {chance}.", chance=chance)])]
    lines = [
        # Translators: {needed} and {chance} are percentages.
        tr(
            "To call {amount}, you needed to win {needed} of the time. "
            "Your chance was about {chance}.",
            amount=price,
            needed=percent(judgement.needed),
            chance=chance,
        )
    ]
    strong_player_folds = judgement.strong[0].play == Fold()
    if strong_player_folds != (equity < judgement.needed):
        lines.append(tr("That is only a rough guide, and leaves out any betting still to come."))
    return lines


def _amount(units: float, judgement: Judgement) -> str:
    """A cost with its unit. A small one keeps its decimal even when whole, to suit the plural."""
    has_blinds = judgement.view.rules.variant.has_blinds
    if units >= _LEAST_WITHOUT_A_DECIMAL:
        if has_blinds:
            return tr_plural("{count} big blind", "{count} big blinds", round(units))
        # Translators: the lower of the two sizes of bet in Stud, as a unit of cost.
        return tr_plural("{count} small bet", "{count} small bets", round(units))
    if has_blinds:
        # Translators: {decimal} always has a decimal place, such as 0.4 or 2.0.
        return tr("{decimal} big blinds", decimal=number(units, 1))
    # Translators: {decimal} always has a decimal place, such as 0.4 or 2.0.
    return tr("{decimal} small bets", decimal=number(units, 1))

"""Strikes in words: what one did, what undoing it did, and those that stand."""

from collections.abc import Sequence

from cardroom.present.admin_log import change_lines
from cardroom.present.markup import Markup, one_line
from cardroom.present.screen import Screen
from cardroom.services.strikes import Outcome
from cardroom.store.strikes import Strike

_PAST_SEASONS = "A season that has ended stays as it ended."


def struck_screen(outcome: Outcome, markup: Markup) -> Screen:
    """What a strike has taken off, and what it has left."""
    name = markup.bold(target_name(outcome.strike, markup))
    lines = [f"The results of {name} are off the leaderboards and this season."]
    lines += change_lines(outcome.changes, markup) or ["Other strikes had them off already."]
    lines.append("")
    if outcome.spares_a_past_season:
        lines.append(_PAST_SEASONS)
    lines.append(f"No chips have moved. {markup.command('poker-admin remove')} takes chips.")
    if outcome.strike.target.player:
        hide = markup.command("poker-admin leaderboard")
        lines.append(f"Their later play counts, unless {hide} hides them.")
    return Screen("Struck", lines)


def undone_screen(outcome: Outcome, markup: Markup) -> Screen:
    """What undoing a strike has put back."""
    name = markup.bold(target_name(outcome.strike, markup))
    lines = [f"That strike of {name} is undone."]
    lines += change_lines(outcome.changes, markup) or ["Other strikes still cover those results."]
    if outcome.is_struck and outcome.changes:
        lines.append("An earlier strike of theirs still stands.")
    if outcome.spares_a_past_season:
        lines.append(_PAST_SEASONS)
    return Screen("Strike undone", lines)


def standing_screen(strikes: Sequence[Strike], markup: Markup, most: int) -> Screen:
    """How to strike, and the latest `most` of the strikes that stand."""
    advice = "To strike results, run this again with its player or tournament option."
    listed = [
        f"{place} · {markup.bold(target_name(strike, markup))}, {markup.moment(strike.at)}"
        for place, strike in enumerate(strikes[:most], start=1)
    ]
    footer = ""
    if len(strikes) > most:
        footer = f"These are the latest of {len(strikes):,}. The undo option reaches any of them."
    lines = [advice, "", markup.bold("Struck" if strikes else "Nothing is struck."), *listed]
    return Screen("Strikes", lines, footer=footer)


def target_name(strike: Strike, markup: Markup) -> str:
    if strike.target.player:
        return markup.name(strike.target.player)
    return markup.quote(one_line(strike.tournament))

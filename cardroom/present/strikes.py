"""Strikes in words: what one did, what undoing it did, and those that stand."""

from collections.abc import Sequence

from cardroom.language import number, tr, tr_as, tr_plural
from cardroom.present.admin_changes import change_lines
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen
from cardroom.present.tournament.phrases import plain_title
from cardroom.services.strikes import Outcome
from cardroom.store.strikes import Strike
from engine.phrases import translatable

_PAST_SEASONS = translatable("A season that has ended stays as it ended.")


def struck_screen(outcome: Outcome, markup: Markup) -> Screen:
    """What a strike has taken off, and what it has left."""
    name = markup.bold(target_name(outcome.strike, markup))
    # Translators: {name} is a player or a tournament.
    lines = [tr("The results of {name} are off the leaderboards and this season.", name=name)]
    # Translators: a strike takes results off the leaderboards, as after cheating.
    lines += change_lines(outcome.changes, markup) or [tr("Other strikes had them off already.")]
    lines.append("")
    if outcome.spares_a_past_season:
        lines.append(tr(_PAST_SEASONS))
    remove = markup.command("poker-admin remove")
    lines.append(tr("No chips have moved. {command} takes chips.", command=remove))
    if outcome.strike.target.player:
        hide = markup.command("poker-admin leaderboard")
        # Translators: of one player, whose results so far have been struck.
        lines.append(tr("Their later play counts, unless {command} hides them.", command=hide))
    # Translators: the title over what a strike has just taken off the leaderboards.
    return Screen(tr_as("strike made", "Struck"), lines)


def undone_screen(outcome: Outcome, markup: Markup) -> Screen:
    """What undoing a strike has put back."""
    name = markup.bold(target_name(outcome.strike, markup))
    # Translators: {name} is the player or the tournament whose results had been struck.
    lines = [tr("That strike of {name} is undone.", name=name)]
    changes = change_lines(outcome.changes, markup)
    lines += changes or [tr("Other strikes still cover those results.")]
    if outcome.is_struck and changes:
        lines.append(tr("An earlier strike of theirs still stands."))
    if outcome.spares_a_past_season:
        lines.append(tr(_PAST_SEASONS))
    return Screen(tr("Strike undone"), lines)


def standing_screen(strikes: Sequence[Strike], markup: Markup, most: int) -> Screen:
    """How to strike, and the latest `most` of the strikes that stand."""
    # Translators: "player" and "tournament" are the options' names, which stay in English.
    advice = tr("To strike results, run this again with its player or tournament option.")
    listed = [
        f"{number(place)} · {markup.bold(target_name(strike, markup))}, {markup.moment(strike.at)}"
        for place, strike in enumerate(strikes[:most], start=1)
    ]
    footer = ""
    if len(strikes) > most:
        # Translators: {count} counts strikes. "undo" is an option's name, which stays in English.
        footer = tr_plural(
            "These are the latest of {count}. The undo option reaches any of them.",
            "These are the latest of {count}. The undo option reaches any of them.",
            len(strikes),
        )
    # Translators: heads a list of the players and tournaments whose results have been struck.
    heading = tr_as("list of strikes", "Struck") if strikes else tr("Nothing is struck.")
    # Translators: a strike takes results off the leaderboards, as after cheating.
    title = tr("Strikes")
    return Screen(title, [advice, "", markup.bold(heading), *listed], footer=footer)


def target_name(strike: Strike, markup: Markup) -> str:
    if strike.tournament:
        return plain_title(strike.tournament, markup)
    return markup.name(strike.target.player or 0)

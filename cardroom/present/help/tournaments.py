"""The pages of `/help` on playing in a tournament, and on running one."""

from cardroom.language import tr, tr_as
from cardroom.present.help.page import Page, paragraphs
from cardroom.present.markup import Markup


def playing_page(markup: Markup) -> Page:
    command = markup.command
    opening = tr(
        "Everyone pays the same to enter, and gets the same stack of chips. The forced bets keep "
        "rising, and you play until your stack is gone. The last players left win the prizes."
    )
    # Translators: {button} is the button "Register". A tournament's card is its announcement.
    entering = tr(
        "Tap {button} on its card. You are pinged at your table when it starts, and {status} "
        "finds your seat. If you are away, you still pay the forced bets.",
        button=markup.bold(tr_as("button", "Register")),
        status=command("tournament status"),
    )
    add_on = tr(
        "An add-on is more chips, which each player may buy once at the first break, by its "
        "button or {addon}.",
        addon=command("tournament addon"),
    )
    deal = tr(
        "At the last table, {deal} offers to share the prizes by ICM, which values each stack by "
        "its chances of each prize.",
        deal=command("tournament deal"),
    )
    results = tr(
        "{results} has every tournament's places and prizes.", results=command("tournament results")
    )
    # Translators: four or more players. {season} is the command that shows the season's standings.
    season = tr(
        "In a league tournament of four or more, everyone scores toward the {season}. Admins say "
        "which tournaments those are.",
        season=command("season"),
    )
    return [opening], paragraphs(
        # Translators: this and the next four are headings in /help, about playing a tournament.
        (tr("Entering"), entering),
        (tr("If it has an add-on"), add_on),
        (tr("Ending early"), deal),
        (tr("Afterwards"), results),
        (tr("The season"), season),
    )


def organising_page(markup: Markup) -> Page:
    command = markup.command
    # Translators: a tournament's card is its announcement.
    opening = tr(
        "{create} posts its card. Give it a start time, or begin it yourself with {start}. It can "
        "repeat every week.",
        create=command("tournament create"),
        start=command("tournament start"),
    )
    # Translators: the examples are typed, so leave them as they are, "break" too.
    structure = tr(
        "Choose a speed, or type or paste your own levels, like 25/50, 50/100, break, 100/200/25, "
        "and payouts, like 60, 40."
    )
    changes = tr(
        "Before the start, {edit} changes it. Entrants are told, and can withdraw. A higher "
        "buy-in is taken only from those who agree to it.",
        edit=command("tournament edit"),
    )
    return [opening], paragraphs(
        # Translators: this and the next are headings in /help, about running a tournament.
        (tr("Your own structure"), structure),
        (tr("Changing it"), changes),
    )

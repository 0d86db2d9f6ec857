"""Each refusal about a tournament, in words that say what is possible instead."""

from cardroom import errors as cardroom_errors
from cardroom import schedule, time_zones
from cardroom.language import alternatives
from cardroom.present.markup import Markup, counted, one_line
from cardroom.present.tournament.phrases import bold_title, some, span
from engine.errors import Refusal
from engine.tournament import errors
from engine.tournament.clock import PAUSE_ALLOWANCE_SECONDS
from engine.tournament.entries import LEAGUE_EARLY_SECONDS
from engine.tournament.typed import text as typed

_MOST_TITLES = 8
_MOST_NAMED = 5


def explain_tournament_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal about a tournament or its start time, or return None for any other kind."""
    return (
        _about_entering(refusal, markup)
        or _about_running(refusal, markup)
        or _about_the_add_on(refusal, markup)
        or _about_a_structure(refusal, markup)
        or _about_editing(refusal, markup)
        or _about_finding(refusal, markup)
        or _about_a_time(refusal, markup)
    )


def _about_entering(refusal: Refusal, markup: Markup) -> str | None:
    status = markup.command("tournament status")
    match refusal:
        case errors.AlreadyEntered():
            return f"You are already in this tournament. {status} shows where you stand."
        case errors.NotEntered():
            return (
                f"You have not entered this tournament. {markup.command('tournament join')} does."
            )
        case errors.NotStillIn():
            return f"That is for the players who are still in. {status} shows who they are."
        case errors.FieldIsFull(most):
            return f"This tournament is full, with {most} players."
        case errors.RegistrationClosed():
            return f"Registration has closed. {status} shows how it is going."
        case errors.NoReEntry(0):
            return "You are out, and this tournament has no re-entries."
        case errors.NoReEntry(allowed):
            return f"You have used your {counted(allowed, 're-entry', 're-entries')}."
        case errors.Disqualified():
            return "An admin banned you during this tournament, so you cannot play on in it."
        case errors.KeptOut():
            return "You were taken out of this one. Its organiser or an admin can let you back."
        case errors.TermsChanged():
            return "It has changed since that message, so look again. You have not been charged."
        case errors.PriceUnpaid(owed):
            return (
                f"The buy-in has risen by {owed:,} since you entered. Pay that first with "
                f"{markup.command('tournament join')}, or withdraw."
            )
        case cardroom_errors.CannotAffordPrice(wallet, price):
            return (
                f"That takes {price:,} chips, and your wallet holds {wallet:,}. "
                f"You can collect more with {markup.command('daily')}."
            )
        case cardroom_errors.CannotAffordRise(wallet, owed):
            return (
                f"Staying in takes {owed:,} more, and your wallet holds {wallet:,}. Your place is "
                "kept until the start. If you have not paid by then, you are refunded."
            )
        case errors.NoBlindToWaitFor():
            return "In a tournament nobody waits for the big blind. Try again without that option."
        case errors.CashTablesOnly():
            return (
                "This is a tournament table: seats are drawn, and its chips cannot be bought or "
                f"taken home. See {status}, {markup.command('tournament join')}, "
                f"{markup.command('tournament leave')} and {markup.command('tournament cancel')}."
            )
    return None


def _about_running(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.NotTheOrganiser():
            return "That is for whoever put the tournament on, or someone with Manage Server."
        case errors.LeagueIsForAdmins():
            return (
                "Only someone with Manage Server can make a tournament count for the league. "
                "Leave the league option out, and ask an admin to set it afterwards."
            )
        case errors.TooFewEntrants(entered):
            who = "only one" if entered else "nobody"
            return (
                f"It takes two players, and {who} has registered. "
                f"To play yourself, use {markup.command('tournament join')}."
            )
        case errors.TooFewHavePaid():
            return "It takes two players who have paid the higher buy-in. Wait, or lower it again."
        case errors.EntrantsHaveNotice(players, until):
            who = some([markup.name(player) for player in players], _MOST_NAMED)
            return (
                f"It was just changed, so entrants have until {markup.time(until)} to withdraw. "
                f"It can start sooner once everyone taps Stay in. Yet to answer: {who}."
            )
        case errors.TooEarlyForTheLeague():
            return (
                "It counts for the league, so only an admin can start it more than "
                f"{span(LEAGUE_EARLY_SECONDS)} early."
            )
        case errors.NoEarlyStartAsked():
            return "Not everyone agreed in time to begin sooner, so it starts as advertised."
        case errors.NotStarted():
            return "The tournament has not started yet."
        case errors.AlreadyStarted():
            return "The tournament has already started."
        case errors.TournamentOver():
            return (
                f"That tournament is over. {markup.command('tournament create')} puts on another."
            )
        case errors.CannotCancel():
            return (
                "Once play has begun, cancelling takes an admin who did not enter, or every "
                f"player still in. The organiser can {markup.command('tournament pause')} it."
            )
        case errors.AlreadyDecided():
            return "One player is left, so the result stands unless someone enters again."
        case errors.PausesUsedUp():
            return (
                f"Its {span(PAUSE_ALLOWANCE_SECONDS)} of pauses are used up. Only an admin who "
                "did not enter can pause it now."
            )
        case errors.TooSoonToDeal():
            return "A deal can be made at the last table, once registration has closed."
        case errors.NothingToShare():
            return "There is no prize pool to share."
        case errors.NoDealOffered():
            return f"That deal is not on offer. {markup.command('tournament deal')} offers one."
        case errors.OfferedThisLevel():
            return "You have offered a deal in this level. You can again in the next."
    return None


def _about_the_add_on(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.NoAddOn():
            return "This tournament has no add-on."
        case errors.AddOnNotYet():
            return "The add-on is sold during the first break. You are pinged when that starts."
        case errors.AddOnClosed():
            return "The add-on was sold during the first break, which is over."
        case errors.AlreadyAddedOn():
            return "You have had your add-on, and there is one each."
        case errors.NoDealDuringAddOn():
            return (
                "Add-ons change the stacks and the prizes, so a deal must wait for the break's end."
            )
    return None


def _about_a_structure(refusal: Refusal, markup: Markup) -> str | None:
    def quoted(excerpt: str) -> str:
        return f"“{markup.quote(one_line(excerpt))}”"

    match refusal:
        case typed.UnreadableLevels(excerpt):
            return (
                f"I could not read the levels at {quoted(excerpt)}. Write them like "
                "25/50, 50/100, break, 100/200 ante 25."
            )
        case typed.UnclearFigure(excerpt, after_level):
            where = f"after level {after_level}" if after_level else "at the start of the levels"
            return (
                f"I cannot tell what the figure is {where}, at {quoted(excerpt)}. Write blinds "
                "like 100/200, an ante like ante 25 and a time like 20 min. From a spreadsheet, "
                "paste its headings too."
            )
        case typed.UnreadablePayouts(excerpt):
            return (
                f"I could not read the payouts at {quoted(excerpt)}. Give each place's "
                "percentage, from first down, like 50, 30, 20."
            )
        case typed.UnreadableBreaks():
            return (
                "I could not read the breaks. Give their minutes and how often they come, like "
                "10 every 60 minutes or 5 every 4 levels, or say none."
            )
    return None


def _about_editing(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.TooLateToEdit():
            return "It has begun, so it cannot be changed. Only a series' later weeks can."
        case errors.ChangedMeanwhile():
            return "Something else changed it just then, so your change was not made. Try again."
        case errors.LimitBelowField(entered, most):
            return (
                f"That leaves room for {most} players, and {entered} have registered. "
                f"{markup.command('tournament kick')} takes one out."
            )
        case cardroom_errors.NothingToChange():
            return "That changes nothing. Give an option its new value, and leave the rest out."
        case cardroom_errors.EditOvertaken():
            return "It has changed again since, so that edit stands for later weeks too."
        case cardroom_errors.NoStartForSeries():
            return "A weekly tournament needs a start time, like friday 8pm."
        case cardroom_errors.OrganiserBanned():
            return (
                "Its organiser is banned, so it cannot repeat. "
                f"{markup.command('tournament create')} puts on a new series."
            )
        case errors.TooLateToRemove():
            return "It has begun, so nobody can be kicked out of it."
        case errors.LeagueKickIsForAdmins():
            return "It counts for the league, so only someone with Manage Server can kick a player."
        case errors.NoSuchEntrant():
            return "That player has not registered."
        case errors.NotRemoved():
            return "That player is not being kept out, so they can register."
    return None


def _about_finding(refusal: Refusal, markup: Markup) -> str | None:
    create = markup.command("tournament create")
    results = markup.command("tournament results")
    match refusal:
        case cardroom_errors.NoTournament(None, elsewhere):
            where = alternatives([markup.channel(channel) for channel in elsewhere])
            try_there = f"Try {where}. " if where else ""
            return f"There is no tournament here. {try_there}{create} puts one on."
        case cardroom_errors.NoTournament(number):
            return (
                f"No tournament that is on has the number {number}, in any channel that you can "
                f"see. {results} has those that are over."
            )
        case cardroom_errors.TournamentGone():
            return (
                "That tournament is over, or is not in a channel that you can see. "
                f"{results} has those that were played, and {create} puts one on."
            )
        case cardroom_errors.NoPastTournament(None):
            return f"That tournament is not among those that you can see. {results} lists them."
        case cardroom_errors.NoPastTournament(number):
            return (
                f"No past tournament has the number {number}, in any channel that you can see. "
                f"{results} lists them."
            )
        case cardroom_errors.SeatedElsewhere(channel):
            return f"Your seat in the tournament is in {markup.channel(channel)}."
        case cardroom_errors.WhichTournament(titles, number_given):
            which = [bold_title(title, markup) for title in titles[:_MOST_TITLES]]
            if len(titles) > _MOST_TITLES:
                which.append("another")
            question = f"Do you mean {alternatives(which)}?"
            if number_given:
                return f"{question} They share that number, so pick one from the option's list."
            return f"{question} Add the number option, and pick one from its list."
        case cardroom_errors.TooManyTournaments(most):
            return f"This server has its limit of {most} tournaments. Join one, or cancel one."
        case cardroom_errors.OrganisingTooMany(most):
            return f"You have {most} tournaments on already, which is the limit. Cancel one first."
        case cardroom_errors.ChannelNeeded():
            return (
                "I cannot make threads here, so a tournament would need this channel to itself, "
                "and it has a game already. Use another channel."
            )
        case cardroom_errors.ChannelReserved(title):
            name = bold_title(title, markup)
            return f"This channel is kept for {name}. Use another for a new game."
        case cardroom_errors.ChannelNeededLater(title):
            return (
                f"{bold_title(title, markup)} will need this channel, and a slow hand can last "
                "for days. Use another channel, or a clock of 10 minutes or less."
            )
        case cardroom_errors.NoSuchSeason(present):
            return f"No such season: they count from 1, and this server is in season {present}."
        case cardroom_errors.SeasonIsEmpty():
            return "Nobody has points in this season yet, so it carries on."
    return None


def _about_a_time(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case schedule.UnreadableTime():
            return (
                "I could not read a time to start at in that. Give just one, like 20:00, "
                "friday 8pm, 25 march 8pm Europe/London or in 1h30m."
            )
        case schedule.AmbiguousTime(readings):
            options = alternatives([markup.bold(markup.quote(reading)) for reading in readings])
            return f"Did you mean {options}? Try again with that as the start."
        case schedule.ClocksChange():
            return "The clocks change then, so that time is skipped or comes twice. Choose another."
        case schedule.TimeHasPassed(at, ""):
            return f"That is {markup.date(at)}, which has passed. Choose a later time."
        case schedule.TimeHasPassed(at, next_time):
            instead = markup.bold(markup.quote(next_time))
            return f"That is {markup.date(at)}, which has passed. For the next, use {instead}."
        case schedule.TooFarAhead(days):
            return f"A tournament can be set up to {days} days ahead. That date is later, or past."
        case time_zones.UnknownTimeZone():
            return "I do not know that time zone. Try one like Europe/London, Tokyo, EST or UTC+2."
        case time_zones.AmbiguousTimeZone(zones):
            options = alternatives([f"`{zone}`" for zone in zones])
            return f"Did you mean {options}? Nothing has changed, so try again with one of those."
    return None

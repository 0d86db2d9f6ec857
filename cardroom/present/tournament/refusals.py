"""Each refusal about a tournament, in words that say what is possible instead."""

from collections.abc import Sequence

from cardroom import errors as cardroom_errors
from cardroom.language import alternatives, tr, tr_as, tr_plural
from cardroom.present import quantities
from cardroom.present.markup import Markup
from cardroom.present.tournament.phrases import bold_title, some, span, stay_in_name
from cardroom.present.tournament.typed_refusals import explain_typed_refusal
from cardroom.titles import Title
from engine.errors import Refusal
from engine.tournament import errors
from engine.tournament.clock import PAUSE_ALLOWANCE_SECONDS
from engine.tournament.entries import LEAGUE_EARLY_SECONDS

_MOST_TITLES = 8
_MOST_NAMED = 5


def explain_tournament_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal about a tournament or its start time, or return None for any other kind."""
    return (
        _about_entering(refusal, markup)
        or _about_running(refusal, markup)
        or _about_the_add_on(refusal)
        or _about_editing(refusal, markup)
        or _about_finding(refusal, markup)
        or explain_typed_refusal(refusal, markup)
    )


def _about_entering(refusal: Refusal, markup: Markup) -> str | None:
    status = markup.command("tournament status")
    match refusal:
        case errors.AlreadyEntered():
            return tr(
                "You are already in this tournament. {status} shows where you stand.", status=status
            )
        case errors.NotEntered():
            # Translators: {join} is the command that enters it.
            return tr(
                "You have not entered this tournament. {join} does.",
                join=markup.command("tournament join"),
            )
        case errors.NotStillIn():
            return tr(
                "That is for the players who are still in. {status} shows who they are.",
                status=status,
            )
        case errors.FieldIsFull(most):
            return tr("This tournament is full, with {players}.", players=quantities.players(most))
        case errors.RegistrationClosed():
            return tr("Registration has closed. {status} shows how it is going.", status=status)
        case errors.NoReEntry(0):
            return tr("You are out, and this tournament has no re-entries.")
        case errors.NoReEntry(allowed):
            return tr_plural(
                "You have used your {count} re-entry.",
                "You have used your {count} re-entries.",
                allowed,
            )
        case errors.Disqualified():
            return tr("An admin banned you during this tournament, so you cannot play on in it.")
        case errors.KeptOut():
            return tr("You were taken out of this one. Its organiser or an admin can let you back.")
        case errors.TermsChanged():
            return tr(
                "It has changed since that message, so look again. You have not been charged."
            )
        case errors.PriceUnpaid(owed):
            return tr(
                "The buy-in has risen by {owed} since you entered. Pay that first with {join}, or "
                "withdraw.",
                owed=owed,
                join=markup.command("tournament join"),
            )
        case cardroom_errors.CannotAffordPrice(wallet, price):
            return tr(
                "That takes {chips}, and your wallet holds {wallet}. "
                "You can collect more with {daily}.",
                chips=quantities.chips(price),
                wallet=wallet,
                daily=markup.command("daily"),
            )
        case cardroom_errors.CannotAffordRise(wallet, owed):
            return tr(
                "Staying in takes {owed} more, and your wallet holds {wallet}. Your place is kept "
                "until the start. If you have not paid by then, you are refunded.",
                owed=owed,
                wallet=wallet,
            )
        case errors.NoBlindToWaitFor():
            return tr(
                "In a tournament nobody waits for the big blind. Try again without that option."
            )
        case errors.CashTablesOnly():
            return tr(
                "This is a tournament table: seats are drawn, and its chips cannot be bought or "
                "taken home. See {status}, {join}, {leave} and {cancel}.",
                status=status,
                join=markup.command("tournament join"),
                leave=markup.command("tournament leave"),
                cancel=markup.command("tournament cancel"),
            )
    return None


def _about_running(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.NotTheOrganiser():
            return tr("That is for whoever put the tournament on, or someone with Manage Server.")
        case errors.LeagueIsForAdmins():
            # Translators: "league" is also the option's name, which stays in English.
            return tr(
                "Only someone with Manage Server can make a tournament count for the league. "
                "Leave the league option out, and ask an admin to set it afterwards."
            )
        case errors.TooFewEntrants(0):
            return tr(
                "It takes two players, and nobody has registered. To play yourself, use {join}.",
                join=markup.command("tournament join"),
            )
        case errors.TooFewEntrants():
            return tr(
                "It takes two players, and only one has registered. To play yourself, use {join}.",
                join=markup.command("tournament join"),
            )
        case errors.TooFewHavePaid():
            return tr(
                "It takes two players who have paid the higher buy-in. Wait, or lower it again."
            )
        case errors.EntrantsHaveNotice(players, until):
            who = some([markup.name(player) for player in players], _MOST_NAMED)
            return tr(
                "It was just changed, so entrants have until {time} to withdraw. It can start "
                "sooner once everyone taps {button}. Yet to answer: {names}.",
                time=markup.time(until),
                button=stay_in_name(),
                names=who,
            )
        case errors.TooEarlyForTheLeague():
            return tr(
                "It counts for the league, so only an admin can start it more than {duration} "
                "early.",
                duration=span(LEAGUE_EARLY_SECONDS),
            )
        case errors.NoEarlyStartAsked():
            return tr("Not everyone agreed in time to begin sooner, so it starts as advertised.")
        case errors.NotStarted():
            return tr("The tournament has not started yet.")
        case errors.AlreadyStarted():
            return tr("The tournament has already started.")
        case errors.TournamentOver():
            return tr(
                "That tournament is over. {create} puts on another.",
                create=markup.command("tournament create"),
            )
        case errors.CannotCancel():
            return tr(
                "Once play has begun, cancelling takes an admin who did not enter, or every "
                "player still in. The organiser can {pause} it.",
                pause=markup.command("tournament pause"),
            )
        case errors.AlreadyDecided():
            return tr("One player is left, so the result stands unless someone enters again.")
        case errors.PausesUsedUp():
            return tr(
                "Its {duration} of pauses are used up. Only an admin who did not enter can pause "
                "it now.",
                duration=span(PAUSE_ALLOWANCE_SECONDS),
            )
        case errors.TooSoonToDeal():
            return tr("A deal can be made at the last table, once registration has closed.")
        case errors.NothingToShare():
            return tr("There is no prize pool to share.")
        case errors.NoDealOffered():
            return tr(
                "That deal is not on offer. {deal} offers one.",
                deal=markup.command("tournament deal"),
            )
        case errors.OfferedThisLevel():
            return tr("You have offered a deal in this level. You can again in the next.")
    return None


def _about_the_add_on(refusal: Refusal) -> str | None:
    match refusal:
        case errors.NoAddOn():
            return tr("This tournament has no add-on.")
        case errors.AddOnNotYet():
            return tr("The add-on is sold during the first break. You are pinged when that starts.")
        case errors.AddOnClosed():
            return tr("The add-on was sold during the first break, which is over.")
        case errors.AlreadyAddedOn():
            return tr("You have had your add-on, and there is one each.")
        case errors.NoDealDuringAddOn():
            return tr(
                "Add-ons change the stacks and the prizes, so a deal must wait for the break's end."
            )
    return None


def _about_editing(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.TooLateToEdit():
            return tr("It has begun, so it cannot be changed. Only a series' later weeks can.")
        case errors.ChangedMeanwhile():
            return tr(
                "Something else changed it just then, so your change was not made. Try again."
            )
        case errors.LimitBelowField(entered, most):
            return tr_plural(
                "That leaves room for {players}, and {count} has registered. {kick} takes one out.",
                "That leaves room for {players}, and {count} have registered. "
                "{kick} takes one out.",
                entered,
                players=quantities.players(most),
                kick=markup.command("tournament kick"),
            )
        case cardroom_errors.NothingToChange():
            return tr("That changes nothing. Give an option its new value, and leave the rest out.")
        case cardroom_errors.EditOvertaken():
            return tr("It has changed again since, so that edit stands for later weeks too.")
        case cardroom_errors.NoStartForSeries():
            # Translators: The example is typed. Use a weekday and the 24-hour clock.
            return tr("A weekly tournament needs a start time, like friday 8pm.")
        case cardroom_errors.OrganiserBanned():
            return tr(
                "Its organiser is banned, so it cannot repeat. {create} puts on a new series.",
                create=markup.command("tournament create"),
            )
        case errors.TooLateToRemove():
            return tr("It has begun, so nobody can be kicked out of it.")
        case errors.LeagueKickIsForAdmins():
            return tr(
                "It counts for the league, so only someone with Manage Server can kick a player."
            )
        case errors.NoSuchEntrant():
            return tr("That player has not registered.")
        case errors.NotRemoved():
            return tr("That player is not being kept out, so they can register.")
    return None


def _about_finding(refusal: Refusal, markup: Markup) -> str | None:
    create = markup.command("tournament create")
    results = markup.command("tournament results")
    match refusal:
        case cardroom_errors.NoTournament(None, elsewhere) if elsewhere:
            channels = alternatives([markup.channel(channel) for channel in elsewhere])
            return tr(
                "There is no tournament here. Try {channels}. {create} puts one on.",
                channels=channels,
                create=create,
            )
        case cardroom_errors.NoTournament(None):
            return tr("There is no tournament here. {create} puts one on.", create=create)
        case cardroom_errors.NoTournament(number):
            return tr(
                "No tournament that is on has the number {number}, in any channel that you can "
                "see. {results} has those that are over.",
                number=str(number),
                results=results,
            )
        case cardroom_errors.TournamentGone():
            return tr(
                "That tournament is over, or is not in a channel that you can see. {results} has "
                "those that were played, and {create} puts one on.",
                results=results,
                create=create,
            )
        case cardroom_errors.NoPastTournament(None):
            return tr(
                "That tournament is not among those that you can see. {results} lists them.",
                results=results,
            )
        case cardroom_errors.NoPastTournament(number):
            return tr(
                "No past tournament has the number {number}, in any channel that you can see. "
                "{results} lists them.",
                number=str(number),
                results=results,
            )
        case cardroom_errors.SeatedElsewhere(channel):
            return tr(
                "Your seat in the tournament is in {channel}.", channel=markup.channel(channel)
            )
        case cardroom_errors.WhichTournament(titles, number_given):
            return _which_tournament(titles, markup, number_given=number_given)
        case cardroom_errors.TooManyTournaments(most):
            return tr_plural(
                "This server has its limit of {count} tournament. Join it, or cancel it.",
                "This server has its limit of {count} tournaments. Join one, or cancel one.",
                most,
            )
        case cardroom_errors.OrganisingTooMany(most):
            return tr_plural(
                "You have {count} tournament on already, which is the limit. Cancel it first.",
                "You have {count} tournaments on already, which is the limit. Cancel one first.",
                most,
            )
        case cardroom_errors.ChannelNeeded():
            return tr(
                "I cannot make threads here, so a tournament would need this channel to itself, "
                "and it has a game already. Use another channel."
            )
        case cardroom_errors.ChannelReserved(title):
            name = bold_title(title, markup)
            return tr(
                "This channel is kept for {tournament}. Use another for a new game.",
                tournament=name,
            )
        case cardroom_errors.ChannelNeededLater(title):
            return tr(
                "{tournament} will need this channel, and a slow hand can last for days. Use "
                "another channel, or a clock of 10 minutes or less.",
                tournament=bold_title(title, markup),
            )
        case cardroom_errors.NoSuchSeason(present):
            return tr(
                "No such season: they count from 1, and this server is in season {season}.",
                season=present,
            )
        case cardroom_errors.SeasonIsEmpty():
            return tr("Nobody has points in this season yet, so it carries on.")
    return None


def _which_tournament(titles: Sequence[Title], markup: Markup, *, number_given: bool) -> str:
    which = [bold_title(title, markup) for title in titles[:_MOST_TITLES]]
    if len(titles) > _MOST_TITLES:
        # Translators: The end of a list of tournaments: "Do you mean A, B or another?"
        which.append(tr_as("tournament", "another"))
    question = tr("Do you mean {tournaments}?", tournaments=alternatives(which))
    if number_given:
        advice = tr("They share that number, so pick one from the option's list.")
    else:
        # Translators: "number" is the option's name, which stays in English.
        advice = tr("Add the number option, and pick one from its list.")
    return f"{question} {advice}"

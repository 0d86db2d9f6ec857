"""Each refusal in words that say what is possible instead.

A `Refusal` carries only the facts, and `explain` words it. The wordings are grouped by subject, in
functions that return None for a refusal that is not theirs. Others are in `odds`, `practice`,
`review_screens` and `tournament.refusals`. A new kind of refusal needs a case in one of them.
"""

from cardroom import errors as cardroom_errors
from cardroom.language import alternatives, listed, tr_phrase
from cardroom.present.card_words import card_name
from cardroom.present.markup import Markup, counted
from cardroom.present.moves import WHY_NO_RAISE, choices, how_to_answer
from cardroom.present.odds import explain_odds_refusal
from cardroom.present.practice import explain_practice_refusal
from cardroom.present.review_screens import explain_review_refusal
from cardroom.present.tournament.refusals import explain_tournament_refusal
from engine import amounts
from engine import errors as hand
from engine.actions import AllIn, BetOptions, Check, Discard, DrawOptions, Fold, RaiseTo
from engine.errors import Refusal
from engine.table import errors as table

_LONGEST_QUOTE = 12


def explain(refusal: Refusal, markup: Markup) -> str:
    """Word a refusal for the player. Raises `LookupError` if its kind has no wording."""
    for wording in (
        _about_a_turn,
        _about_an_amount,
        _about_a_seat,
        _about_the_card_room,
        _about_a_past_hand,
        explain_practice_refusal,
        explain_review_refusal,
        explain_odds_refusal,
        explain_tournament_refusal,
    ):
        if text := wording(refusal, markup):
            return text
    raise LookupError(f"no wording for {type(refusal).__name__}")


def _about_a_turn(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case hand.IllegalAction(options=options):
            instead = f"You can {choices(options)}.{how_to_answer(options, markup)}"
            return f"{_why_illegal(refusal)} {instead}"
        case hand.CardNotHeld(card):
            return (
                f"You do not hold the {card_name(card)}. {markup.command('cards')} shows your hand."
            )
        case hand.UnreadableCard(text):
            typed = markup.quote(text[:_LONGEST_QUOTE])
            return f"“{typed}” is not a card. Type a rank and then a suit, like Ah or 10d."
        case hand.HandIsOver() | table.NoHandInPlay():
            return "No hand is waiting for an action just now."
        case table.NotYourTurn(actor):
            return f"It is {markup.name(actor)}'s turn, so nothing was done."
        case table.NotInHand():
            return "You are not in this hand. Wait for the next deal."
        case table.StaleDecision():
            return "The table has moved on since then, so nothing was done."
        case table.NothingToPlan():
            return "You have no bet to decide on in this round."
        case table.TimeBankEmpty(hands):
            return f"Your time bank is empty. You get more in {counted(hands, 'hand')}."
        case table.NothingToShow():
            return "You can show your unseen cards only between your hand's end and the next deal."
    return None


def _why_illegal(refusal: hand.IllegalAction) -> str:
    match refusal.action, refusal.options:
        case RaiseTo() | AllIn(), BetOptions(no_raise=reason) if reason:
            return WHY_NO_RAISE[reason]
        case RaiseTo(total), BetOptions(min_to=least) if total < least:
            return f"{total:,} is too small."
        case RaiseTo(total), BetOptions(all_in_to=most) if total > most:
            return f"{total:,} is more than you have."
        case RaiseTo() | AllIn(), BetOptions():
            return "That is over the betting limit."
        case Check() | Fold(), BetOptions(bring_in=True):
            return "Your upcard has to open the betting."
        case Check(), BetOptions():
            return "You cannot check, because there is a bet."
        case Discard(cards), DrawOptions():
            return f"You cannot throw {counted(len(cards), 'card')}."
    return "That is not one of your choices now."


def _about_an_amount(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case amounts.UnreadableAmount(wager):
            more = ", 3x, pot, half, 75%, min or all" if wager else ""
            return f"I could not read that amount. Try something like 500, 1,500, 1.5k{more}."
        case amounts.AmbiguousAmount(readings):
            guesses = alternatives([f"{chips:,}" for chips in readings])
            return f"Did you mean {guesses}? Type the whole number of chips."
        case amounts.AmountTooLarge(most):
            return f"Amounts stop at {most:,}."
        case table.BuyInOutOfRange(least, most):
            return f"This table's buy-in is from {least:,} to {most:,}."
        case table.MustBringBack(least, until):
            return (
                f"You took chips from this table lately, so until {markup.date(until)} "
                f"you come back with at least {least:,}. Those in your other games count."
            )
        case table.TopUpTooLarge(room_left, most):
            if room_left:
                advice = f"Name an amount from 1 to {room_left:,}"
            else:
                advice = "You cannot add any more"
            return f"{advice}: stacks are topped up to {most:,} at most."
        case cardroom_errors.TooPoor(wallet, needed):
            return (
                f"That takes {needed:,} chips, and your wallet holds {wallet:,}. Try a smaller "
                f"amount or a cheaper table, or collect more with {markup.command('daily')}."
            )
    return None


def _about_a_seat(refusal: Refusal, markup: Markup) -> str | None:
    join = markup.command("poker join")
    match refusal:
        case hand.ImpossibleGame(advice):
            return advice if isinstance(advice, str) else tr_phrase(advice)
        case table.NotSeated():
            return f"You are not at this table. {join} takes a seat."
        case table.AlreadySeated():
            return f"You already have a seat here. {markup.command('poker topup')} adds chips."
        case table.HasAStack(stack):
            return (
                f"You still have a seat here, with {stack:,}, so nothing was done. "
                f"{markup.command('poker sitin')} deals you back in, and "
                f"{markup.command('poker topup')} adds chips."
            )
        case table.AlreadyLeaving():
            return "You leave this table when the hand ends, so nothing was done."
        case table.TableFull(seats, waiting, place):
            if place:
                return f"The table is full, and you are number {place} on its waiting list."
            queue = f", with {waiting} waiting" if waiting else ""
            return (
                f"The table is full: all {seats} seats are taken or held{queue}. "
                f"Wait for one, or start a table in another channel or thread with {join}."
            )
        case table.SeatIsFree():
            return f"There is a free seat. {join} takes it."
        case table.TableClosing():
            return f"This table is closing. Once it has, {join} opens a new one."
        case table.NotInvited(host):
            invite = markup.command("poker invite")
            return f"You need an invitation to this table. Ask {markup.name(host)} to {invite} you."
        case table.NotTheHost(host):
            return (
                f"Only {markup.name(host)}, who runs this table, or someone with Manage Server can "
                f"do that. You can {markup.command('poker leave')} at any time."
            )
        case table.CannotHost():
            return "The table can be handed only to a person who has a seat, and is not leaving."
        case table.NoChips():
            return f"You have no chips at this table. {markup.command('poker topup')} buys more."
        case table.PausedTooLong():
            return "This table has been paused a long time. Play some hands first, or close it."
        case table.NotPaused():
            return "The table is not paused."
        case table.DealtIn():
            return "You were dealt into this hand, so that is for another admin to do."
    return None


def _about_a_past_hand(refusal: Refusal, markup: Markup) -> str | None:
    yours = f"{markup.command('history')} lists yours."
    match refusal:
        case cardroom_errors.UnreadableHandNumber():
            return f"A hand's number looks like #412, and is at the top of the table. {yours}"
        case cardroom_errors.NoSuchHand(label):
            return (
                f"There is no finished hand {label} that you were in, or that was played here. "
                f"For someone else's, ask in the channel where it was played. {yours}"
            )
        case cardroom_errors.HandNotRecorded(label):
            return (
                f"Hand {label} did not count, so it has no record. It was voided, or undone when "
                f"the bot was restored from a backup. {yours}"
            )
        case cardroom_errors.NoHandYet():
            return "No hand has been played to its end at this table."
    return None


def _about_the_card_room(refusal: Refusal, markup: Markup) -> str | None:
    join = markup.command("poker join")
    match refusal:
        case cardroom_errors.NoTable():
            return f"There is no table in this channel. {join} opens one."
        case cardroom_errors.TableAlreadyOpen():
            return f"This channel has a table already. {join} sits at it, or use another channel."
        case cardroom_errors.TooManyTables(most):
            return f"This server has its limit of {most} games running. Join one of those."
        case cardroom_errors.HostingTooMany(most):
            return f"You run {most} tables already, which is the limit. Close one first."
        case cardroom_errors.HostingTooManySlow(most):
            return (
                f"You run {most} slow tables already, which is the limit. Close one first, or "
                "use a clock of 10 minutes or less."
            )
        case cardroom_errors.RepostedTooOften():
            return "The table has just been moved. It comes down by itself when chat buries it."
        case cardroom_errors.NotAPerson():
            return "That is a bot. Choose a person."
        case cardroom_errors.UnknownPlayer():
            return "This server has no record of them."
        case cardroom_errors.NothingToStrike():
            strike = markup.command("poker-admin strike")
            return f"There are no results left to strike. {strike} alone lists what is struck."
        case cardroom_errors.NotStruck():
            strike = markup.command("poker-admin strike")
            return f"There is no such strike to undo. {strike} alone lists what is struck."
        case cardroom_errors.RivalInTournament():
            return "You are in a tournament with them, so that is for another admin to do."
        case cardroom_errors.ChannelNotAllowed(allowed):
            where = alternatives([markup.channel(channel) for channel in allowed])
            return f"Poker is played in {where} here."
        case cardroom_errors.OutdatedControl():
            return (
                "That message is from before the bot's data was restored or started afresh, so "
                "nothing was done. Use a newer message, or type the command."
            )
        case cardroom_errors.NotInServer():
            return "Tables and chips belong to a server. Use that command in the table's channel."
        case cardroom_errors.NotAdmin():
            return "That needs the Manage Server permission."
        case cardroom_errors.MissingPermissions(names):
            return (
                f"I need {listed(names)} in this channel. An admin can allow that in its settings."
            )
        case cardroom_errors.NotInThread(bot_name):
            bot = markup.quote(bot_name)
            return f"I am not in this private thread. Mention @{bot} here, then try again."
        case cardroom_errors.Banned():
            return "An admin has banned you from poker in this server."
        case cardroom_errors.DailyClaimed(next_at):
            return f"Your next chips are due on {markup.date(next_at)}."
        case cardroom_errors.DailyIsOff():
            return "This server's admins have turned daily chips off."
        case cardroom_errors.StillPlaying(channels):
            where = listed([markup.channel(channel) for channel in channels[:10]])
            first = "Leave your games first, and cancel any tournament that you have put on"
            return f"{first}: {where}." if where else f"{first}."
        case cardroom_errors.TooManyCommands(most, until):
            return f"That is over {most} commands in a minute. Try again at {markup.time(until)}."
        case cardroom_errors.CheckedTooOften(wait_seconds):
            return f"Each check uses up some of Discord's limits. Try again in {wait_seconds} s."
        case cardroom_errors.StorageFailed():
            return "I could not save that, so nothing has changed. Try again in a moment."
        case cardroom_errors.GameStopped():
            return f"This game has stopped, and its chips go home. {join} starts another."
        case cardroom_errors.OutdatedOffer():
            return (
                "The terms have changed since that button was shown, so nothing was done. "
                "The table has the new ones."
            )
        case cardroom_errors.TermsAreFixed():
            return "That is for cash tables. A tournament is played out as it was announced."
        case cardroom_errors.NotPractice():
            return f"That is for practice tables. {markup.command('poker practice')} opens one."
        case cardroom_errors.AllInUnderWay():
            return "That would spoil an all-in that is still being dealt. Ask again in a moment."
        case cardroom_errors.WorkerFailed():
            return (
                "I could not work that out, because of a fault on my side that has been logged. "
                "Games are not affected. Try again later."
            )
        case cardroom_errors.Busy():
            return "I am working on too many questions just now. Ask again in a moment."
        case cardroom_errors.ShuttingDown():
            return "I am restarting, so nothing was done. Your game resumes as it stands."
    return None

"""The card room's own refusals in words: those that do not come from the rules of a game."""

from cardroom import errors
from cardroom.language import alternatives, listed, tr, tr_plural
from cardroom.present.markup import Markup
from engine.errors import Refusal

_MOST_CHANNELS = 10


def explain_room_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """The wording of a refusal, or None if it is not one of these."""
    for wording in (_about_a_table, _about_a_member, _about_a_past_hand, _about_the_bot):
        if text := wording(refusal, markup):
            return text
    return None


def _about_a_table(refusal: Refusal, markup: Markup) -> str | None:
    join = markup.command("poker join")
    match refusal:
        case errors.NoTable():
            return tr("There is no table in this channel. {join} opens one.", join=join)
        case errors.TableAlreadyOpen():
            return tr(
                "This channel has a table already. {join} sits at it, or use another channel.",
                join=join,
            )
        case errors.TooManyTables(most):
            return tr_plural(
                "This server has its limit of {count} game running. Join that one.",
                "This server has its limit of {count} games running. Join one of those.",
                most,
            )
        case errors.HostingTooMany(most):
            return tr_plural(
                "You run {count} table already, which is the limit. Close it first.",
                "You run {count} tables already, which is the limit. Close one first.",
                most,
            )
        case errors.HostingTooManySlow(most):
            # Translators: a slow table gives each player hours for a turn.
            return tr_plural(
                "You run {count} slow table already, which is the limit. Close it first, or "
                "use a clock of 10 minutes or less.",
                "You run {count} slow tables already, which is the limit. Close one first, or "
                "use a clock of 10 minutes or less.",
                most,
            )
        case errors.RepostedTooOften():
            # Translators: the table is a message, which is moved to the bottom of the channel.
            return tr("The table has just been moved. It comes down by itself when chat buries it.")
        case errors.ChannelNotAllowed(allowed):
            where = alternatives(map(markup.channel, allowed))
            # Translators: {channels} is like "#poker or #games". "Here" is in this server.
            return tr("Poker is played in {channels} here.", channels=where)
        case errors.NotInServer():
            return tr(
                "Tables and chips belong to a server. Use that command in the table's channel."
            )
        case errors.GameStopped():
            # Translators: the chips go back to their owners' wallets.
            return tr(
                "This game has stopped, and its chips go home. {join} starts another.", join=join
            )
        case errors.OutdatedOffer():
            # Translators: a table's terms are its game, stakes and options.
            return tr(
                "The terms have changed since that button was shown, so nothing was done. "
                "The table has the new ones."
            )
        case errors.TermsAreFixed():
            return tr("That is for cash tables. A tournament is played out as it was announced.")
        case errors.NotPractice():
            return tr(
                "That is for practice tables. {practice} opens one.",
                practice=markup.command("poker practice"),
            )
        case errors.AllInUnderWay():
            return tr(
                "That would spoil an all-in that is still being dealt. Ask again in a moment."
            )
    return None


def _about_a_member(refusal: Refusal, markup: Markup) -> str | None:
    strike = markup.command("poker-admin strike")
    match refusal:
        case errors.NotAPerson():
            return tr("That is a bot. Choose a person.")
        case errors.UnknownPlayer():
            # Translators: "them" is one person.
            return tr("This server has no record of them.")
        case errors.NothingToStrike():
            # Translators: to strike is to remove from the standings. "Alone" is with no options.
            return tr(
                "There are no results left to strike. {strike} alone lists what is struck.",
                strike=strike,
            )
        case errors.NotStruck():
            return tr(
                "There is no such strike to undo. {strike} alone lists what is struck.",
                strike=strike,
            )
        case errors.RivalInTournament():
            # Translators: "them" is one person.
            return tr("You are in a tournament with them, so that is for another admin to do.")
        case errors.NotAdmin():
            # Translators: name the permission as Discord does.
            return tr("That needs the Manage Server permission.")
        case errors.Banned():
            return tr("An admin has banned you from poker in this server.")
        case errors.DailyClaimed(next_at):
            return tr("Your next chips are due on {date}.", date=markup.date(next_at))
        case errors.DailyIsOff():
            return tr("This server's admins have turned daily chips off.")
        case errors.StillPlaying([]):
            return tr("Leave your games first, and cancel any tournament that you have put on.")
        case errors.StillPlaying(channels):
            return tr(
                "Leave your games first, and cancel any tournament that you have put on: "
                "{channels}.",
                channels=listed(map(markup.channel, channels[:_MOST_CHANNELS])),
            )
        case errors.TooManyCommands(most, until):
            return tr_plural(
                "That is over {count} command in a minute. Try again at {time}.",
                "That is over {count} commands in a minute. Try again at {time}.",
                most,
                time=markup.time(until),
            )
    return None


def _about_a_past_hand(refusal: Refusal, markup: Markup) -> str | None:
    history = markup.command("history")
    match refusal:
        case errors.UnreadableHandNumber():
            return tr(
                "A hand's number looks like #412, and is at the top of the table. "
                "{history} lists yours.",
                history=history,
            )
        case errors.NoSuchHand(label):
            # Translators: {label} is like "#412".
            return tr(
                "There is no finished hand {label} that you were in, or that was played here. "
                "For someone else's, ask in the channel where it was played. "
                "{history} lists yours.",
                label=label,
                history=history,
            )
        case errors.HandNotRecorded(label):
            # Translators: {label} is like "#412".
            return tr(
                "Hand {label} did not count, so it has no record. It was voided, or undone when "
                "the bot was restored from a backup. {history} lists yours.",
                label=label,
                history=history,
            )
        case errors.NoHandYet():
            return tr("No hand has been played to its end at this table.")
    return None


def _about_the_bot(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.OutdatedControl():
            return tr(
                "That message is from before the bot's data was restored or started afresh, so "
                "nothing was done. Use a newer message, or type the command."
            )
        case errors.MissingPermissions(names):
            # Translators: {permissions} is like "View Channel and Send Messages".
            return tr(
                "I need {permissions} in this channel. An admin can allow that in its settings.",
                permissions=listed(map(tr, names)),
            )
        case errors.NotInThread(bot_name):
            return tr(
                "I am not in this private thread. Mention @{bot} here, then try again.",
                bot=markup.quote(bot_name),
            )
        case errors.CheckedTooOften(wait_seconds):
            # Translators: a check is the admins' test of the bot's set-up, not the poker move.
            return tr(
                "Each check uses up some of Discord's limits. Try again in {seconds} s.",
                seconds=wait_seconds,
            )
        case errors.StorageFailed():
            return tr("I could not save that, so nothing has changed. Try again in a moment.")
        case errors.WorkerFailed():
            return tr(
                "I could not work that out, because of a fault on my side that has been logged. "
                "Games are not affected. Try again later."
            )
        case errors.Busy():
            return tr("I am working on too many questions just now. Ask again in a moment.")
        case errors.ShuttingDown():
            return tr("I am restarting, so nothing was done. Your game resumes as it stands.")
    return None

"""Words about where a practice table is, and what cannot be done at one."""

from collections.abc import Sequence

from cardroom import errors
from cardroom.language import listed, tr, tr_as
from cardroom.present.markup import Markup
from engine.errors import Refusal


def practice_thread_name(number: int) -> str:
    """It names no player, since a thread is never renamed and may pass to another."""
    return tr("Practice table {number}", number=str(number))


def opened_text(channel: int, markup: Markup) -> str:
    """Tell a player where their new table is, and how to get a panel once they are there."""
    label = tr_as("button", "My cards")
    return tr(
        "Your practice table is ready in {channel}. Tap {button} there to see your hand.",
        channel=markup.channel(channel),
        button=markup.bold(label),
    )


def already_open_text(channel: int, markup: Markup) -> str:
    return tr("You have a practice table already, in {channel}.", channel=markup.channel(channel))


def shared_table_text(channel: int, markup: Markup) -> str:
    """Say why a player's table was not replaced with the game that they asked for."""
    return tr(
        "Others are playing at your practice table in {channel}, so it is unchanged. "
        "{command} there, and then you can start another.",
        channel=markup.channel(channel),
        command=markup.command("poker leave"),
    )


def guest_text(markup: Markup) -> str:
    """For someone who sits down at another's practice table, and may have wanted a real game."""
    return tr(
        "This is a practice table, so these chips do not count. "
        "{command} in a channel starts a real game.",
        command=markup.command("poker open"),
    )


def displaced_text(players: Sequence[int], markup: Markup) -> str:
    return tr(
        "{names}, the practice table has closed to make way for a real game. "
        "Try {command} in another channel.",
        names=listed([markup.mention(player) for player in players]),
        command=markup.command("poker practice"),
    )


def explain_practice_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal to open or hurry a practice table. Returns None for any other."""
    practice = markup.command("poker practice")
    match refusal:
        case errors.NoThreadsHere():
            return tr(
                "Another game has this channel, and I cannot start a thread from here. "
                "Try {command} in a text channel.",
                command=practice,
            )
        case errors.ThreadsNotAllowed(names):
            # Translators: {permissions} lists Discord's, such as "Create Public Threads".
            return tr(
                "Another game has this channel, so practice needs a thread. For that I need "
                "{permissions}, which an admin can allow in the channel's settings. "
                "Until then, try {command} in another channel.",
                permissions=listed(map(tr, names)),
                command=practice,
            )
        case errors.NoThreadToSpare():
            return tr(
                "Another game has this channel, and I cannot start another thread here just yet. "
                "Try {command} in another channel, or here in a few minutes.",
                command=practice,
            )
        case errors.OthersInHand():
            return tr("Someone else has not folded, so this hand goes at its usual pace.")
        case errors.NothingToSkip():
            return tr("You can skip a hand once you are out of it, and are waiting for the next.")
    return None

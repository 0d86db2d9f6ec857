"""Words about where a practice table is, and what cannot be done at one."""

from collections.abc import Sequence

from cardroom import errors
from cardroom.language import listed
from cardroom.present.markup import Markup
from engine.errors import Refusal


def practice_thread_name(number: int) -> str:
    """It names no player, since a thread is never renamed and may pass to another."""
    return f"Practice table {number}"


def opened_text(channel: int, markup: Markup) -> str:
    """Tell a player where their new table is, and how to get a panel once they are there."""
    return (
        f"Your practice table is ready in {markup.channel(channel)}. "
        f"Tap {markup.bold('My cards')} there to see your hand."
    )


def already_open_text(channel: int, markup: Markup) -> str:
    return f"You have a practice table already, in {markup.channel(channel)}."


def shared_table_text(channel: int, markup: Markup) -> str:
    """Say why a player's table was not replaced with the game that they asked for."""
    return (
        f"Others are playing at your practice table in {markup.channel(channel)}, so it is "
        f"unchanged. {markup.command('poker leave')} there, and then you can start another."
    )


def guest_text(markup: Markup) -> str:
    """For someone who sits down at another's practice table, and may have wanted a real game."""
    return (
        "This is a practice table, so these chips do not count. "
        f"{markup.command('poker open')} in a channel starts a real game."
    )


def displaced_text(players: Sequence[int], markup: Markup) -> str:
    names = listed([markup.mention(player) for player in players])
    return (
        f"{names}, the practice table has closed to make way for a real game. "
        f"Try {markup.command('poker practice')} in another channel."
    )


def explain_practice_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal to open or hurry a practice table. Returns None for any other."""
    practice = markup.command("poker practice")
    match refusal:
        case errors.NoThreadsHere():
            return (
                "Another game has this channel, and I cannot start a thread from here. "
                f"Try {practice} in a text channel."
            )
        case errors.ThreadsNotAllowed(names):
            return (
                "Another game has this channel, so practice needs a thread. For that I need "
                f"{listed(names)}, which an admin can allow in the channel's settings. "
                f"Until then, try {practice} in another channel."
            )
        case errors.NoThreadToSpare():
            return (
                "Another game has this channel, and I cannot start another thread here just yet. "
                f"Try {practice} in another channel, or here in a few minutes."
            )
        case errors.OthersInHand():
            return "Someone else has not folded, so this hand goes at its usual pace."
        case errors.NothingToSkip():
            return "You can skip a hand once you are out of it, and are waiting for the next."
    return None

"""What an admin can do about a request that failed."""

import discord

from cardroom.language import tr
from cogs.api.errors import Code, code_of, describe_failure, is_outage
from engine.phrases import translatable

# Translators: Privacy Settings is an item in the server's menu. Name it as Discord does.
_CLOSED_DMS = translatable(
    "Allow DMs from this server, in its Privacy Settings. Cards show under the table either way."
)
_BY_CODE: dict[int, str] = {
    # Translators: View Channel is a permission. Name it as Discord does.
    Code.MISSING_ACCESS: translatable("Give me View Channel here."),
    # Translators: this time-out is Discord's, by which a moderator silences a member.
    Code.MISSING_PERMISSIONS: translatable(
        "Look for a permission that this channel denies me, or a time-out."
    ),
    Code.CANNOT_MESSAGE: _CLOSED_DMS,
    Code.NO_SHARED_SERVER: _CLOSED_DMS,
    Code.DMS_OPENED_TOO_FAST: translatable(
        "Discord says that I started DMs too fast. Try again in an hour."
    ),
    # Translators: in the check, the host is whoever runs the bot, and not a table's host.
    Code.QUARANTINED: translatable(
        "Discord has quarantined me. The host must appeal, in the Developer Portal."
    ),
    Code.THREAD_LOCKED: translatable("Unlock the thread."),
    Code.UNKNOWN_MESSAGE: translatable(
        "Something deleted my message. Have moderation bots leave mine alone."
    ),
}
# Translators: the host is whoever runs the bot.
_OUTAGE = translatable(
    "Discord did not answer properly. Try again later, and then check the host's network."
)
_UNEXPECTED = translatable("Discord refused. Please put this report in a bug report.")


def advice_for(error: BaseException) -> str:
    """What to change, and then the status and the code, for whoever reads a bug report."""
    if isinstance(error, discord.RateLimited):
        seconds = round(error.retry_after)
        return tr("Discord asks me to wait {seconds} s. Try again after that.", seconds=seconds)
    usual = _OUTAGE if is_outage(error) else _UNEXPECTED
    return f"{tr(_BY_CODE.get(code_of(error), usual))} ({describe_failure(error)})"

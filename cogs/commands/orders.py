"""Using a host's or an organiser's powers, which are logged when an admin borrows them."""

from collections.abc import Sequence

from cardroom.games.handles import TableHandle, TournamentHandle
from cardroom.store.admin_log import Change
from cogs.interactions.context import MemberContext
from engine.table.commands import Command
from engine.tournament.commands import TournamentCommand


async def order(
    ctx: MemberContext,
    game: TableHandle | TournamentHandle,
    command: Command | TournamentCommand,
    action: str,
    subject: int | None = None,
    changes: Sequence[Change] = (),
) -> None:
    """Give a game such a command. The rest is for the log, as `AdminAction` describes."""
    entry = None
    if ctx.is_admin:
        entry = ctx.cardroom.admin.overruling(game, ctx.person.id, action, subject, changes)
    await game.submit(command, ctx.person, entry)

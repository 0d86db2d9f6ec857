"""Using a host's or an organiser's powers, which are logged when an admin borrows them."""

from collections.abc import Sequence

from cardroom.games.handles import TableHandle, TournamentHandle
from cardroom.store.deeds import Change, Kind
from cogs.interactions.context import MemberContext
from engine.table.commands import Command
from engine.tournament.commands import TournamentCommand


async def order(
    ctx: MemberContext,
    game: TableHandle | TournamentHandle,
    command: Command | TournamentCommand,
    kind: Kind,
    subject: int | None = None,
    changes: Sequence[Change] = (),
) -> None:
    """Give a game such a command. The rest is for the log, where `subject` is a player."""
    entry = None
    if ctx.is_admin:
        entry = ctx.cardroom.admin.overruling(game, ctx.person.id, kind, subject, changes)
    await game.submit(command, ctx.person, entry)

"""What a server's admins can do, and the record of what they have done."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cardroom.errors import ChannelNotAllowed, RivalInTournament, SeasonIsEmpty
from cardroom.games.context import GameContext
from cardroom.games.handles import TableHandle, TournamentHandle
from cardroom.games.lobby import Lobby
from cardroom.hand_labels import label_on_show
from cardroom.people import People
from cardroom.services.languages import Languages
from cardroom.store import admin_log, ledger, players, seasons, servers
from cardroom.store.admin_log import AdminAction, Direction, LogPage, Search
from cardroom.store.database import Connection
from cardroom.store.deeds import Change, Deed, FigureChange, Kind, SeriesEnded, SettingsChange
from cardroom.store.ledger import MINT, Transfer
from cardroom.store.seasons import PastSeason
from cardroom.store.servers import ServerSettings
from engine.table.commands import Abandon, VoidHand
from engine.tournament.commands import Cancel


class AdminService:
    """Carries out admins' commands, each in one commit with its entry in the record."""

    def __init__(self, context: GameContext, lobby: Lobby, languages: Languages) -> None:
        self._context = context
        self._lobby = lobby
        self._languages = languages
        self._settings: dict[int, ServerSettings] = {}

    async def settings(self, server: int) -> ServerSettings:
        """A server's settings, which are read once and then kept."""
        if server not in self._settings:
            stored = await servers.settings(self._context.database.reader, server)
            self._settings.setdefault(server, stored)
        return self._settings[server]

    def forget_settings(self, server: int) -> None:
        """The server's data has been erased."""
        self._settings.pop(server, None)

    async def check_channel(self, server: int, *channels: int | None) -> None:
        """Refuse unless games are allowed in one of these: a channel, and a thread's parent."""
        allowed = (await self.settings(server)).channels
        if allowed and not set(allowed).intersection(channels):
            raise ChannelNotAllowed(allowed)

    async def configure(self, server: int, admin: int, **values: Any) -> None:
        """Set some of the server's settings. Those that this changes go in the record."""

        async def change(db: Connection) -> ServerSettings:
            before = await servers.settings(db, server)
            after = await servers.change_settings(db, server, **values)
            if after != before:
                deed = Deed("settings", (SettingsChange(before, after),))
                await admin_log.record(db, server, self._entry(admin, None, deed))
            return after

        self._settings[server] = await self._context.database.write(change)
        self._languages.note_server_choice(server, self._settings[server].language)

    async def adjust_chips(self, server: int, admin: int, player: int, change: int) -> None:
        """Grant chips, or remove them if `change` is negative."""
        amount = abs(change)
        kind: Kind
        if change > 0:
            transfer = Transfer(MINT, ledger.wallet(player), amount, "admin")
            kind = "give-chips"
        else:
            transfer = Transfer(ledger.wallet(player), MINT, amount, "admin")
            kind = "take-chips"

        async def adjust(db: Connection) -> None:
            held, _ = await ledger.wallet_and_total(db, server, player)
            wallet = FigureChange("wallet", held, held + change)
            entry = self._entry(admin, player, Deed(kind, (wallet,), chips=amount))
            entry_id = await admin_log.record(db, server, entry)
            await ledger.post(db, server, f"admin {entry_id}", [transfer], entry.at)

        await self._context.database.write(adjust)

    async def standing(self, player: int) -> players.Standing:
        """Whether a player is banned, and whether they are ranked."""
        return await players.standing(self._context.database.reader, player)

    async def set_banned(self, server: int, admin: int, player: int, *, banned: bool) -> None:
        """Ban or unban a player. One who is banned plays out any hand, and is then cashed out."""
        if banned:
            self._lobby.check_results_shown(server, player)
            self._check_not_rivals(server, admin, player)
        kind: Kind = "ban" if banned else "unban"
        await self._set_standing(server, admin, player, kind, banned=banned)
        if banned:
            await self._lobby.remove_banned(server, player)

    async def set_ranked(self, server: int, admin: int, player: int, *, ranked: bool) -> None:
        """Hide a player from the leaderboards and the seasons, or show them again."""
        kind: Kind = "rank" if ranked else "unrank"
        await self._set_standing(server, admin, player, kind, ranked=ranked)

    async def void_hand(self, table: TableHandle, admin: int) -> None:
        hand = label_on_show(table.id, table.view())
        deed = Deed("void-hand", channel=table.channel_id, hand=hand)
        await table.submit(VoidHand(admin), entry=self._entry(admin, None, deed))

    async def force_close(self, table: TableHandle, admin: int) -> None:
        await table.submit(Abandon(admin), entry=self.entry_about(table, admin, "close-table"))

    def overruling(
        self,
        game: TableHandle | TournamentHandle,
        by: int,
        kind: Kind,
        subject: int | None = None,
        changes: Sequence[Change] = (),
    ) -> AdminAction | None:
        """The entry for a command that someone gives as an admin, and not as the game's host."""
        if by == game.view().host:
            return None
        return self.entry_about(game, by, kind, subject, changes)

    def entry_about(
        self,
        game: TableHandle | TournamentHandle,
        admin: int,
        kind: Kind,
        subject: int | None = None,
        changes: Sequence[Change] = (),
    ) -> AdminAction:
        """The entry for something that an admin does to a game, even one of their own."""
        title = game.title if isinstance(game, TournamentHandle) else None
        return self._entry(admin, subject, Deed(kind, tuple(changes), game.channel_id, title))

    async def record_league_tournament(self, tournament: TournamentHandle) -> None:
        """Record that one has been put on. It has no title until its own first commit is over."""
        entry = self.entry_about(tournament, tournament.view().host, "league-tournament")
        record = partial(admin_log.record, server=tournament.server_id, entry=entry)
        await self._context.keep_trying(partial(self._context.database.write, record))

    async def cancel_tournament(self, tournament: TournamentHandle, command: Cancel) -> None:
        changes = [SeriesEnded()] if tournament.repeats and not command.keep_weekly else []
        entry = self.entry_about(tournament, command.by, "cancel-tournament", changes=changes)
        await tournament.submit(command, entry=entry if command.admin else None)

    async def new_season(self, server: int, admin: int) -> tuple[PastSeason, People]:
        """Start a new season. Returns the one that has ended, and its champions."""

        async def end(db: Connection) -> tuple[PastSeason, People]:
            ended = await seasons.end(db, server, self._context.clock.now())
            if ended is None:
                raise SeasonIsEmpty
            season = FigureChange("season", ended.number, ended.number + 1)
            entry = self._entry(admin, None, Deed("new-season", (season,)))
            await admin_log.record(db, server, entry)
            return ended, await players.load(db, ended.champions)

        return await self._context.database.write(end)

    async def log(
        self, server: int, search: Search, direction: Direction, than: int
    ) -> tuple[LogPage, People]:
        """A page of the record, next to the entry with the id `than`, and the people on it."""
        reader = self._context.database.slow_reader
        page = await admin_log.page(reader, server, search, direction, than)
        named: set[int | None] = {*search}
        for entry in page.entries.values():
            named |= {entry.admin, entry.subject}
        return page, await players.load_within(reader, server, filter(None, named))

    def _check_not_rivals(self, server: int, admin: int, player: int) -> None:
        """A ban blinds a player off, so an admin who is playing against them may not give one."""
        if admin == player:
            return
        entered_by_player = self._lobby.tournaments(server, player)
        for tournament in self._lobby.tournaments(server, admin):
            if tournament in entered_by_player and tournament.view().phase == "running":
                raise RivalInTournament

    def _entry(self, admin: int, subject: int | None, deed: Deed) -> AdminAction:
        return AdminAction(admin, subject, deed, int(self._context.clock.now()))

    async def _set_standing(
        self, server: int, admin: int, player: int, kind: Kind, **standing: bool
    ) -> None:
        async def update(db: Connection) -> None:
            await admin_log.record(db, server, self._entry(admin, player, Deed(kind)))
            await players.update(db, player, **standing)

        await self._context.database.write(update)

"""The people of each server: meeting them, their preferences, and forgetting them."""

from collections.abc import Callable

from cardroom.errors import StillPlaying, UnknownPlayer
from cardroom.games.context import GameContext
from cardroom.games.lobby import Lobby
from cardroom.people import Person
from cardroom.services.bank import day_of
from cardroom.store import ledger, players, servers, unshown_results
from cardroom.store.database import Connection
from cardroom.store.ledger import MINT, Transfer


async def erase_person(db: Connection, server: int, person: Person, now: float) -> None:
    """Forget a person. Their chips go to the mint, and the ledger keeps only their number."""
    wallet, total = await ledger.wallet_and_total(db, server, person.id)
    if total != wallet or await unshown_results.involves(db, server, person.id):
        raise StillPlaying(())
    transfer = Transfer(ledger.wallet(person.id), MINT, wallet, "erased")
    await ledger.post(db, server, f"erase {person.id}", [transfer], now)
    await players.erase(db, server, person.id, person.discord_id or 0)


class Members:
    """Turns Discord users into players, and keeps what is known of each."""

    def __init__(
        self, context: GameContext, lobby: Lobby, on_erased: Callable[[int, Person], None]
    ) -> None:
        """`on_erased` is given the server and the player, to drop what is in memory of them."""
        self._context = context
        self._lobby = lobby
        self._on_erased = on_erased

    async def identify(
        self, server: int, discord_id: int, name: str, username: str, locale: str = ""
    ) -> Person:
        """The player that a Discord user is. A new one is registered, with starting chips.

        Discord gives a `locale` only for the user who is asking.
        """
        database = self._context.database
        person = await players.find(database.reader, server, discord_id)
        if person is None:
            return await database.write(
                lambda db: self._register(db, server, discord_id, name, username, locale)
            )
        locale = locale or person.locale
        if (person.name, person.username, person.locale) != (name, username, locale):
            return await self.update(server, person, name=name, username=username, locale=locale)
        return person

    async def known(self, server: int, discord_id: int) -> Person:
        """The player that a Discord user is. One who is new is refused, and not registered."""
        person = await players.find(self._context.database.reader, server, discord_id)
        if person is None:
            raise UnknownPlayer
        return person

    async def update(self, server: int, person: Person, **changes: object) -> Person:
        """Change a player's name or preferences, in the database and in the running games."""
        changed = await self._context.database.write(
            lambda db: players.update(db, person.id, **changes)
        )
        self._lobby.person_changed(server, person.id, changed)
        return changed or person

    async def erase(self, server: int, person: Person) -> None:
        """Erase a player's data at their own request, unless a game still needs them."""

        async def erase(db: Connection) -> None:
            self._lobby.check_results_shown(server, person.id)
            channels = self._channels_played_in(server, person.id)
            if not (await players.standing(db, person.id)).banned:  # Or they could not cancel.
                channels += self._channels_of_upcoming(server, person.id)
            if channels:
                raise StillPlaying(tuple(dict.fromkeys(channels)))
            await erase_person(db, server, person, self._context.clock.now())

        await self._context.database.write(erase)
        self._lobby.person_changed(server, person.id, None)
        self._on_erased(server, person)
        await self._context.keep_trying(self._context.database.empty_log)

    async def has_erased(self, server: int, discord_id: int) -> bool:
        return await players.is_erased(self._context.database.reader, server, discord_id)

    async def check_not_banned(self, person: Person) -> None:
        await players.check_not_banned(self._context.database.reader, person.id)

    def _channels_played_in(self, server: int, player: int) -> list[int]:
        channels = [entered.channel_id for entered in self._lobby.tournaments(server, player)]
        for table in self._lobby.tables_of(server, player):
            if table.view().tournament is None:
                channels.append(table.channel_id)
        return channels

    def _channels_of_upcoming(self, server: int, organiser: int) -> list[int]:
        """Where they have put a tournament on. Erasing must not be a way round their limit."""
        channels = []
        for tournament in self._lobby.tournaments(server):
            view = tournament.view()
            if view.phase == "registering" and view.host == organiser:
                channels.append(tournament.channel_id)
        return channels

    async def _register(
        self, db: Connection, server: int, discord_id: int, name: str, username: str, locale: str
    ) -> Person:
        if person := await players.find(db, server, discord_id):
            return person  # Two of their commands arrived together.
        now = self._context.clock.now()
        await servers.register(db, server)
        person = await players.add(db, server, discord_id, name, username, locale)
        if before := await players.recall_erased(db, server, discord_id):
            # Erasing must not be a way to collect anything twice.
            await players.update(db, person.id, **before._asdict(), last_daily=day_of(now))
        else:
            chips = (await servers.settings(db, server)).starting_chips
            transfer = Transfer(MINT, ledger.wallet(person.id), chips, "start")
            await ledger.post(db, server, f"start {person.id}", [transfer], now)
        return person

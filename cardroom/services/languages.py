"""Who gets which language.

| Messages | First | Then | Then |
|---|---|---|---|
| Public | The server's setting | Its Discord locale | English |
| Private | The player's setting | Their Discord locale | The server's language |

Every choice is kept in memory, so that asking costs no query and cannot fail.
"""

import contextlib
from collections import defaultdict

from cardroom.errors import StorageFailed
from cardroom.games.context import GameContext
from cardroom.language import ENGLISH, FOLLOW_DISCORD, LANGUAGES, Language, language_for
from cardroom.people import Person
from cardroom.store import players, servers


class Languages:
    """The languages that servers and players have chosen, by their codes."""

    def __init__(self, context: GameContext) -> None:
        self._database = context.database
        self._server_choices: dict[int, str] = {}
        self._server_locales: dict[int, str] = {}
        """Games resume before Discord has described their servers, so these are stored too."""
        self._user_choices: defaultdict[int, dict[int, str]] = defaultdict(dict)
        """By Discord id, and then by server."""

    async def load(self) -> None:
        for server, code, locale in await servers.languages(self._database.reader):
            self._server_choices[server] = code
            self._server_locales[server] = locale
        for server, discord_id, code in await players.chosen_languages(self._database.reader):
            self._user_choices[discord_id][server] = code

    def of_server(self, server: int, locale: str | None = None) -> Language:
        """That of a server's public messages. Without a `locale`, the last one noted is taken."""
        chosen = LANGUAGES.get(self._server_choices.get(server, FOLLOW_DISCORD))
        return chosen or language_for(locale or self._locale_of(server)) or ENGLISH

    def of_player(self, server: int, person: Person) -> Language:
        """That of a private message which answers no interaction, such as a panel or a DM."""
        own = self.of_user(server, person.discord_id or 0, person.locale)
        return own or self.of_server(server)

    def of_user(self, server: int | None, discord_id: int, locale: str) -> Language | None:
        """The language that someone asks for, by their setting or their locale, if it is spoken."""
        return LANGUAGES.get(self.chosen_by(server, discord_id)) or language_for(locale)

    def chosen_by(self, server: int | None, discord_id: int) -> str:
        """Someone's setting. Outside any server it counts only if they have no other."""
        choices = self._user_choices.get(discord_id, {})
        if server is not None:
            return choices.get(server, FOLLOW_DISCORD)
        codes = set(choices.values())
        return codes.pop() if len(codes) == 1 else FOLLOW_DISCORD

    async def choose(self, server: int, person: Person, code: str) -> None:
        """Change a player's setting."""
        stored = await self._database.write(lambda db: players.update(db, person.id, language=code))
        if code != FOLLOW_DISCORD and stored and stored.discord_id:
            self._user_choices[stored.discord_id][server] = code
        else:
            self.forget_player(server, person)

    def note_server_choice(self, server: int, code: str) -> None:
        """A server's settings have been stored, with this language."""
        self._server_choices[server] = code

    async def note_server_locale(self, server: int, locale: str) -> bool:
        """Keep the Discord locale of a server that has players. Returns whether it has changed."""
        if locale == self._locale_of(server):
            return False
        self._server_locales[server] = locale
        with contextlib.suppress(StorageFailed):  # It is noted again after the next start.
            await self._database.write(lambda db: servers.set_locale(db, server, locale))
        return True

    def forget_player(self, server: int, person: Person) -> None:
        self._forget_choice(server, person.discord_id or 0)

    def forget_server(self, server: int) -> None:
        self._server_choices.pop(server, None)
        self._server_locales.pop(server, None)
        for discord_id in list(self._user_choices):
            self._forget_choice(server, discord_id)

    def _locale_of(self, server: int) -> str:
        return self._server_locales.get(server, ENGLISH.code)

    def _forget_choice(self, server: int, discord_id: int) -> None:
        self._user_choices[discord_id].pop(server, None)
        if not self._user_choices[discord_id]:
            del self._user_choices[discord_id]

"""Every slash command, and the handlers of the controls that go with it. One cog to a subject.

A handler reads its options, makes one request of the card room, and answers. It holds no rule of
poker and no SQL, and refuses by raising. `cogs.interactions.router` has the decorators.

`seating`, `hosting` and `tournament_requests` hold what both a command and a button do, and
`orders` logs it if an admin does it to another's game. `server_settings` and `oversight` do the
longer jobs of `admin`.

`COGS` in `bot.main` lists the cogs to load.
"""

"""The card room: it runs the engine's games and keeps the chips, for any front end.

The engine is pure, so something has to give it the time, shuffle for it, store what it returns and
tell the players. That is this package. It knows nothing of Discord: the bot and the terminal table
are both front ends to it, and each holds one `Cardroom`.

- `games` runs the games. A command goes in through a handle, and a view comes out.
- `services` is what members and admins do around the games: chips, tournaments, history, settings.
- `store` holds all of the SQL.
- `present` turns views into words and pictures.
- `language` puts those words into the reader's language, and knows what the reader may type.
- `runtime` is time, background work and worker processes.

A request that cannot be met raises a typed `Refusal`, and has then changed nothing.
"""

"""Keeping Discord's messages true to the games.

`Publishers` is the card room's front end. It keeps one publisher for each table and one for each
tournament, and tells it whenever its game has changed.

A publisher is never told what to send. It is woken, looks at the committed state, and sends
whatever differs from what it last sent. So changes that come quickly share one request, and a
failure or a restart is mended by simply waking it again. It makes one such update at a time.

An update is usually made in the publisher's own task. But a handler whose command made the change
asks to make it instead, through `answer_with_table`, so that one request both answers the tap and
shows the table. The handler's task does the sending, and no publisher keeps its `Reply`.

A task inherits the language of whoever started it, who may be any player. So each part words a
message inside `speaking_to_server` or `speaking_to_player`, and never relies on its caller.

A game's clock runs only while its players can play. So a table's publisher also tells the card room
when a decision is on show and when it no longer is. `gateway_probe` proves that taps can arrive.
"""

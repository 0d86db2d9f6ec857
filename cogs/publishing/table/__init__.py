"""Everything that is sent for one table.

`publisher` puts the parts together, and decides when the table counts as shown. Each part looks
after one kind of message, and is told only that something has changed:

- `message`: the public table, with its picture and buttons. `placement` says when it moves down,
  and `abandonment` closes a table that cannot be shown.
- `panels`: each player's private `panel`, under the table.
- `asides`: other private answers, which go at the player's next tap.
- `hole_cards`: each player's cards, by DM.
- `turn_ping`: the nudge for a player who is slow to act.
- `slow_pings`: in its place at a slow table, the call to each turn and the reminder before its end.
- `notices`: the offer of a seat, and other calls to a player that go once they are untrue.
- `cleanup`: the table's earlier messages.
"""

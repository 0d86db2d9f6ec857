"""All of the SQL: one SQLite file holds every server's chips, games and records.

While the bot runs, `database` owns the connections. Most modules here are plain functions that take
one as `db`, and never commit: a caller that writes passes its work to `Database.write`, where all
of it is kept or none.

- `ledger` moves the chips, `games` keeps the snapshots, and `hands` the finished hands.
- `players` and `servers` say who and where, and `server_erasure` removes a server.
- `standings`, `statistics` and `seasons` add up results, but for those in `unshown_results`.
  `strikes` takes them out again, and `leaderboards` ranks them.
- `tournaments` numbers the tournaments and keeps their places, which `past_tournaments` looks up.
- `pair_totals` and `pairs` say who has won from whom.
- `admin_log` records what admins have done, as `deeds`.
- `dm_pace` and `practice_threads` are what a front end must remember across a restart.

`database_file`, `database_identity`, `backups`, `restoring` and `audit` work on the whole file.
They block, and need no running bot. A file that cannot be used raises `UnusableDatabase`, with a
sentence for the host.

Every row but that of `identity` belongs to one server. Only `players` says who a player is, so
erasing a person leaves the ledger whole. The schema changes only by a new numbered file in
`migrations`, and one that has been released is never edited.
"""

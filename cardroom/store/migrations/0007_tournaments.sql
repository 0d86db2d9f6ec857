-- What each tournament is called, and once its result has been shown, how it went.
CREATE TABLE tournaments (
    game_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    channel_id INTEGER NOT NULL,
    name TEXT NOT NULL,  -- The organiser's own text.
    series TEXT NOT NULL,  -- The name without its case or spacing. Each has its own numbers.
    number INTEGER NOT NULL,
    ending TEXT,  -- 'cancelled' if it has no places, which frees its number.
    ended_at INTEGER,  -- NULL until its places may be shown.
    players INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX tournaments_by_title ON tournaments (server_id, series, number)
WHERE ending IS NOT 'cancelled';
CREATE INDEX tournaments_by_end ON tournaments (server_id, ended_at, game_id, channel_id);

-- The number that a series counts on from.
CREATE TABLE tournament_series (
    server_id INTEGER NOT NULL REFERENCES servers,
    series TEXT NOT NULL,
    last_number INTEGER NOT NULL,
    PRIMARY KEY (server_id, series)
) WITHOUT ROWID;

-- A tournament's places as its recap gave them. Unlike `results`, it has those of one that was not
-- played out, and keeps the line of a player who has been erased.
CREATE TABLE finishes (
    server_id INTEGER NOT NULL REFERENCES servers,
    game_id INTEGER NOT NULL,
    line INTEGER NOT NULL,  -- From 1, best first.
    player_id INTEGER NOT NULL,  -- 0 once erased.
    place INTEGER NOT NULL,
    cost INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    bounties INTEGER NOT NULL,
    knockouts INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (server_id, game_id, line)
) WITHOUT ROWID;
CREATE INDEX finishes_by_player ON finishes (server_id, player_id);

-- The names of those that have ended were not kept. Those still on are numbered as they resume.
INSERT INTO tournaments
SELECT game_id, server_id,
    coalesce((SELECT channel_id FROM tables WHERE game_id = results.game_id AND number = 0), 0),
    '', 'tournament',
    row_number() OVER (PARTITION BY server_id ORDER BY ended_at, game_id),
    'won', ended_at, field
FROM results GROUP BY game_id;

INSERT INTO tournament_series
SELECT server_id, series, max(number) FROM tournaments GROUP BY server_id;

INSERT INTO finishes
SELECT server_id, game_id, row_number() OVER (PARTITION BY game_id ORDER BY place, player_id),
    player_id, place, cost, prize, bounties, knockouts, points
FROM results;

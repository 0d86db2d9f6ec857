-- Text that a user wrote is kept apart from an entry's own words, so that it is never read as markup.
ALTER TABLE admin_actions ADD COLUMN tournament TEXT NOT NULL DEFAULT '';
ALTER TABLE admin_actions ADD COLUMN changes TEXT NOT NULL DEFAULT '[]';  -- A JSON list.
CREATE INDEX admin_actions_by_admin ON admin_actions (server_id, admin_id, id);
CREATE INDEX admin_actions_by_subject ON admin_actions (server_id, subject_id, id);

-- What has passed between two players, added up from the ledger. A pair has a row for each of them.
CREATE TABLE pairs (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    won REAL NOT NULL,  -- A loss to several winners is shared out, so these are not whole.
    lost REAL NOT NULL,
    biggest_loss REAL NOT NULL,
    hands INTEGER NOT NULL,  -- In which chips went from either to the other.
    tournaments INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, opponent_id)
) WITHOUT ROWID;

-- How many of each game's steps are in `pairs`. A game with no row has none there.
CREATE TABLE paired_games (
    server_id INTEGER NOT NULL REFERENCES servers,
    game_id INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    PRIMARY KEY (server_id, game_id)
) WITHOUT ROWID;

-- The step of its game that paid the hand. Where that is not known, the whole game waits.
ALTER TABLE unshown_hands ADD COLUMN step INTEGER NOT NULL DEFAULT 0;

-- What each tournament added to each entrant's `winnings`, so that a strike can take it out again.
CREATE TABLE tournament_winnings (
    server_id INTEGER NOT NULL REFERENCES servers,
    game_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    net INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (server_id, game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX tournament_winnings_by_player ON tournament_winnings (server_id, player_id);

INSERT INTO tournament_winnings
SELECT server_id, game_id, player_id, prize + bounties - cost, place = 1, ended_at FROM results;

-- The strikes that stand. Each is of one player or of one tournament.
CREATE TABLE strikes (
    server_id INTEGER NOT NULL REFERENCES servers,
    id INTEGER NOT NULL,  -- That of its entry in `admin_actions`.
    player_id INTEGER,
    game_id INTEGER,
    PRIMARY KEY (server_id, id),
    CHECK ((player_id IS NULL) <> (game_id IS NULL))
) WITHOUT ROWID;

-- Each tournament result that a strike covers. One that is here, once or more, does not count.
CREATE TABLE struck_results (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    strike_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, game_id, strike_id)
) WITHOUT ROWID;

-- What a player's strike took out of `winnings`, besides those results.
CREATE TABLE struck_winnings (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL,
    strike_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    net INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    big_blinds REAL NOT NULL,
    biggest_pot INTEGER NOT NULL,
    tournament_wins INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, strike_id, period)
) WITHOUT ROWID;

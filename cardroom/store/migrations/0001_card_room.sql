-- Times are seconds since 1970. Every row belongs to one server.

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    secret BLOB NOT NULL DEFAULT (randomblob(32)),  -- Keys the hashes in `erased`.
    left_at REAL
);

-- The only table that says who a player is.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers,
    discord_id INTEGER,  -- NULL once erased.
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    ping TEXT NOT NULL DEFAULT 'halfway',
    dms TEXT NOT NULL DEFAULT 'on',
    dm_channel_id INTEGER,
    banned INTEGER NOT NULL DEFAULT 0,
    ranked INTEGER NOT NULL DEFAULT 1,
    last_daily TEXT,
    chips INTEGER NOT NULL DEFAULT 0,  -- The sum of their accounts, kept by a trigger.
    UNIQUE (server_id, discord_id)
);
CREATE INDEX players_by_chips ON players (server_id, ranked, chips);

CREATE TABLE erased (
    server_id INTEGER NOT NULL REFERENCES servers,
    digest BLOB NOT NULL,
    banned INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    PRIMARY KEY (server_id, digest)
) WITHOUT ROWID;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers,
    steps INTEGER NOT NULL,
    fault TEXT,  -- Why it was stopped. Its snapshot is then kept, to be looked at.
    snapshot BLOB  -- NULL once its end has been shown.
);
CREATE INDEX games_to_resume ON games (id) WHERE snapshot IS NOT NULL AND fault IS NULL;

-- Where each table of a game is played, and what the front end has posted for it.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers,
    game_id INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- 0 is a tournament's own card.
    channel_id INTEGER NOT NULL,
    display BLOB,
    UNIQUE (game_id, number)
);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL,
    player_id INTEGER NOT NULL,  -- 0 where it belongs to nobody.
    game_id INTEGER NOT NULL,  -- 0 outside a game.
    balance INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server_id, game_id, kind, player_id),
    UNIQUE (server_id, id),
    CONSTRAINT overdrawn CHECK (balance >= 0 OR kind = 'mint')
);

CREATE TABLE transfers (
    server_id INTEGER NOT NULL,
    cause TEXT NOT NULL,  -- Posting the same cause again does nothing.
    line INTEGER NOT NULL,
    source INTEGER NOT NULL,
    target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (server_id, cause, line),
    FOREIGN KEY (server_id, source) REFERENCES accounts (server_id, id),
    FOREIGN KEY (server_id, target) REFERENCES accounts (server_id, id)
) WITHOUT ROWID;

CREATE TRIGGER transfers_move_chips AFTER INSERT ON transfers BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
END;

CREATE TRIGGER transfers_never_change BEFORE UPDATE ON transfers BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER transfers_last_as_long_as_the_server BEFORE DELETE ON transfers
WHEN (SELECT left_at FROM servers WHERE id = OLD.server_id) IS NULL BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER accounts_add_up AFTER UPDATE OF balance ON accounts WHEN NEW.player_id BEGIN
    UPDATE players SET chips = chips + NEW.balance - OLD.balance WHERE id = NEW.player_id;
END;

CREATE TABLE winnings (
    server_id INTEGER NOT NULL REFERENCES servers,
    period TEXT NOT NULL,  -- 'all', '2027-01' or '2027-W01', in UTC.
    player_id INTEGER NOT NULL,
    net INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    big_blinds REAL NOT NULL,
    biggest_pot INTEGER NOT NULL,
    tournament_wins INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, period, player_id)
) WITHOUT ROWID;

-- Running totals over a player's cash hands, as engine/stats defines them.
CREATE TABLE statistics (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    big_blinds REAL NOT NULL,
    biggest_pot INTEGER NOT NULL,
    chances_to_enter INTEGER NOT NULL,
    entered INTEGER NOT NULL,
    raised_first_round INTEGER NOT NULL,
    chances_to_three_bet INTEGER NOT NULL,
    three_bets INTEGER NOT NULL,
    later_moves INTEGER NOT NULL,
    later_wagers INTEGER NOT NULL,
    saw_second_round INTEGER NOT NULL,
    showdowns INTEGER NOT NULL,
    showdowns_won INTEGER NOT NULL,
    luck REAL NOT NULL DEFAULT 0,
    stride INTEGER NOT NULL DEFAULT 1,  -- The hands from one point of their graph to the next.
    best_high BLOB NOT NULL,  -- These are empty until such a hand is shown.
    best_wild BLOB NOT NULL,
    best_short_deck BLOB NOT NULL,
    best_short_deck_wild BLOB NOT NULL,
    best_low BLOB NOT NULL,
    best_deuce_to_seven BLOB NOT NULL,
    best_badugi BLOB NOT NULL,
    PRIMARY KEY (server_id, player_id)
) WITHOUT ROWID;

-- A player's earlier totals, evenly spaced. At 256 points, every other one is dropped.
CREATE TABLE graph_points (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    luck REAL NOT NULL,
    PRIMARY KEY (server_id, player_id, hands)
) WITHOUT ROWID;

CREATE TRIGGER graphs_grow AFTER UPDATE OF hands ON statistics
WHEN OLD.hands % OLD.stride = 0 BEGIN
    INSERT INTO graph_points VALUES (OLD.server_id, OLD.player_id, OLD.hands, OLD.net, OLD.luck);
END;

CREATE TRIGGER graphs_thin_out AFTER UPDATE OF hands ON statistics
WHEN OLD.hands = 256 * OLD.stride BEGIN
    UPDATE statistics SET stride = 2 * stride
    WHERE server_id = OLD.server_id AND player_id = OLD.player_id;
    DELETE FROM graph_points
    WHERE server_id = OLD.server_id AND player_id = OLD.player_id AND hands % (2 * OLD.stride);
END;

-- Each player's part in an all-in, until its luck has been worked out.
CREATE TABLE all_ins (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,  -- Among that player's hands.
    position INTEGER NOT NULL,
    record BLOB NOT NULL,
    luck REAL,  -- Setting it moves it to the totals.
    UNIQUE (server_id, player_id, hand)
);

CREATE TRIGGER all_ins_settle AFTER UPDATE OF luck ON all_ins BEGIN
    UPDATE statistics SET luck = luck + NEW.luck
    WHERE server_id = NEW.server_id AND player_id = NEW.player_id;
    UPDATE graph_points SET luck = luck + NEW.luck
    WHERE server_id = NEW.server_id AND player_id = NEW.player_id AND hands >= NEW.hand;
    DELETE FROM all_ins WHERE rowid = NEW.rowid;
END;

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    record BLOB NOT NULL,  -- As engine/history/packing.py writes it.
    UNIQUE (server_id, table_id, number)
);

-- Who was dealt into each hand.
CREATE TABLE hand_players (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL,
    hand_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, hand_id)
) WITHOUT ROWID;

-- Each player's finish in each tournament that was won, or ended in a deal.
CREATE TABLE results (
    server_id INTEGER NOT NULL REFERENCES servers,
    player_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    field INTEGER NOT NULL,
    place INTEGER NOT NULL,
    cost INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    bounties INTEGER NOT NULL,
    knockouts INTEGER NOT NULL,
    points INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, game_id)
) WITHOUT ROWID;
CREATE INDEX results_by_season ON results (server_id, season, player_id, points, place);

-- The seasons that have ended. A server's present season is the one after its last.
CREATE TABLE seasons (
    server_id INTEGER NOT NULL REFERENCES servers,
    number INTEGER NOT NULL,
    champions TEXT NOT NULL,  -- A JSON list of players' ids.
    points INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) WITHOUT ROWID;

CREATE TABLE admin_actions (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    admin_id INTEGER NOT NULL,
    subject_id INTEGER,
    action TEXT NOT NULL,
    at INTEGER NOT NULL
);
CREATE INDEX admin_actions_by_server ON admin_actions (server_id, id);

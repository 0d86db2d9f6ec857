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
    number INTEGER NOT NULL,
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
    PRIMARY KEY (server_id, period, player_id)
) WITHOUT ROWID;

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

CREATE TABLE admin_actions (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    admin_id INTEGER NOT NULL,
    subject_id INTEGER,
    action TEXT NOT NULL,
    at INTEGER NOT NULL
);
CREATE INDEX admin_actions_by_server ON admin_actions (server_id, id);

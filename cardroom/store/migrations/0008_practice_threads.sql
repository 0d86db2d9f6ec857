-- The threads that the bot has started for practice, to be used again.
CREATE TABLE practice_threads (
    server_id INTEGER NOT NULL REFERENCES servers,
    thread_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- The one in its name.
    player_id INTEGER NOT NULL,  -- Who was last given it.
    PRIMARY KEY (server_id, thread_id)
) WITHOUT ROWID;

-- A hand's serial is its place among all of its server's hands, and is the number that people see.
ALTER TABLE hands ADD COLUMN serial INTEGER;
CREATE UNIQUE INDEX hands_by_serial ON hands (server_id, serial) WHERE serial IS NOT NULL;

-- The serials of the hands that were stored without one, in the order that they ended. They are
-- kept apart, since to put them in `hands` would rewrite every record.
CREATE TABLE earlier_hands (
    hand_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    serial INTEGER NOT NULL
);
INSERT INTO earlier_hands
SELECT id, server_id, row_number() OVER (PARTITION BY server_id ORDER BY id) FROM hands;
CREATE UNIQUE INDEX earlier_hands_by_serial ON earlier_hands (server_id, serial);

-- The highest that has been dealt, whether or not that hand was finished.
ALTER TABLE servers ADD COLUMN last_serial INTEGER NOT NULL DEFAULT 0;
UPDATE servers
SET last_serial = (SELECT coalesce(max(serial), 0) FROM earlier_hands WHERE server_id = servers.id);

-- A game saves the serial that it deals with its snapshot, so that a deal is still one statement.
ALTER TABLE games ADD COLUMN last_serial INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER deals_use_up_serials AFTER UPDATE OF last_serial ON games
WHEN NEW.last_serial > OLD.last_serial BEGIN
    UPDATE servers SET last_serial = max(last_serial, NEW.last_serial) WHERE id = NEW.server_id;
END;

-- How many players qualify for the leaderboard of big blinds per 100, in each band of 256 scores.
-- With these a rank or a page is found from within one band, however long the board has grown.
CREATE TABLE win_rate_bands (
    server_id INTEGER NOT NULL REFERENCES servers,
    period TEXT NOT NULL,
    band INTEGER NOT NULL,  -- The score in `winnings_by_win_rate`, shifted right by 8 bits.
    players INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, band)
) WITHOUT ROWID;

INSERT INTO win_rate_bands
SELECT server_id, period, CAST(round(1000 * big_blinds / hands) AS INTEGER) >> 8, count(*)
FROM winnings WHERE hands >= 100 GROUP BY 1, 2, 3;

CREATE TRIGGER win_rates_arrive AFTER INSERT ON winnings WHEN NEW.hands >= 100 BEGIN
    INSERT INTO win_rate_bands
    VALUES (NEW.server_id, NEW.period, CAST(round(1000 * NEW.big_blinds / NEW.hands) AS INTEGER) >> 8, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER win_rates_leave AFTER DELETE ON winnings WHEN OLD.hands >= 100 BEGIN
    UPDATE win_rate_bands SET players = players - 1
    WHERE server_id = OLD.server_id AND period = OLD.period
        AND band = CAST(round(1000 * OLD.big_blinds / OLD.hands) AS INTEGER) >> 8;
END;

-- Most hands leave a player in the same band, and then write nothing here.
CREATE TRIGGER win_rates_move AFTER UPDATE OF hands, big_blinds ON winnings
WHEN iif(OLD.hands >= 100, CAST(round(1000 * OLD.big_blinds / OLD.hands) AS INTEGER) >> 8, NULL)
    IS NOT iif(NEW.hands >= 100, CAST(round(1000 * NEW.big_blinds / NEW.hands) AS INTEGER) >> 8, NULL)
BEGIN
    UPDATE win_rate_bands SET players = players - 1
    WHERE server_id = OLD.server_id AND period = OLD.period AND OLD.hands >= 100
        AND band = CAST(round(1000 * OLD.big_blinds / OLD.hands) AS INTEGER) >> 8;
    INSERT INTO win_rate_bands
    SELECT NEW.server_id, NEW.period,
        CAST(round(1000 * NEW.big_blinds / NEW.hands) AS INTEGER) >> 8, 1
    WHERE NEW.hands >= 100 ON CONFLICT DO UPDATE SET players = players + 1;
END;

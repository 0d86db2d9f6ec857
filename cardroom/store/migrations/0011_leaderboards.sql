-- Only some players qualify for these two leaderboards, and ever more as hands are played. SQLite
-- uses each index only for a query that has the same expressions, as those in standings.py do.
CREATE INDEX winnings_by_win_rate ON winnings (
    server_id, period, CAST(round(1000 * big_blinds / hands) AS INTEGER) DESC, player_id,
    big_blinds, hands  -- So that a page is read without the table.
) WHERE hands >= 100;

CREATE INDEX winnings_by_tournament_wins ON winnings (server_id, period, tournament_wins DESC)
WHERE tournament_wins;

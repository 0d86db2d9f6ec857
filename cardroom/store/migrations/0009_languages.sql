-- Each `locale` is the last that Discord gave, for messages that answer no interaction.
ALTER TABLE servers ADD COLUMN locale TEXT NOT NULL DEFAULT 'en-US';
ALTER TABLE players ADD COLUMN locale TEXT NOT NULL DEFAULT '';

-- The one that a player chose. With 'auto' they follow Discord.
ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT 'auto';
CREATE INDEX players_with_a_language ON players (language) WHERE language != 'auto';

-- A server that has been played in stays in English until an admin says otherwise.
UPDATE servers SET settings = json_set(settings, '$.language', 'en-US');

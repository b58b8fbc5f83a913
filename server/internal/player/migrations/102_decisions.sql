-- Rises with each decision about a player: a card, a device, a ban and so on. Of two copies of a
-- house, the one with the higher number knows better. An older copy gets a lower number here.
ALTER TABLE players ADD COLUMN decided BIGINT NOT NULL DEFAULT 0;
UPDATE players SET decided = (SELECT age FROM house) + 1;

-- The hashes of the ids of those who have deleted their data, so that no restore brings them back.
CREATE TABLE deleted_players (
    id_hash TEXT PRIMARY KEY,
    age     BIGINT NOT NULL
);

-- A token is in one place. Once it is in devices, its player's token_hash holds their id, which is no hash.
UPDATE players SET token_hash = id WHERE token_hash IN (SELECT token_hash FROM devices);
DELETE FROM devices WHERE player NOT IN (SELECT id FROM players);

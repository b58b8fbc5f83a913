-- A house from before ids takes the random end of its first player's, so that its old backups come
-- by the same one. Naming a second column makes SQLite read the rows in the order of their making.
ALTER TABLE house ADD COLUMN house_id TEXT NOT NULL DEFAULT '';
UPDATE house SET house_id = coalesce((SELECT substr(players.id || name, 25, 12) FROM players LIMIT 1), '');

-- Random, and new at each restore.
ALTER TABLE house ADD COLUMN restored TEXT NOT NULL DEFAULT '';

-- Empty for an open house.
ALTER TABLE house ADD COLUMN key_hash TEXT NOT NULL DEFAULT '';

-- The last date that was believed, less the house's age then, in Unix milliseconds. 0 if there is none.
ALTER TABLE house ADD COLUMN clock_base BIGINT NOT NULL DEFAULT 0;

-- The last moment that counted on the tournament's clocks, by the database's clock, in Unix milliseconds.
ALTER TABLE tournaments ADD COLUMN ticked BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET ticked = changed;

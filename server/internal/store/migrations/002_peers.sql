-- What features share. Database 1 had one file for all, so their first tables are in that.

-- A node takes only a table whose format it knows, and signs in checked_owner that it looked. The
-- first release does not look, and would drop the fields that it does not know: the CHECK stops it.
ALTER TABLE tables ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN checked_owner TEXT NOT NULL DEFAULT '' CHECK (format = 1 OR owner IS NULL OR owner = checked_owner);
-- Why the house made the table, if it did.
ALTER TABLE tables ADD COLUMN purpose TEXT;
CREATE UNIQUE INDEX tables_purpose ON tables (purpose) WHERE purpose IS NOT NULL;

ALTER TABLE players ADD COLUMN regular BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN staff BIGINT NOT NULL DEFAULT 0;

-- Deleted players whose traces the features may not all have removed yet.
CREATE TABLE forgotten (
    player TEXT PRIMARY KEY,
    age    BIGINT NOT NULL
);

CREATE TABLE outcomes (
    id   TEXT PRIMARY KEY,
    age  BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX outcomes_age ON outcomes (age);

CREATE TABLE outcome_readers (name TEXT PRIMARY KEY);

-- A row for each reader that has yet to read an outcome. A cursor would skip rows on Postgres,
-- where they do not commit in order.
CREATE TABLE unread_outcomes (
    outcome  TEXT NOT NULL,
    reader   TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (outcome, reader)
);

-- What one node asks of a player's sockets on the others.
CREATE TABLE bulletins (
    id     TEXT PRIMARY KEY,
    posted BIGINT NOT NULL,
    body   TEXT NOT NULL
);
CREATE INDEX bulletins_posted ON bulletins (posted);

-- One schema serves SQLite and Postgres, so it keeps to TEXT and BIGINT.
-- Columns named age or expires count the minutes that the house has run, which no clock can move.

-- +goose Up
CREATE TABLE house (
    id       BIGINT PRIMARY KEY,
    age      BIGINT NOT NULL,
    -- Rises when the settings or the bans change, so that every node notices.
    revision BIGINT NOT NULL,
    settings TEXT NOT NULL
);
INSERT INTO house VALUES (1, 0, 0, '{}');

CREATE TABLE nodes (
    id          TEXT PRIMARY KEY,
    address     TEXT NOT NULL,
    secret      TEXT NOT NULL,
    lease_until BIGINT NOT NULL
);

CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    banned     BIGINT NOT NULL,
    age        BIGINT NOT NULL
);
CREATE INDEX players_banned ON players (banned) WHERE banned = 1;
CREATE INDEX players_age ON players (age);

-- A closed table keeps its row, with no state, so that its code is never used again.
CREATE TABLE tables (
    code     TEXT PRIMARY KEY,
    epoch    BIGINT NOT NULL,
    owner    TEXT,
    state    TEXT,
    listing  TEXT,
    listed   BIGINT NOT NULL,
    standing BIGINT NOT NULL,
    quick    TEXT,
    expires  BIGINT
);
CREATE INDEX tables_listed ON tables (listed, expires) WHERE listed > 0;
CREATE UNIQUE INDEX tables_quick ON tables (quick) WHERE quick IS NOT NULL;
CREATE INDEX tables_owner ON tables (owner) WHERE owner IS NOT NULL;
CREATE INDEX tables_expires ON tables (expires) WHERE expires IS NOT NULL;

CREATE TABLE members (
    code   TEXT NOT NULL,
    player TEXT NOT NULL,
    seated BIGINT NOT NULL,
    PRIMARY KEY (code, player)
);
CREATE INDEX members_player ON members (player);

-- The moves of each table's latest hand. Earlier ones live in their records.
CREATE TABLE moves (
    code   TEXT NOT NULL,
    seq    BIGINT NOT NULL,
    move   TEXT NOT NULL,
    by_bot BIGINT NOT NULL,
    PRIMARY KEY (code, seq)
);

CREATE TABLE hands (
    replay TEXT PRIMARY KEY,
    code   TEXT NOT NULL,
    number BIGINT NOT NULL,
    age    BIGINT NOT NULL,
    notes  TEXT NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (code, number)
);
CREATE INDEX hands_age ON hands (age);

CREATE TABLE results (
    replay   TEXT NOT NULL,
    seat     BIGINT NOT NULL,
    player   TEXT NOT NULL,
    game     TEXT NOT NULL,
    rules    TEXT NOT NULL,
    outcome  TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (replay, seat)
);
CREATE INDEX results_player ON results (player, ended_at);

CREATE TABLE streaks (
    player    TEXT NOT NULL,
    level     TEXT NOT NULL,
    wins      BIGINT NOT NULL,
    best      BIGINT NOT NULL,
    -- The replay id of the unfinished hand that counts, if there is one.
    open_hand TEXT,
    PRIMARY KEY (player, level)
);

CREATE TABLE blocks (
    player  TEXT NOT NULL,
    blocked TEXT NOT NULL,
    PRIMARY KEY (player, blocked)
);
CREATE INDEX blocks_blocked ON blocks (blocked);

CREATE TABLE hiders (player TEXT PRIMARY KEY);

-- A caller has one call out to each player. called_at is in Unix milliseconds.
CREATE TABLE calls (
    player    TEXT NOT NULL,
    caller    TEXT NOT NULL,
    code      TEXT NOT NULL,
    partner   BIGINT NOT NULL,
    called_at BIGINT NOT NULL,
    PRIMARY KEY (player, caller)
);
CREATE INDEX calls_caller ON calls (caller);

-- Who has a socket on which of several nodes. A node's rows count while it renews its roll.
CREATE TABLE rolls (
    roll        TEXT PRIMARY KEY,
    valid_until BIGINT NOT NULL
);
CREATE TABLE presence (
    player TEXT NOT NULL,
    roll   TEXT NOT NULL,
    PRIMARY KEY (player, roll)
);

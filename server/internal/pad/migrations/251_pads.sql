-- An expired pad keeps its row, with no state, so that its code is never used again.
CREATE TABLE pads (
    code    TEXT PRIMARY KEY,
    seq     BIGINT NOT NULL,
    purpose TEXT,
    state   TEXT,
    -- Until when the wall shows it, in Unix milliseconds.
    shown_until BIGINT,
    expires     BIGINT
);
CREATE UNIQUE INDEX pads_purpose ON pads (purpose) WHERE purpose IS NOT NULL;
CREATE INDEX pads_shown ON pads (shown_until) WHERE shown_until IS NOT NULL;
CREATE INDEX pads_expires ON pads (expires) WHERE expires IS NOT NULL;

-- A pad's keeper, and the players in its seats.
CREATE TABLE pad_members (
    player  TEXT NOT NULL,
    code    TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (code, player)
);
CREATE INDEX pad_members_player ON pad_members (player, made_at);

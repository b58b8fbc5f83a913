-- The scorebook knows a player by number. Forgetting them empties this one cell, so the matches
-- and ratings of those whom they met stay as they were.
CREATE TABLE scorebook_people (
    person BIGINT PRIMARY KEY,
    player TEXT UNIQUE
);

-- Every result, numbered in the order in which ratings take them. All the rest follows from this.
CREATE TABLE scorebook_matches (
    match_id   BIGINT PRIMARY KEY,
    origin     TEXT NOT NULL UNIQUE,
    table_code TEXT,
    body       TEXT NOT NULL
);
CREATE INDEX scorebook_matches_table ON scorebook_matches (table_code, match_id);

CREATE TABLE scorebook_seats (
    person   BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    PRIMARY KEY (person, match_id)
);

-- A rule set is written game/rules. The month is empty for all time.
CREATE TABLE scorebook_standings (
    person   BIGINT NOT NULL,
    rule_set TEXT NOT NULL,
    month    TEXT NOT NULL,
    played   BIGINT NOT NULL,
    won      BIGINT NOT NULL,
    PRIMARY KEY (person, month, rule_set)
);
CREATE INDEX scorebook_standings_order ON scorebook_standings (rule_set, month, won DESC, played, person);

CREATE TABLE scorebook_months (
    month    TEXT NOT NULL,
    rule_set TEXT NOT NULL,
    played   BIGINT NOT NULL,
    PRIMARY KEY (month, rule_set)
);

CREATE TABLE scorebook_pairs (
    person         BIGINT NOT NULL,
    other          BIGINT NOT NULL,
    against_played BIGINT NOT NULL,
    against_won    BIGINT NOT NULL,
    against_lost   BIGINT NOT NULL,
    beside_played  BIGINT NOT NULL,
    beside_won     BIGINT NOT NULL,
    beside_lost    BIGINT NOT NULL,
    PRIMARY KEY (person, other)
);

-- A regular's rating after each rated match, and whom it was against.
CREATE TABLE scorebook_ratings (
    person   BIGINT NOT NULL,
    rule_set TEXT NOT NULL,
    match_id BIGINT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (person, rule_set, match_id)
);

-- The matches whose ratings a correction has yet to reach.
CREATE TABLE scorebook_rerate (match_id BIGINT PRIMARY KEY);

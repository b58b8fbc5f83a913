-- Columns named …_at are in Unix milliseconds. A report is deleted once it is settled.
CREATE TABLE reports (
    report   TEXT PRIMARY KEY,
    reporter TEXT NOT NULL,
    about    TEXT NOT NULL,
    code     TEXT NOT NULL,
    reason   TEXT NOT NULL,
    made_at  BIGINT NOT NULL,
    age      BIGINT NOT NULL
);
CREATE INDEX reports_reporter ON reports (reporter);
CREATE INDEX reports_about ON reports (about);

CREATE TABLE quotes (
    report TEXT NOT NULL,
    place  BIGINT NOT NULL,
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    words  TEXT NOT NULL,
    PRIMARY KEY (report, place)
);
CREATE INDEX quotes_player ON quotes (player);

-- doer and player are empty for the owner, for nobody, and for someone who is forgotten.
CREATE TABLE deeds (
    deed     TEXT PRIMARY KEY,
    by_owner BIGINT NOT NULL,
    doer     TEXT NOT NULL,
    action   TEXT NOT NULL,
    player   TEXT NOT NULL,
    detail   TEXT NOT NULL,
    done_at  BIGINT NOT NULL,
    age      BIGINT NOT NULL
);
CREATE INDEX deeds_done ON deeds (done_at);
CREATE INDEX deeds_doer ON deeds (doer);
CREATE INDEX deeds_player ON deeds (player);

CREATE TABLE walkouts (
    player  TEXT NOT NULL,
    code    TEXT NOT NULL,
    left_at BIGINT NOT NULL,
    PRIMARY KEY (player, code)
);

-- The desk lists these.
CREATE INDEX players_muted ON players (muted_until) WHERE muted_until > 0;
CREATE INDEX players_staff ON players (staff) WHERE staff = 1;

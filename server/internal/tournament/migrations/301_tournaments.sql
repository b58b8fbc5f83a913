CREATE TABLE tournaments (
    code    TEXT PRIMARY KEY,
    seq     BIGINT NOT NULL,
    created BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    -- The house's age until which its tables and pads are looked after.
    tended  BIGINT NOT NULL,
    -- open, over or deleted.
    phase   TEXT NOT NULL,
    listing TEXT NOT NULL,
    body    TEXT NOT NULL
);
CREATE INDEX tournaments_by_tended ON tournaments (tended);
CREATE INDEX tournaments_by_phase ON tournaments (phase, created);

CREATE TABLE tournament_players (
    tournament TEXT NOT NULL,
    player     TEXT NOT NULL,
    -- 0 until the tournament is over.
    place      BIGINT NOT NULL,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX tournament_players_by_player ON tournament_players (player);

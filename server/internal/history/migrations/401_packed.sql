-- A record, compressed. Hands from before have NULL here, and their JSON in record.
ALTER TABLE hands ADD COLUMN packed BYTEA;

-- Reviews that have been worked out. They go with their hand.
CREATE TABLE reviews (
    replay TEXT NOT NULL,
    seat   BIGINT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (replay, seat)
);

-- Set for someone who has only asked for a seat, or took one with nobody there to agree.
ALTER TABLE members ADD COLUMN stranger BIGINT NOT NULL DEFAULT 0;

-- The last line of a table's chat from while someone was its member, so that they can report it after leaving.
CREATE TABLE heard_chat (
    player  TEXT NOT NULL,
    code    TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (player, code)
);

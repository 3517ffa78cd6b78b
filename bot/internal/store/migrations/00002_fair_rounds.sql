-- +goose Up

-- Set for a session on boards of its own that no leader started.
ALTER TABLE sessions ADD COLUMN unranked BOOLEAN NOT NULL DEFAULT FALSE;

-- What someone had used up in an open round when they asked to be forgotten.
-- A row goes when its round closes.
CREATE TABLE forgotten (
    session TEXT NOT NULL,
    round   INTEGER NOT NULL,
    secret  TEXT NOT NULL, -- the random key of this row's hash
    hash    TEXT NOT NULL, -- HMAC-SHA256 of the person's id
    tries   INTEGER NOT NULL,
    hints   INTEGER NOT NULL,
    PRIMARY KEY (session, round, hash),
    FOREIGN KEY (session, round) REFERENCES rounds (session, round)
);

-- It held only hashes of rounds.boards, and a hash finds no near copy.
DROP TABLE fingerprints;

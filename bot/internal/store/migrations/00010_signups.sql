-- +goose Up

-- A sign-up is a session with no rounds. This holds its options and its outcome, as JSON.
ALTER TABLE sessions ADD COLUMN signup TEXT NOT NULL DEFAULT '';
DROP INDEX sessions_running;
CREATE UNIQUE INDEX sessions_running ON sessions (platform, workspace, channel, daily) WHERE phase <> 'ended' AND NOT homework AND signup = '';
CREATE UNIQUE INDEX sessions_signup ON sessions (platform, workspace, channel) WHERE phase <> 'ended' AND signup <> '';

-- Each person's choices in a sign-up and, after its close, what came of them.
CREATE TABLE rankings (
    session TEXT NOT NULL REFERENCES sessions (id),
    person  TEXT NOT NULL,
    choices TEXT NOT NULL,    -- JSON: indexes of options, the best first
    given   INTEGER NOT NULL, -- the index of their option, or -1
    rivals  INTEGER NOT NULL, -- if they are left out, so many people want only options
    seats   INTEGER NOT NULL, -- that have so many seats
    expires BIGINT NOT NULL,  -- 0 until it is settled
    PRIMARY KEY (session, person)
);
CREATE INDEX rankings_person ON rankings (person);

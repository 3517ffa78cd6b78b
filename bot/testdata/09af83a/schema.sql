-- One schema serves SQLite and PostgreSQL. Times are Unix milliseconds, 0 for none.
-- Never edit a released migration: add a new one.

-- +goose Up

-- Messages and interactions that were taken, and the reply to each.
CREATE TABLE handled (
    platform TEXT NOT NULL,
    channel  TEXT NOT NULL,
    request  TEXT NOT NULL,
    version  BIGINT NOT NULL, -- the time of the latest edit, in microseconds
    digest   TEXT NOT NULL,   -- a hash of what was asked, to tell whether an edit changed it
    reply    TEXT NOT NULL,
    expires  BIGINT NOT NULL,
    PRIMARY KEY (platform, channel, request)
);
CREATE INDEX handled_expires ON handled (expires);

-- The boards behind buttons.
CREATE TABLE kept (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    id        TEXT NOT NULL,
    boards    TEXT NOT NULL, -- JSON
    expires   BIGINT NOT NULL,
    PRIMARY KEY (platform, workspace, id)
);
CREATE INDEX kept_expires ON kept (expires);

CREATE TABLE sessions (
    id           TEXT PRIMARY KEY,
    platform     TEXT NOT NULL,
    workspace    TEXT NOT NULL,
    channel      TEXT NOT NULL,
    direct       BOOLEAN NOT NULL,
    starter      TEXT NOT NULL,
    manual       BOOLEAN NOT NULL,
    total        INTEGER NOT NULL,
    created      BIGINT NOT NULL,
    daily        BOOLEAN NOT NULL,
    daily_minute INTEGER NOT NULL,
    daily_zone   TEXT NOT NULL,
    daily_days   INTEGER NOT NULL,
    daily_level  INTEGER NOT NULL,
    phase        TEXT NOT NULL,
    ending       TEXT NOT NULL,
    round        INTEGER NOT NULL,
    idle         INTEGER NOT NULL,
    due          BIGINT NOT NULL,
    leased_until BIGINT NOT NULL,
    wake         BIGINT NOT NULL -- the sooner of due and the next post
);
CREATE UNIQUE INDEX sessions_running ON sessions (platform, workspace, channel, daily) WHERE phase <> 'ended';
CREATE INDEX sessions_place ON sessions (platform, workspace, channel, created);
CREATE INDEX sessions_wake ON sessions (platform, wake) WHERE wake > 0;

CREATE TABLE rounds (
    session  TEXT NOT NULL REFERENCES sessions (id),
    round    INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    level    INTEGER NOT NULL, -- 0 for a leader's own board
    boards   TEXT NOT NULL,    -- board ids, with spaces between
    counts   TEXT NOT NULL,
    given    TEXT NOT NULL,
    duration BIGINT NOT NULL,
    begun    BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    closed   BOOLEAN NOT NULL,
    answered BOOLEAN NOT NULL,
    PRIMARY KEY (session, round)
);

-- Finds the rounds that use a board, however it is turned or mirrored.
CREATE TABLE fingerprints (
    fingerprint TEXT NOT NULL,
    session     TEXT NOT NULL,
    round       INTEGER NOT NULL,
    PRIMARY KEY (fingerprint, session, round),
    FOREIGN KEY (session, round) REFERENCES rounds (session, round)
);

CREATE TABLE posts (
    session TEXT NOT NULL REFERENCES sessions (id),
    round   INTEGER NOT NULL,
    kind    INTEGER NOT NULL,
    message TEXT NOT NULL,
    version INTEGER NOT NULL,
    due     BIGINT NOT NULL,
    tries   INTEGER NOT NULL,
    PRIMARY KEY (session, round, kind)
);

-- Every score is a sum over these rows, so nothing can be scored twice.
CREATE TABLE entries (
    session TEXT NOT NULL,
    round   INTEGER NOT NULL,
    person  TEXT NOT NULL,
    draft   TEXT NOT NULL,
    grade   INTEGER NOT NULL,
    points  INTEGER NOT NULL,
    took    BIGINT NOT NULL,
    tries   INTEGER NOT NULL,
    hints   INTEGER NOT NULL,
    ahead   INTEGER NOT NULL,
    soft    BOOLEAN NOT NULL,
    streak  INTEGER NOT NULL,
    advice  TEXT NOT NULL,
    PRIMARY KEY (session, round, person),
    FOREIGN KEY (session, round) REFERENCES rounds (session, round)
);
CREATE INDEX entries_person ON entries (person);

CREATE TABLE people (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    person    TEXT NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (platform, workspace, person)
);

CREATE TABLE leaders (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    person    TEXT NOT NULL,
    PRIMARY KEY (platform, workspace, person)
);

-- The first term has no row.
CREATE TABLE terms (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    term      INTEGER NOT NULL,
    started   BIGINT NOT NULL,
    PRIMARY KEY (platform, workspace, term)
);

CREATE TABLE channels (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    channel   TEXT NOT NULL,
    auto      TEXT NOT NULL,
    PRIMARY KEY (platform, workspace, channel)
);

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

-- +goose Up

-- Which problem a daily board poses. Empty is the bomb puzzle.
ALTER TABLE sessions ADD COLUMN daily_problem TEXT NOT NULL DEFAULT '';

-- +goose Up

-- Homework is a session whose rounds are all open together, until it closes.
ALTER TABLE sessions ADD COLUMN homework BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE sessions ADD COLUMN closes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN lesson INTEGER NOT NULL DEFAULT 0; -- set in place of rounds
DROP INDEX sessions_running;
CREATE UNIQUE INDEX sessions_running ON sessions (platform, workspace, channel, daily, homework) WHERE phase <> 'ended';

-- Each person's place in each lesson that they have opened.
CREATE TABLE lessons (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    person    TEXT NOT NULL,
    lesson    INTEGER NOT NULL,
    step      INTEGER NOT NULL, -- from 1
    seed      BIGINT NOT NULL,  -- of this go's exercises
    draft     TEXT NOT NULL,    -- what they have picked in this step
    finished  BIGINT NOT NULL,  -- when they first reached its end
    seen      BIGINT NOT NULL,  -- when they last did anything in it
    PRIMARY KEY (platform, workspace, person, lesson)
);

-- Wrong tries at a lesson's step.
CREATE TABLE slips (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    person    TEXT NOT NULL,
    lesson    INTEGER NOT NULL,
    step      INTEGER NOT NULL,
    tries     INTEGER NOT NULL,
    PRIMARY KEY (platform, workspace, person, lesson, step)
);

-- A pack of tests that someone's program passed in chat.
CREATE TABLE marks (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    person    TEXT NOT NULL,
    format    TEXT NOT NULL,
    earned    BIGINT NOT NULL,
    PRIMARY KEY (platform, workspace, person, format)
);

-- +goose Up

-- The public language of each workspace that has fixed one.
CREATE TABLE languages (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    language  TEXT NOT NULL,
    PRIMARY KEY (platform, workspace)
);

-- What the request that started it said of the language, for its posts.
ALTER TABLE sessions ADD COLUMN locale TEXT NOT NULL DEFAULT '';

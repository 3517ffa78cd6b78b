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

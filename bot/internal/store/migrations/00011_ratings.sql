-- +goose Up

-- The estimate for a round that the bot made, in rating points. A round with 0 is not rated.
ALTER TABLE rounds ADD COLUMN difficulty INTEGER NOT NULL DEFAULT 0;

-- A duel is a session of its starter and an opponent. How it stands is JSON that names nobody.
ALTER TABLE sessions ADD COLUMN duel TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN opponent TEXT NOT NULL DEFAULT '';
DROP INDEX sessions_running;
CREATE UNIQUE INDEX sessions_running ON sessions (platform, workspace, channel, daily) WHERE phase <> 'ended' AND NOT homework AND signup = '' AND duel = '';
CREATE UNIQUE INDEX sessions_challenger ON sessions (platform, workspace, starter) WHERE phase <> 'ended' AND duel <> '' AND starter <> '';
CREATE UNIQUE INDEX sessions_opponent ON sessions (platform, workspace, opponent) WHERE phase <> 'ended' AND opponent <> '';
CREATE INDEX sessions_duels ON sessions (platform, workspace, created) WHERE duel <> '';

-- Every rating is worked out from these rows alone.
CREATE TABLE games (
    platform  TEXT NOT NULL,
    person    TEXT NOT NULL,
    session   TEXT NOT NULL REFERENCES sessions (id),
    round     INTEGER NOT NULL, -- 0 for a whole duel
    problem   TEXT NOT NULL,
    kind      TEXT NOT NULL,    -- '' for a duel
    against   INTEGER NOT NULL, -- the puzzle's difficulty, or the other duellist's rating, at the time
    deviation INTEGER NOT NULL, -- of that
    halves    INTEGER NOT NULL, -- the score: 2 for a win, 1 for a draw
    settled   BOOLEAN NOT NULL, -- if not, it counts only once its round has closed
    played    BIGINT NOT NULL,
    PRIMARY KEY (session, round, person)
);
CREATE INDEX games_person ON games (platform, person);

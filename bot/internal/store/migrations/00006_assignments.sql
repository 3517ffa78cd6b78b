-- +goose Up

-- A channel may have any number of homeworks.
DROP INDEX sessions_running;
CREATE UNIQUE INDEX sessions_running ON sessions (platform, workspace, channel, daily) WHERE phase <> 'ended' AND NOT homework;

ALTER TABLE sessions ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN opens BIGINT NOT NULL DEFAULT 0;
-- When to look again whether a closed homework's solutions may be posted.
ALTER TABLE sessions ADD COLUMN solutions_due BIGINT NOT NULL DEFAULT 0;
-- Earlier homework asked only that its lesson be finished.
ALTER TABLE sessions ADD COLUMN must_pass BOOLEAN NOT NULL DEFAULT FALSE;

UPDATE sessions SET opens = created, title = CASE WHEN locale LIKE 'zh%' THEN '作业 ' ELSE 'Homework ' END || CAST((
    SELECT COUNT(*) FROM sessions earlier
    WHERE earlier.platform = sessions.platform AND earlier.workspace = sessions.workspace AND earlier.channel = sessions.channel AND earlier.homework
        AND (earlier.created < sessions.created OR earlier.created = sessions.created AND earlier.id <= sessions.id)) AS TEXT)
WHERE homework;

-- An answer came after the person's deadline. The grade and the points stay those of what came in time.
ALTER TABLE entries ADD COLUMN late BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entries ADD COLUMN late_grade INTEGER NOT NULL DEFAULT 0;

-- Someone's own deadline for a homework, or that they are excused from it.
CREATE TABLE extensions (
    session TEXT NOT NULL REFERENCES sessions (id),
    person  TEXT NOT NULL,
    closes  BIGINT NOT NULL,
    excused BOOLEAN NOT NULL,
    PRIMARY KEY (session, person)
);

-- +goose Up

-- What is known of a channel or thread. One with no row is a class of its own.
CREATE TABLE places (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    channel   TEXT NOT NULL,
    parent    TEXT NOT NULL, -- for a thread, the channel that holds it
    title     TEXT NOT NULL, -- the platform's name for the channel, if it has told it
    class     TEXT NOT NULL, -- the channel's id, or for a named class a hash of the name
    name      TEXT NOT NULL, -- the class's
    named_by  TEXT NOT NULL,
    PRIMARY KEY (platform, workspace, channel)
);
CREATE INDEX places_class ON places (platform, workspace, class);

-- How someone stands with a class. Whoever has only answered in it needs no row.
CREATE TABLE members (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    channel   TEXT NOT NULL,
    person    TEXT NOT NULL,
    state     TEXT NOT NULL, -- joined, added, worked, left or removed
    since     BIGINT NOT NULL,
    told      BOOLEAN NOT NULL, -- that its leaders see their place in the course
    until     BIGINT NOT NULL DEFAULT 0, -- when a later term changed it. It stays for the earlier gradebooks
    PRIMARY KEY (platform, workspace, channel, person, until)
);
CREATE INDEX members_person ON members (platform, person);

-- Who was an admin when last seen. It keeps them off rosters, and grants nothing.
CREATE TABLE admins (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    person    TEXT NOT NULL,
    PRIMARY KEY (platform, workspace, person)
);
INSERT INTO admins (platform, workspace, person)
    SELECT DISTINCT platform, workspace, starter FROM sessions s
    WHERE (homework OR daily) AND NOT direct AND starter <> ''
    AND NOT EXISTS (SELECT 1 FROM leaders l WHERE l.platform = s.platform AND l.workspace = s.workspace AND l.person = s.starter);

-- Set for a session that no leader started, which counts only if three people play.
ALTER TABLE sessions ADD COLUMN needs_players BOOLEAN NOT NULL DEFAULT FALSE;

-- Terms and languages belong to a class. A row with no channel is from before, and holds for all.
CREATE TABLE class_terms (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    channel   TEXT NOT NULL,
    term      INTEGER NOT NULL,
    started   BIGINT NOT NULL,
    PRIMARY KEY (platform, workspace, channel, term)
);
INSERT INTO class_terms SELECT platform, workspace, '', term, started FROM terms;
DROP TABLE terms;

CREATE TABLE class_languages (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    channel   TEXT NOT NULL,
    language  TEXT NOT NULL,
    PRIMARY KEY (platform, workspace, channel)
);
INSERT INTO class_languages SELECT platform, workspace, '', language FROM languages;
DROP TABLE languages;

-- Whoever took lessons in a workspace was told that its leaders see them. That holds for
-- its export, which the row with no channel stands for, and for the classes that they worked in.
INSERT INTO members (platform, workspace, channel, person, state, since, told)
    SELECT platform, workspace, '', person, 'worked', 0, TRUE FROM lessons
    UNION SELECT s.platform, s.workspace, s.channel, e.person, 'worked', 0, TRUE
    FROM entries e JOIN sessions s ON s.id = e.session
    WHERE NOT s.direct AND EXISTS (SELECT 1 FROM lessons l WHERE l.platform = s.platform AND l.workspace = s.workspace AND l.person = e.person);

-- A lesson has no channel, so it is a class's work only where no other class has set lessons.
INSERT INTO members (platform, workspace, channel, person, state, since, told)
    SELECT s.platform, s.workspace, s.channel, l.person, 'worked', MAX(l.seen), TRUE
    FROM sessions s JOIN lessons l ON l.platform = s.platform AND l.workspace = s.workspace AND l.lesson = s.lesson
    WHERE NOT s.direct AND l.seen >= s.created AND NOT EXISTS (SELECT 1 FROM sessions o
        WHERE o.platform = s.platform AND o.workspace = s.workspace AND o.lesson > 0 AND NOT o.direct AND o.channel <> s.channel)
    GROUP BY s.platform, s.workspace, s.channel, l.person
ON CONFLICT (platform, workspace, channel, person, until) DO UPDATE SET since = excluded.since;

-- Each time that someone completed a lesson, since homework counts only those of its own term.
CREATE TABLE completions (
    platform  TEXT NOT NULL,
    person    TEXT NOT NULL,
    lesson    INTEGER NOT NULL,
    passed    BOOLEAN NOT NULL, -- or else they only reached its end
    completed BIGINT NOT NULL,
    PRIMARY KEY (platform, person, lesson, passed, completed)
);
INSERT INTO completions SELECT DISTINCT platform, person, lesson, FALSE, finished FROM lessons WHERE finished > 0;

-- A person has one place in each lesson on a platform. Of several, the furthest stands.
ALTER TABLE lessons RENAME TO old_lessons;
CREATE TABLE lessons (
    platform TEXT NOT NULL,
    person   TEXT NOT NULL,
    lesson   INTEGER NOT NULL,
    step     INTEGER NOT NULL, -- from 1
    seed     BIGINT NOT NULL,  -- of this go's exercises
    draft    TEXT NOT NULL,    -- what they have picked in this step
    finished BIGINT NOT NULL,  -- when they first reached its end
    seen     BIGINT NOT NULL,  -- when they last did anything in it
    CONSTRAINT lessons_key PRIMARY KEY (platform, person, lesson)
);
INSERT INTO lessons SELECT platform, person, lesson, step, seed, draft, COALESCE(first_finished, 0), last_seen FROM (
    SELECT platform, person, lesson, step, seed, draft,
        MIN(NULLIF(finished, 0)) OVER (PARTITION BY platform, person, lesson) AS first_finished,
        MAX(seen) OVER (PARTITION BY platform, person, lesson) AS last_seen,
        ROW_NUMBER() OVER (PARTITION BY platform, person, lesson ORDER BY step DESC, seen DESC, workspace) AS place
    FROM old_lessons) AS ranked WHERE place = 1;
DROP TABLE old_lessons;

ALTER TABLE slips RENAME TO old_slips;
CREATE TABLE slips (
    platform TEXT NOT NULL,
    person   TEXT NOT NULL,
    lesson   INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    tries    INTEGER NOT NULL,
    CONSTRAINT slips_key PRIMARY KEY (platform, person, lesson, step)
);
INSERT INTO slips SELECT platform, person, lesson, step, SUM(tries) FROM old_slips GROUP BY platform, person, lesson, step;
DROP TABLE old_slips;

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

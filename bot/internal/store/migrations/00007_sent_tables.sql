-- +goose Up

-- The tables that people have sent to match, for as long as a button needs them.
CREATE TABLE sent_tables (
    platform  TEXT NOT NULL,
    workspace TEXT NOT NULL,
    person    TEXT NOT NULL,
    id        TEXT NOT NULL,
    content   TEXT NOT NULL, -- JSON
    expires   BIGINT NOT NULL,
    PRIMARY KEY (platform, workspace, person, id)
);

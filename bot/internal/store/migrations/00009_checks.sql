-- +goose Up

-- A lesson is passed by its check, apart from being finished.
ALTER TABLE lessons ADD COLUMN passed BIGINT NOT NULL DEFAULT 0;    -- when they first passed it
ALTER TABLE lessons ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;   -- wrong tries at this step, in this go
ALTER TABLE lessons ADD COLUMN question INTEGER NOT NULL DEFAULT 0; -- of the open check, from 1; the seed and draft are then its own
ALTER TABLE lessons ADD COLUMN puzzle TEXT NOT NULL DEFAULT '';     -- the id of that question's instance
ALTER TABLE lessons ADD COLUMN test_seed BIGINT NOT NULL DEFAULT 0; -- of the test set that they have for a program, until it passes

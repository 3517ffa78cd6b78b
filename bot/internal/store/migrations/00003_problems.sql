-- +goose Up

-- Which problem a daily board poses. Empty is the bomb puzzle.
ALTER TABLE sessions ADD COLUMN daily_problem TEXT NOT NULL DEFAULT '';

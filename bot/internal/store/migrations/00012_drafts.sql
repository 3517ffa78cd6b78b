-- +goose Up

-- When a draft that is not handed in last changed, or 0; and whether the latest try is a draft that its deadline handed in.
ALTER TABLE entries ADD COLUMN drafted BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN collected BOOLEAN NOT NULL DEFAULT FALSE;

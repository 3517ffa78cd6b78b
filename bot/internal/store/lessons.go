package store

import (
	"context"
	"database/sql"
	"time"
)

// Bookmark is a person's place in one lesson.
type Bookmark struct {
	Lesson   int
	Step     int       // from 1; one past the last at the lesson's end
	Seed     int64     // of this go's exercises
	Draft    string    // their picks in this step, or their last wrong choice
	Finished time.Time // when they first reached the end
	// Completed is set only in a move that reaches the lesson's end or, with ByPassing, passes it.
	// Homework counts these moves, and they are not read back.
	Completed time.Time
	ByPassing bool
}

const bookmarkColumns = `lesson, step, seed, draft, finished`

func bookmarkFields(b *Bookmark) []any {
	return []any{&b.Lesson, &b.Step, &b.Seed, &b.Draft, asTime(&b.Finished)}
}

// Bookmarks gives a person's places on a platform, the one last used first.
func (s *Store) Bookmarks(ctx context.Context, platform, person string) ([]Bookmark, error) {
	return all(ctx, s.db, bookmarkFields, `SELECT `+bookmarkColumns+` FROM lessons
		WHERE platform = $1 AND person = $2 ORDER BY seen DESC, lesson DESC`, platform, person)
}

// OpenLesson gives a person's place in a lesson, which starts with that seed if it is new to them.
func (s *Store) OpenLesson(ctx context.Context, platform, person string, lesson int, seed int64, now time.Time) (b Bookmark, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		b, err = one(ctx, tx, bookmarkFields, `INSERT INTO lessons (platform, person, `+bookmarkColumns+`, seen)
				VALUES ($1, $2, $3, 1, $4, '', 0, $5)
			ON CONFLICT (platform, person, lesson) DO UPDATE SET seen = excluded.seen
			RETURNING `+bookmarkColumns, platform, person, lesson, seed, millis(now))
		return err
	})
	return b, err
}

// MoveBookmark changes a place unless another request has moved it first. With wrong
// it also counts a wrong try at the step.
func (s *Store) MoveBookmark(ctx context.Context, platform, person string, from, to Bookmark, wrong bool) (moved bool, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		moved, err = changed(ctx, tx, `UPDATE lessons SET step = $1, seed = $2, draft = $3, finished = $4
			WHERE platform = $5 AND person = $6 AND lesson = $7 AND step = $8 AND seed = $9 AND draft = $10`,
			to.Step, to.Seed, to.Draft, millis(to.Finished), platform, person, from.Lesson, from.Step, from.Seed, from.Draft)
		if err == nil && moved && !to.Completed.IsZero() {
			_, err = tx.ExecContext(ctx, `INSERT INTO completions (platform, person, lesson, passed, completed) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
				platform, person, from.Lesson, to.ByPassing, millis(to.Completed))
		}
		if err != nil || !moved || !wrong {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO slips (platform, person, lesson, step, tries) VALUES ($1, $2, $3, $4, 1)
			ON CONFLICT (platform, person, lesson, step) DO UPDATE SET tries = slips.tries + 1`,
			platform, person, from.Lesson, from.Step)
		return err
	})
	return moved, err
}

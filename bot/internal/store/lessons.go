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
	Passed   time.Time // when they first passed its check
	Misses   int       // wrong tries at this step
	// Question is the one that is open in the lesson's check, from 1, and Puzzle its instance's id.
	// The Seed and the Draft are then the question's.
	Question int
	Puzzle   string
	TestSeed int64 // of the test set that they have for a program, or 0. No move changes it
	// Completed is set only in a move that reaches the lesson's end or, with ByPassing, passes it.
	// Homework counts these moves, and they are not read back.
	Completed time.Time
	ByPassing bool
}

const bookmarkColumns = `lesson, step, seed, draft, finished, passed, misses, question, puzzle, test_seed`

func bookmarkFields(b *Bookmark) []any {
	return []any{&b.Lesson, &b.Step, &b.Seed, &b.Draft, asTime(&b.Finished), asTime(&b.Passed), &b.Misses, &b.Question, &b.Puzzle, &b.TestSeed}
}

// Bookmarks gives a person's places on a platform, the one last used first.
func (s *Store) Bookmarks(ctx context.Context, platform, person string) ([]Bookmark, error) {
	return all(ctx, s.db, bookmarkFields, `SELECT `+bookmarkColumns+` FROM lessons
		WHERE platform = $1 AND person = $2 ORDER BY seen DESC, lesson DESC`, platform, person)
}

// OpenLesson gives a person's place in a lesson, which starts with that seed if it is new to them.
func (s *Store) OpenLesson(ctx context.Context, platform, person string, lesson int, seed int64, now time.Time) (b Bookmark, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		b, err = one(ctx, tx, bookmarkFields, `INSERT INTO lessons (platform, person, lesson, step, seed, draft, finished, seen)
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
		moved, err = changed(ctx, tx, `UPDATE lessons SET step = $1, seed = $2, draft = $3, finished = $4, misses = $5, question = $6, puzzle = $7
			WHERE platform = $8 AND person = $9 AND lesson = $10 AND step = $11 AND seed = $12 AND draft = $13 AND misses = $14`,
			to.Step, to.Seed, to.Draft, millis(to.Finished), to.Misses, to.Question, to.Puzzle,
			platform, person, from.Lesson, from.Step, from.Seed, from.Draft, from.Misses)
		if err == nil && moved && !to.Completed.IsZero() {
			err = complete(ctx, tx, platform, person, to)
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

// TestSeed gives the seed of a person's test set in a lesson that they have opened. If they have none, it becomes the given one.
func (s *Store) TestSeed(ctx context.Context, platform, person string, lesson int, fresh int64) (seed int64, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		seed, err = one(ctx, tx, itself[int64], `UPDATE lessons SET test_seed = COALESCE(NULLIF(test_seed, 0), $1)
			WHERE platform = $2 AND person = $3 AND lesson = $4 RETURNING test_seed`, fresh, platform, person, lesson)
		return err
	})
	return seed, err
}

// PassLesson passes a lesson by a program, and uses up its test set. It moves no place, and a new one is the given one.
func (s *Store) PassLesson(ctx context.Context, platform, person string, b Bookmark, now time.Time) error {
	b.Completed, b.ByPassing = now, true
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT INTO lessons (platform, person, lesson, step, seed, draft, finished, seen)
			VALUES ($1, $2, $3, $4, $5, '', 0, $6) ON CONFLICT (platform, person, lesson) DO UPDATE SET test_seed = 0`,
			platform, person, b.Lesson, b.Step, b.Seed, millis(now)); err != nil {
			return err
		}
		return complete(ctx, tx, platform, person, b)
	})
}

func complete(ctx context.Context, tx *sql.Tx, platform, person string, b Bookmark) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO completions (platform, person, lesson, passed, completed) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		platform, person, b.Lesson, b.ByPassing, millis(b.Completed))
	if err == nil && b.ByPassing {
		_, err = tx.ExecContext(ctx, `UPDATE lessons SET passed = $1 WHERE platform = $2 AND person = $3 AND lesson = $4 AND passed = 0`,
			millis(b.Completed), platform, person, b.Lesson)
	}
	return err
}

package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Bookmark is a person's place in one lesson.
type Bookmark struct {
	Lesson   int
	Step     int       // from 1; one past the last at the lesson's end
	Seed     int64     // of this go's exercises
	Draft    string    // their picks in this step, or their last wrong choice
	Finished time.Time // when they first reached the end
}

const bookmarkColumns = `lesson, step, seed, draft, finished`

func bookmarkFields(b *Bookmark) []any {
	return []any{&b.Lesson, &b.Step, &b.Seed, &b.Draft, asTime(&b.Finished)}
}

// Bookmarks gives a person's places, the one last used first.
func (s *Store) Bookmarks(ctx context.Context, w chat.Workspace, person string) ([]Bookmark, error) {
	return all(ctx, s.db, bookmarkFields, `SELECT `+bookmarkColumns+` FROM lessons
		WHERE platform = $1 AND workspace = $2 AND person = $3 ORDER BY seen DESC, lesson DESC`, w.Platform, w.ID, person)
}

// OpenLesson gives a person's place in a lesson, which starts with that seed if it is new to them.
func (s *Store) OpenLesson(ctx context.Context, w chat.Workspace, person string, lesson int, seed int64, now time.Time) (b Bookmark, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		b, err = one(ctx, tx, bookmarkFields, `INSERT INTO lessons (platform, workspace, person, `+bookmarkColumns+`, seen)
				VALUES ($1, $2, $3, $4, 1, $5, '', 0, $6)
			ON CONFLICT (platform, workspace, person, lesson) DO UPDATE SET seen = excluded.seen
			RETURNING `+bookmarkColumns, w.Platform, w.ID, person, lesson, seed, millis(now))
		return err
	})
	return b, err
}

// MoveBookmark changes a place unless another request has moved it first. With wrong
// it also counts a wrong try at the step.
func (s *Store) MoveBookmark(ctx context.Context, w chat.Workspace, person string, from, to Bookmark, wrong bool) (moved bool, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		moved, err = changed(ctx, tx, `UPDATE lessons SET step = $1, seed = $2, draft = $3, finished = $4
			WHERE platform = $5 AND workspace = $6 AND person = $7 AND lesson = $8 AND step = $9 AND seed = $10 AND draft = $11`,
			to.Step, to.Seed, to.Draft, millis(to.Finished), w.Platform, w.ID, person, from.Lesson, from.Step, from.Seed, from.Draft)
		if err != nil || !moved || !wrong {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO slips (platform, workspace, person, lesson, step, tries) VALUES ($1, $2, $3, $4, $5, 1)
			ON CONFLICT (platform, workspace, person, lesson, step) DO UPDATE SET tries = slips.tries + 1`,
			w.Platform, w.ID, person, from.Lesson, from.Step)
		return err
	})
	return moved, err
}

// Reached is how far someone is in a lesson.
type Reached struct {
	Student
	Lesson, Step   int
	Finished, Seen time.Time
}

// LessonsReached lists everyone's place in each lesson that they have opened.
func (s *Store) LessonsReached(ctx context.Context, w chat.Workspace) ([]Reached, error) {
	return all(ctx, s.db, func(r *Reached) []any {
		return []any{&r.Person, &r.Name, &r.Lesson, &r.Step, asTime(&r.Finished), asTime(&r.Seen)}
	}, `SELECT `+personColumns+`, t.lesson, t.step, t.finished, t.seen FROM lessons`+named+inWorkspace+`ORDER BY t.person, t.lesson`, w.Platform, w.ID)
}

// WrongTries is someone's wrong tries at one step of a lesson.
type WrongTries struct {
	Student
	Lesson, Step, Tries int
}

// AllWrongTries lists everyone's.
func (s *Store) AllWrongTries(ctx context.Context, w chat.Workspace) ([]WrongTries, error) {
	return all(ctx, s.db, func(s *WrongTries) []any { return []any{&s.Person, &s.Name, &s.Lesson, &s.Step, &s.Tries} },
		`SELECT `+personColumns+`, t.lesson, t.step, t.tries FROM slips`+named+inWorkspace+`ORDER BY t.person, t.lesson, t.step`, w.Platform, w.ID)
}

// thisTerm keeps the rows of lessons that were used since the workspace $1, $2 was last reset.
const thisTerm = `platform = $1 AND workspace = $2 AND seen > (SELECT COALESCE(MAX(started), 0) FROM terms WHERE platform = $1 AND workspace = $2)`

// Finishers lists this term's people who had reached the end of a lesson by the given time.
func (s *Store) Finishers(ctx context.Context, w chat.Workspace, lesson int, by time.Time) ([]string, error) {
	return all(ctx, s.db, itself[string], `SELECT person FROM lessons WHERE `+thisTerm+` AND lesson = $3 AND finished BETWEEN 1 AND $4`,
		w.Platform, w.ID, lesson, millis(by))
}

// HardestStep is the step of a lesson at which the most of this term's people went wrong, or 0.
func (s *Store) HardestStep(ctx context.Context, w chat.Workspace, lesson int) (int, error) {
	return one(ctx, s.db, itself[int], `SELECT COALESCE((SELECT step FROM slips WHERE platform = $1 AND workspace = $2 AND lesson = $3
		AND person IN (SELECT person FROM lessons WHERE `+thisTerm+` AND lesson = $3)
		GROUP BY step ORDER BY COUNT(*) DESC, SUM(tries) DESC, step LIMIT 1), 0)`, w.Platform, w.ID, lesson)
}

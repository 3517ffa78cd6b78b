package store

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/session"
)

// Assigned is a homework as one person has it.
type Assigned struct {
	Assignment
	Program  bool      // its one task is to pass a test set
	Zone     string    // in which its times were read
	Extended time.Time // the person's own deadline, if they were given one
}

// AssignedTo lists all of a class's homework that was ever set, the oldest first.
func (s *Store) AssignedTo(ctx context.Context, class Class, person string) ([]Assigned, error) {
	return all(ctx, s.db, func(a *Assigned) []any {
		return append(assignmentFields(&a.Assignment), &a.Program, &a.Zone, asTime(&a.Extended))
	}, `SELECT `+assignmentColumns+`, r.session IS NOT NULL, s.daily_zone, x.closes FROM sessions s
		LEFT JOIN rounds r ON r.session = s.id AND r.round = 1 AND r.kind = $5
		LEFT JOIN extensions x ON x.session = s.id AND x.person = $4 AND NOT x.excused
		WHERE `+sessionOfClass+` AND s.homework ORDER BY s.created, s.title, s.id`, class.args(person, session.ProgramKind)...)
}

// AssignmentOf gives a homework without its tasks.
func AssignmentOf(s *session.Session) Assignment {
	h := s.Homework
	return Assignment{ID: s.ID, Channel: s.Channel, Title: h.Title, Created: s.Created, Opens: h.Opens, Closes: h.Closes,
		Scheduled: s.Phase == session.Waiting, Ended: s.Phase == session.Ended, Tasks: s.Total, Lesson: h.Lesson}
}

package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Membership is how someone came to be in a class, or out of it. Its values are stored.
type Membership string

// The memberships. Worked and Removed hold for their term, and the others until they are changed.
const (
	Outside Membership = ""
	Joined  Membership = "joined"
	Added   Membership = "added"
	Worked  Membership = "worked"
	Left    Membership = "left"
	Removed Membership = "removed"
)

// Member is how someone stands with a class this term.
type Member struct {
	Student
	State Membership
	Leads bool
	// Told is set once they know that the class's leaders see their place in the course.
	Told bool
}

// OnRoster tells whether they are one of the class's students.
func (m Member) OnRoster() bool {
	return !m.Leads && (m.State == Joined || m.State == Added || m.State == Worked)
}

// Gone tells whether they left or were removed, which no work of theirs undoes.
func (m Member) Gone() bool { return m.State == Left || m.State == Removed }

const toldInClass = `SELECT person FROM members WHERE ` + rowOfClass + ` AND told AND until = 0`

// Roster lists a class's students this term, by name.
func (s *Store) Roster(ctx context.Context, class Class) ([]Member, error) {
	members, err := s.Members(ctx, class)
	return slices.DeleteFunc(members, func(m Member) bool { return !m.OnRoster() }), err
}

// Member tells how one person stands with a class.
func (s *Store) Member(ctx context.Context, class Class, person string) (Member, error) {
	members, err := s.members(ctx, class, ` AND person = $6`, person)
	return cmp.Or(append(members, Member{Student: Student{person, person}})...), err
}

// Members lists, by name, everyone who has to do with a class, whether on its roster or not.
func (s *Store) Members(ctx context.Context, class Class) ([]Member, error) {
	return s.members(ctx, class, "")
}

func (s *Store) members(ctx context.Context, class Class, only string, person ...any) ([]Member, error) {
	began := millis(class.TermBegan())
	var row Member
	var source string
	var since int64
	found := map[string]Member{}
	// Where channels were joined, a person may have a row in each, and the latest stands.
	err := each(ctx, s.db, []any{&row.Person, &row.Name, &source, &row.State, &since, &row.Told}, func() error {
		m := found[row.Person]
		switch m.Student = row.Student; {
		case source == "leaders":
			m.Leads = true
		case source == "entries":
			m.State = cmp.Or(m.State, Worked)
		case row.State == Worked:
			if m.Told = m.Told || row.Told; since > 0 && since >= began {
				m.State = cmp.Or(m.State, Worked)
			}
		case row.State == Removed && since < began: // it has lapsed
			m.Told = row.Told
		default:
			m.State, m.Told = row.State, row.Told
		}
		found[row.Person] = m
		return nil
	}, `SELECT `+personColumns+`, t.source, t.state, t.since, t.told FROM (
			SELECT person, 'members' AS source, state, since, told FROM members WHERE `+rowOfClass+` AND since < $5 AND (until = 0 OR until >= $5)`+only+`
			UNION ALL SELECT DISTINCT e.person, 'entries', '', 0, FALSE`+playedThisTerm()+only+`
			UNION ALL SELECT person, 'leaders', '', 0, FALSE FROM leaders WHERE platform = $1 AND workspace = $2`+only+`
			UNION ALL SELECT person, 'leaders', '', 0, FALSE FROM admins WHERE platform = $1 AND workspace = $2`+only+`
		)`+named+`ORDER BY t.since`, class.termArgs(person...)...)
	return slices.SortedFunc(maps.Values(found), func(a, b Member) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Person, b.Person))
	}), err
}

// SetMembers stores how people now stand with a class, and their names where those are not their ids.
func (s *Store) SetMembers(ctx context.Context, class Class, members []Member, now time.Time) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		for _, m := range members {
			if err := setMember(ctx, tx, class, m, now); err != nil {
				return err
			}
		}
		return nil
	})
}

// endMemberships ends rows of earlier terms at the time $4, and so leaves those terms' rosters as they were.
const endMemberships = `UPDATE members SET until = $4 WHERE ` + rowOfClass + ` AND until = 0`

// EmptyRoster is for a term that has just begun with a new group. Whoever had left stays out.
func (s *Store) EmptyRoster(ctx context.Context, class Class, now time.Time) error {
	return s.exec(ctx, endMemberships+` AND state <> $5`, class.args(millis(now), string(Left))...)
}

func setMember(ctx context.Context, tx *sql.Tx, class Class, m Member, now time.Time) error {
	w := class.Workspace
	// Leaving also ends what they agreed to before there were classes, which is the row with no channel.
	if _, err := tx.ExecContext(ctx, `DELETE FROM members WHERE person = $4 AND until = 0
		AND (`+rowOfClass+` AND since >= $5 OR platform = $1 AND workspace = $2 AND channel = '' AND $6)`,
		class.args(m.Person, millis(class.TermBegan()), m.State == Left)...); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, endMemberships+` AND person = $5`, class.args(millis(now), m.Person)...); err != nil {
		return err
	}
	// Each channel has the row, and so keeps it if it leaves the class.
	for _, channel := range class.Channels {
		if _, err := tx.ExecContext(ctx, `INSERT INTO members (platform, workspace, channel, person, state, since, told) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (platform, workspace, channel, person, until) DO UPDATE SET state = $5, since = $6, told = $7`,
			w.Platform, w.ID, channel, m.Person, string(m.State), millis(now), m.Told); err != nil {
			return err
		}
	}
	if m.Name == "" || m.Name == m.Person {
		return nil
	}
	_, err := tx.ExecContext(ctx, setName, w.Platform, w.ID, m.Person, m.Name)
	return err
}

// Tell notes that a person on the roster now knows that the class's leaders see their place in the course.
// They go by the given name there, if they had none.
func (s *Store) Tell(ctx context.Context, class Class, person, name string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT INTO people (platform, workspace, person, name)
			SELECT $1, $2, $3, $4 WHERE $4 <> '' ON CONFLICT DO NOTHING`,
			class.Workspace.Platform, class.Workspace.ID, person, name); err != nil {
			return err
		}
		for _, channel := range class.Channels {
			if _, err := tx.ExecContext(ctx, `INSERT INTO members (platform, workspace, channel, person, state, since, told) VALUES ($1, $2, $3, $4, $5, 0, TRUE)
				ON CONFLICT (platform, workspace, channel, person, until) DO UPDATE SET told = members.state <> $6`,
				class.Workspace.Platform, class.Workspace.ID, channel, person, string(Worked), string(Left)); err != nil {
				return err
			}
		}
		return nil
	})
}

// NoteAdmin stores whether a person is an admin, unless that is known already.
func (s *Store) NoteAdmin(ctx context.Context, w chat.Workspace, person string, admin bool) error {
	const theirs = ` FROM admins WHERE platform = $1 AND workspace = $2 AND person = $3`
	switch _, err := one(ctx, s.db, itself[string], `SELECT person`+theirs, w.Platform, w.ID, person); {
	case err == nil && !admin:
		return s.exec(ctx, `DELETE`+theirs, w.Platform, w.ID, person)
	case !errors.Is(err, ErrNotFound):
		return err
	case admin:
		return s.exec(ctx, `INSERT INTO admins (platform, workspace, person) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, w.Platform, w.ID, person)
	}
	return nil
}

// WorkspacesLed lists those where a person is a named leader, or was an admin when last seen.
func (s *Store) WorkspacesLed(ctx context.Context, platform, person string) ([]chat.Workspace, error) {
	return all(ctx, s.db, func(w *chat.Workspace) []any { return []any{&w.Platform, &w.ID} },
		`SELECT platform, workspace FROM leaders WHERE platform = $1 AND person = $2
		UNION SELECT platform, workspace FROM admins WHERE platform = $1 AND person = $2 ORDER BY 2`, platform, person)
}

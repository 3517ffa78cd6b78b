package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Class is a channel with its threads, or all the channels that were given one name.
type Class struct {
	Workspace chat.Workspace
	ID        string // fit for a button. It changes when the class is named
	Name      string // "" unless a leader has named it
	Title     string // its first channel's name on the platform, if that is known
	// Channels has at least one, and no thread.
	Channels []string
	Threads  []string
	NamedBy  []string
	// Terms is when the second term and each later one started.
	Terms     []time.Time
	termEnded time.Time // set by InTerm
}

// Has tells whether a place is one of the class's channels or threads.
func (c Class) Has(place chat.Place) bool {
	return chat.WorkspaceOf(place) == c.Workspace && c.HasChannel(place.Channel)
}

// HasChannel is Has for a channel or thread of the class's workspace.
func (c Class) HasChannel(id string) bool {
	return slices.Contains(c.Channels, id) || slices.Contains(c.Threads, id)
}

// TermBegan is when the present term did. It is zero for the first.
func (c Class) TermBegan() time.Time {
	if len(c.Terms) == 0 {
		return time.Time{}
	}
	return c.Terms[len(c.Terms)-1]
}

// TermAt is the number of the term that a moment is in.
func (c Class) TermAt(t time.Time) int {
	term := 1
	for term <= len(c.Terms) && !t.Before(c.Terms[term-1]) {
		term++
	}
	return term
}

// InTerm is the class as it was in the term with that number, if that is an earlier one.
func (c Class) InTerm(term int) Class {
	if term >= 1 && term <= len(c.Terms) {
		c.Terms, c.termEnded = c.Terms[:term-1], c.Terms[term-1]
	}
	return c
}

// ThisTerm tells whether a moment is in the term.
func (c Class) ThisTerm(t time.Time) bool {
	return !t.Before(c.TermBegan()) && (c.termEnded.IsZero() || t.Before(c.termEnded))
}

// TermOf gives the class as it was in the term in which a homework was set.
func (c Class) TermOf(a Assignment) Class { return c.InTerm(c.TermAt(a.Created)) }

// termArgs is args, with the term's bounds as $4 and $5.
func (c Class) termArgs(more ...any) []any {
	return append(c.args(millis(c.TermBegan()), cmp.Or(millis(c.termEnded), math.MaxInt64)), more...)
}

// args gives the $1, $2 and $3 of the pieces below, and then more.
func (c Class) args(more ...any) []any {
	return append([]any{c.Workspace.Platform, c.Workspace.ID, c.ID}, more...)
}

const (
	channelsOfClass = `(SELECT CAST($3 AS TEXT) UNION SELECT channel FROM places WHERE platform = $1 AND workspace = $2 AND class = $3)`
	rowOfClass      = `platform = $1 AND workspace = $2 AND channel IN ` + channelsOfClass
	sessionOfClass  = `s.platform = $1 AND s.workspace = $2 AND s.channel IN ` + channelsOfClass
)

// sinceTerm keeps the rounds r of the term that began at that time, and of later ones.
// A homework stays in the term in which it was set.
func sinceTerm(began string) string {
	return `CASE WHEN s.homework THEN s.created >= ` + began + ` ELSE r.deadline > ` + began + ` OR NOT r.closed END`
}

// playedThisTerm gives a class's entries e in the term of termArgs. A round in a direct message is the player's own business.
func playedThisTerm() string {
	return ` FROM entries e JOIN sessions s ON s.id = e.session JOIN rounds r ON r.session = e.session AND r.round = e.round
		WHERE ` + sessionOfClass + ` AND NOT s.direct AND ` + noDuel + ` AND ` + sinceTerm("$4") + ` AND CASE WHEN s.homework THEN s.created ELSE r.deadline - 1 END < $5`
}

// ClassOf gives the class that a channel or thread belongs to. A direct message is a class of its own.
func (s *Store) ClassOf(ctx context.Context, place chat.Place) (Class, error) {
	return classOf(ctx, s.db, place)
}

func classOf(ctx context.Context, q querier, place chat.Place) (c Class, err error) {
	c.Workspace = chat.WorkspaceOf(place)
	if c.ID, err = one(ctx, q, itself[string], `SELECT COALESCE((SELECT class FROM places WHERE platform = $1 AND workspace = $2 AND channel = $3), $3)`,
		place.Platform, place.Workspace, place.Channel); err != nil {
		return c, err
	}
	var channel, parent, title, name, namedBy string
	if err := each(ctx, q, []any{&channel, &parent, &title, &name, &namedBy}, func() error {
		if parent != "" {
			c.Threads = append(c.Threads, channel)
		} else {
			c.Channels, c.NamedBy = append(c.Channels, channel), append(c.NamedBy, namedBy)
			c.Name, c.Title = cmp.Or(c.Name, name), cmp.Or(c.Title, title)
		}
		return nil
	}, `SELECT channel, parent, title, name, named_by FROM places WHERE platform = $1 AND workspace = $2 AND class = $3 ORDER BY channel`, c.args()...); err != nil {
		return c, err
	}
	if len(c.Channels) == 0 {
		c.Channels = []string{c.ID}
	}
	// Where channels with terms of their own were joined, each term starts at its earliest.
	c.Terms, err = all(ctx, q, func(t *time.Time) []any { return []any{asTime(t)} }, `SELECT MIN(started) FROM class_terms
		WHERE platform = $1 AND workspace = $2 AND (channel = '' OR channel IN `+channelsOfClass+`) GROUP BY term ORDER BY 1`, c.args()...)
	return c, err
}

// classesOf gives the classes of the places that a query lists by workspace and channel, each once.
func (s *Store) classesOf(ctx context.Context, platform, query string, args ...any) (classes []Class, _ error) {
	places, err := all(ctx, s.db, func(p *chat.Place) []any { return []any{&p.Workspace, &p.Channel} }, query+` ORDER BY 1, 2`, append([]any{platform}, args...)...)
	for _, place := range places {
		if place.Platform = platform; err == nil && !slices.ContainsFunc(classes, func(c Class) bool { return c.Has(place) }) {
			var class Class
			class, err = s.ClassOf(ctx, place)
			classes = append(classes, class)
		}
	}
	return classes, err
}

// Classes lists those of a workspace that have a name, a member or a session.
func (s *Store) Classes(ctx context.Context, w chat.Workspace) ([]Class, error) {
	return s.classesOf(ctx, w.Platform, `SELECT workspace, channel FROM sessions s WHERE platform = $1 AND workspace = $2 AND NOT direct AND `+noDuel+`
		UNION SELECT workspace, channel FROM members WHERE platform = $1 AND workspace = $2 AND channel <> ''
		UNION SELECT workspace, channel FROM places WHERE platform = $1 AND workspace = $2 AND name <> ''`, w.ID)
}

// ClassesMet lists the classes, in all of a platform's workspaces, on whose roster a person has ever been.
func (s *Store) ClassesMet(ctx context.Context, platform, person string) ([]Class, error) {
	return s.classesOf(ctx, platform, `SELECT workspace, channel FROM members WHERE platform = $1 AND person = $2 AND channel <> ''
		UNION SELECT s.workspace, s.channel FROM entries e JOIN sessions s ON s.id = e.session WHERE s.platform = $1 AND e.person = $2 AND NOT s.direct AND `+noDuel, person)
}

// ClassAssignments lists a class's homework of all terms, in the order of opening.
func (s *Store) ClassAssignments(ctx context.Context, class Class) ([]Assignment, error) {
	return all(ctx, s.db, assignmentFields, `SELECT `+assignmentColumns+` FROM sessions s
		WHERE `+sessionOfClass+` AND s.homework ORDER BY s.opens, s.closes, s.title, s.id`, class.args()...)
}

// ClassesSetting lists the classes of a workspace whose open homework is that lesson.
func (s *Store) ClassesSetting(ctx context.Context, w chat.Workspace, lesson int) ([]Class, error) {
	return s.classesOf(ctx, w.Platform, `SELECT workspace, channel FROM sessions
		WHERE platform = $1 AND workspace = $2 AND homework AND phase NOT IN ('waiting', 'ended') AND NOT direct AND lesson = $3`, w.ID, lesson)
}

// namedID is the same for all spellings of a name that look alike, and no channel has it.
func namedID(w chat.Workspace, name string) string {
	return fmt.Sprintf("c-%.8x", sha256.Sum256([]byte(w.ID+" "+cases.Fold().String(norm.NFKC.String(name)))))
}

// ClassNamed gives the class with that name, or ErrNotFound.
func (s *Store) ClassNamed(ctx context.Context, w chat.Workspace, name string) (Class, error) {
	classes, err := s.classesOf(ctx, w.Platform, `SELECT workspace, channel FROM places WHERE platform = $1 AND workspace = $2 AND class = $3`, w.ID, namedID(w, name))
	if err != nil || len(classes) == 0 {
		return Class{}, cmp.Or(err, ErrNotFound)
	}
	return classes[0], nil
}

// NameClass puts a channel, with its threads, into the class of that name or, for "", into one
// of its own. All the channels of that class then have the same terms and language.
func (s *Store) NameClass(ctx context.Context, place chat.Place, name, by string) (class Class, err error) {
	id := place.Channel
	if name != "" {
		id = namedID(chat.WorkspaceOf(place), name)
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT INTO places (platform, workspace, channel, parent, title, class, name, named_by) VALUES ($1, $2, $3, '', '', $4, $5, $6)
			ON CONFLICT (platform, workspace, channel) DO UPDATE SET class = $4, named_by = $6`, place.Platform, place.Workspace, place.Channel, id, name, by); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `UPDATE places SET class = $3, name = $5 WHERE platform = $1 AND workspace = $2 AND (class = $3 OR parent = $4)`,
			place.Platform, place.Workspace, id, place.Channel, name); err != nil {
			return err
		}
		if class, err = classOf(ctx, tx, place); err != nil {
			return err
		}
		language, err := one(ctx, tx, itself[string], `SELECT language FROM class_languages WHERE `+rowOfClass+` ORDER BY channel = $4 LIMIT 1`, class.args(place.Channel)...)
		if err == nil {
			err = setLanguage(ctx, tx, class, language)
		}
		if err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
		return saveTerms(ctx, tx, class)
	})
	return class, err
}

// StartTerm starts the class's term with that number, if it is the next one.
func (s *Store) StartTerm(ctx context.Context, class Class, term int, now time.Time) (started bool, err error) {
	if term != len(class.Terms)+2 {
		return false, nil
	}
	class.Terms = append(slices.Clone(class.Terms), now)
	return true, s.write(ctx, func(tx *sql.Tx) error { return saveTerms(ctx, tx, class) })
}

// saveTerms gives each channel the terms that it lacks, so that it keeps them if it leaves the class.
func saveTerms(ctx context.Context, tx *sql.Tx, class Class) error {
	for _, channel := range class.Channels {
		for i, started := range class.Terms {
			if _, err := tx.ExecContext(ctx, `INSERT INTO class_terms (platform, workspace, channel, term, started) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
				class.Workspace.Platform, class.Workspace.ID, channel, i+2, millis(started)); err != nil {
				return err
			}
		}
	}
	return nil
}

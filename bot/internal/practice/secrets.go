package practice

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/solver"
)

// Secret is an open round, whose boards must not be solved for anyone.
type Secret struct {
	Session   string
	Round     int
	Platform  string
	Workspace string
	Generated bool // the bot made the boards, so nobody has them by chance
	Boards    []*solver.Board
	Until     time.Time
}

// holdsAt tells whether the secret is kept at v: in its workspace and, if the bot
// made the boards, in every direct message.
func (s Secret) holdsAt(v Venue, now time.Time) bool {
	return s.Platform == v.Platform && (s.Workspace == v.Workspace || v.Direct && s.Generated) && now.Before(s.Until)
}

// Secrets is this process's copy of the rounds in play, which stands in when the
// database does not answer. It is safe for concurrent use.
type Secrets struct {
	mu        sync.Mutex
	bySession map[string]*knownSecret
}

type knownSecret struct {
	Secret
	likenesses func() []Likeness
}

// Follow notes what a session, as just stored, has in play.
func (k *Secrets) Follow(s *Session, now time.Time) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if !s.Playing() {
		if known := k.bySession[s.ID]; known != nil && known.Round <= s.Current {
			delete(k.bySession, s.ID)
		}
		return
	}
	r := s.Round(s.Current)
	k.note(Secret{Session: s.ID, Round: r.Number, Platform: s.Platform, Workspace: s.Workspace,
		Generated: r.Level != 0, Boards: r.Boards, Until: s.Deadline(r, now)})
}

// Learn adds what the database has in play, and drops what has run out.
func (k *Secrets) Learn(stored []Secret, now time.Time) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, s := range stored {
		k.note(s)
	}
	maps.DeleteFunc(k.bySession, func(_ string, s *knownSecret) bool { return !now.Before(s.Until) })
}

func (k *Secrets) note(s Secret) {
	switch known := k.bySession[s.Session]; {
	case known != nil && known.Round == s.Round:
		known.Until = s.Until
	case known == nil || known.Round < s.Round:
		if k.bySession == nil {
			k.bySession = map[string]*knownSecret{}
		}
		k.bySession[s.Session] = &knownSecret{s, sync.OnceValue(func() []Likeness { return likenessesOf(s.Boards) })}
	}
}

func likenessesOf(boards []*solver.Board) []Likeness {
	list := make([]Likeness, len(boards))
	for i, b := range boards {
		list[i] = LikenessOf(b)
	}
	return list
}

// Withheld tells for each board whether it gives away a round that is kept secret
// at v. Only the rounds for which open is true count.
func (k *Secrets) Withheld(v Venue, boards []*solver.Board, now time.Time, open func(Secret) bool) []bool {
	var likenesses []Likeness
	k.mu.Lock()
	for _, s := range k.bySession {
		if s.holdsAt(v, now) && open(s.Secret) {
			likenesses = append(likenesses, s.likenesses()...)
		}
	}
	k.mu.Unlock()
	withheld := make([]bool, len(boards))
	for i := 0; i < len(boards) && len(likenesses) > 0; i++ {
		asked := LookalikeOf(boards[i])
		withheld[i] = slices.ContainsFunc(likenesses, func(l Likeness) bool { return l.Matches(asked) })
	}
	return withheld
}

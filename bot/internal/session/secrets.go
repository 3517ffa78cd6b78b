package session

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
)

// Secret is an open round, whose boards must not be solved for anyone.
type Secret struct {
	Session   string
	Round     int
	Platform  string
	Workspace string
	Setter    string // who set it, if it is homework
	Generated bool   // the bot made the boards, so nobody has them by chance
	Puzzles   []problem.Puzzle
	Until     time.Time
}

// holdsAt tells whether the secret is kept at v: in its workspace and, if the bot
// made the boards, in every direct message.
func (s Secret) holdsAt(v chat.Place, now time.Time) bool {
	return s.Platform == v.Platform && (s.Workspace == v.Workspace || v.Direct && s.Generated) && now.Before(s.Until)
}

// Secrets is this process's copy of the rounds in play, which stands in when the
// database does not answer. It is safe for concurrent use.
type Secrets struct {
	mu        sync.Mutex
	bySession map[string]*Secret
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
		Generated: r.Level != 0, Puzzles: r.Puzzles(), Until: s.Deadline(r, now)})
}

// Learn adds what the database has in play, and drops what has run out.
func (k *Secrets) Learn(stored []Secret, now time.Time) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, s := range stored {
		k.note(s)
	}
	maps.DeleteFunc(k.bySession, func(_ string, s *Secret) bool { return !now.Before(s.Until) })
}

func (k *Secrets) note(s Secret) {
	switch known := k.bySession[s.Session]; {
	case known != nil && known.Round == s.Round:
		known.Until = s.Until
	case known == nil || known.Round < s.Round:
		if k.bySession == nil {
			k.bySession = map[string]*Secret{}
		}
		k.bySession[s.Session] = &s
	}
}

// Withheld tells for each puzzle whether it gives away a round that is kept secret
// at v. Only the rounds for which open is true count.
func (k *Secrets) Withheld(v chat.Place, puzzles []problem.Puzzle, now time.Time, open func(Secret) bool) []bool {
	var secret []problem.Puzzle
	k.mu.Lock()
	for _, s := range k.bySession {
		if s.holdsAt(v, now) && open(*s) {
			secret = append(secret, s.Puzzles...)
		}
	}
	k.mu.Unlock()
	withheld := make([]bool, len(puzzles))
	for i, asked := range puzzles {
		withheld[i] = slices.ContainsFunc(secret, func(p problem.Puzzle) bool { return p.Resembles(asked) })
	}
	return withheld
}

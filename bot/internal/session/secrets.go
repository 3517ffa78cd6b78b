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
	mu      sync.Mutex
	byRound map[roundKey]*Secret
}

type roundKey struct {
	session string
	round   int
}

// Follow notes what a session, as just stored, has in play.
func (k *Secrets) Follow(s *Session, now time.Time) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for i, r := range s.Rounds {
		secret := Secret{Session: s.ID, Round: r.Number, Platform: s.Platform, Workspace: s.Workspace, Generated: r.Level != 0}
		if s.Homework != nil {
			secret.Setter = s.Starter
		}
		if r.Closed || s.Phase == Ended {
			delete(k.byRound, roundKey{s.ID, r.Number})
		} else if !r.Begun.IsZero() {
			secret.Puzzles, secret.Until = r.Puzzles(), s.Deadline(&s.Rounds[i], now)
			if s.Homework != nil { // it may stay open past its deadline
				secret.Until = now.Add(MaxHomework)
			}
			k.note(secret)
		}
	}
}

// Learn adds what the database has in play, and drops what has run out.
func (k *Secrets) Learn(stored []Secret, now time.Time) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, s := range stored {
		k.note(s)
	}
	maps.DeleteFunc(k.byRound, func(_ roundKey, s *Secret) bool { return !now.Before(s.Until) })
}

// note keeps the puzzles that it has, which remember what comparing them needs.
func (k *Secrets) note(s Secret) {
	if known := k.byRound[roundKey{s.Session, s.Round}]; known != nil {
		known.Until, known.Setter = s.Until, s.Setter
		return
	}
	if k.byRound == nil {
		k.byRound = map[roundKey]*Secret{}
	}
	k.byRound[roundKey{s.Session, s.Round}] = &s
}

// Withheld tells for each puzzle whether it gives away a round that is kept secret
// at v. Only the rounds for which open is true count.
func (k *Secrets) Withheld(v chat.Place, puzzles []problem.Puzzle, now time.Time, open func(Secret) bool) []bool {
	var secret []problem.Puzzle
	k.mu.Lock()
	for _, s := range k.byRound {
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

package session

import (
	"maps"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// Secret is an open round, whose puzzles must not be solved for those who can play it.
type Secret struct {
	chat.Place
	Session   string
	Round     int
	Starter   string
	Mode      Mode
	Generated bool           // the bot made the puzzles
	IDs       string         // as they are stored
	Puzzles   []*play.Puzzle // read from those when Secrets first learns of the round
	Until     time.Time
}

// GivenAwayBy tells whether solving a puzzle would spoil the round and, if so, whether
// a stranger could have that puzzle by chance, as with a judge's sample or a tiny graph.
func (s Secret) GivenAwayBy(asked *play.Puzzle) (spoils, byChance bool) {
	for _, task := range s.Puzzles {
		if task.Resembles(asked) {
			return true, !s.Generated
		}
		if task.HeldBy(asked) {
			return true, !s.Generated || !task.Components().Rare()
		}
	}
	return false, false
}

// SpoiledBy is the first half of GivenAwayBy.
func (s Secret) SpoiledBy(asked *play.Puzzle) bool {
	spoils, _ := s.GivenAwayBy(asked)
	return spoils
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
		secret := Secret{Place: s.Place, Session: s.ID, Round: r.Number, Starter: s.Starter, Mode: s.Mode, Generated: r.Level != 0}
		extended := s.Mode == HomeworkMode && !s.Homework.SolutionsDue.IsZero() // until the last extension ends
		if (r.Closed || s.Phase == Ended) && !extended {
			delete(k.byRound, roundKey{s.ID, r.Number})
		} else if !r.Begun.IsZero() {
			secret.Puzzles, secret.Until = r.Puzzles(), rulesOf[s.Mode].secretUntil(s, &s.Rounds[i], now)
			k.note(secret)
		}
	}
}

// Learn adds what the database has in play, and drops what has run out. It gives the former, with their puzzles.
func (k *Secrets) Learn(stored []Secret, now time.Time) (_ []Secret, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for i := range stored {
		s := &stored[i]
		if known := k.byRound[roundKey{s.Session, s.Round}]; known != nil {
			s.Puzzles = known.Puzzles
		} else if s.Puzzles, err = problems.Puzzles(s.IDs); err != nil {
			return nil, err
		}
		k.note(*s)
	}
	maps.DeleteFunc(k.byRound, func(_ roundKey, s *Secret) bool { return !now.Before(s.Until) })
	return stored, nil
}

// note keeps the puzzles that it has, which remember what comparing them needs.
func (k *Secrets) note(s Secret) {
	if known := k.byRound[roundKey{s.Session, s.Round}]; known != nil {
		known.Until, known.Starter = s.Until, s.Starter
		return
	}
	if k.byRound == nil {
		k.byRound = map[roundKey]*Secret{}
	}
	k.byRound[roundKey{s.Session, s.Round}] = &s
}

// On lists the rounds that are open on a platform.
func (k *Secrets) On(platform string, now time.Time) (open []Secret) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, s := range k.byRound {
		if s.Platform == platform && now.Before(s.Until) {
			open = append(open, *s)
		}
	}
	return open
}

package session

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// ProgramKind is the kind of a homework whose one round is to pass a test set. It is stored.
const ProgramKind = "program"

// Program stands in place of a round's Task.
type Program struct {
	Suite string // the name of its test set's format or judge
	Key   string // the secret from which each person's seed comes
}

// SeedOf is the seed of a person's own test set. It is never shown, since `tests` would
// give the answers for it.
func (p Program) SeedOf(person string) int64 {
	mac := hmac.New(sha256.New, []byte(p.Key))
	mac.Write([]byte(person))
	return int64(binary.BigEndian.Uint64(mac.Sum(nil)) >> 1)
}

// Grade is what a test set earns. There is no part credit, since some tests are the same for every seed.
func (Program) Grade(passed bool) problem.Grade {
	if passed {
		return problem.Right
	}
	return problem.Nothing
}

// Program is what a homework asks for in place of tasks, or nil.
func (s *Session) Program() *Program {
	if len(s.Rounds) == 0 {
		return nil
	}
	return s.Rounds[0].Program
}

// HasTasks tells whether a homework is neither a lesson nor a program.
func (s *Session) HasTasks() bool { return len(s.Rounds) > 0 && s.Program() == nil }

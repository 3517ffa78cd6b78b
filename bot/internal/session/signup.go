package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

// SignupMode has no rounds: people rank some options until a deadline, and are then placed.
const SignupMode Mode = "signup"

// Bounds on a sign-up.
const (
	maxOptions    = 200
	maxOptionName = 80
	// gatherRankings is how long a change waits for others, to share one edit of the post.
	gatherRankings = 5 * time.Second
)

// Signup is what is on offer, and until when. It is stored as JSON.
type Signup struct {
	Title   string
	Options []string
	Seats   []int
	Closes  time.Time
	Seed    int64
	Outcome *Outcome `json:",omitempty"` // nil until it is settled
}

// Ranking is one person's choices, and what came of them.
type Ranking struct {
	Person, Name string
	Choices      []int // indexes of options, the best first
	Given        int   // the index of their option, or allocation.None
	// For someone who is left out, Rivals people want only options that have Seats in all. Both are 0 if that may not be told.
	Rivals, Seats int
}

// TypedName makes what a person typed fit to stand as a name.
func TypedName(text string) string { return strings.Trim(message.OneLine(text), `"“” `) }

func splitList(text string) (names []string) {
	for _, name := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",，、;；\n", r) }) {
		if name = TypedName(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// NewSignup reads the options and their seats, as a leader typed them.
func NewSignup(options, seats string) (_ Signup, err error) {
	s, seen := Signup{Options: splitList(options)}, map[string]bool{}
	if len(s.Options) < 2 || len(s.Options) > maxOptions {
		return s, message.New("signup.bad_options", maxOptions)
	}
	for _, name := range s.Options {
		if message.Clip(name, maxOptionName) != name {
			return s, message.New("signup.long_option", message.Quoted(name), maxOptionName)
		} else if seen[table.Key(name)] {
			return s, message.New("signup.twice", message.Quoted(name))
		}
		seen[table.Key(name)] = true
	}
	if s.Seats, err = table.ParseSeats(seats, s.Options); err != nil {
		return s, message.Of(err)
	}
	return s, nil
}

// Read takes typed choices. Each is an option's name, or a beginning that only one option has.
func (s Signup) Read(text string) (choices []int, _ error) {
	keys := make([]string, len(s.Options))
	for i, name := range s.Options {
		keys[i] = table.Key(name)
	}
	for _, name := range splitList(text) {
		key := table.Key(name)
		begins := func(option string) bool { return strings.HasPrefix(option, key) }
		i := slices.Index(keys, key)
		if first := slices.IndexFunc(keys, begins); i < 0 && first >= 0 && !slices.ContainsFunc(keys[first+1:], begins) {
			i = first
		}
		if i < 0 {
			return nil, message.New("signup.no_such", message.Quoted(name), message.List(s.Options, 12))
		} else if slices.Contains(choices, i) {
			return nil, message.New("signup.twice", message.Quoted(s.Options[i]))
		}
		choices = append(choices, i)
	}
	if len(choices) == 0 {
		return nil, message.New("signup.no_such", message.Quoted(text), message.List(s.Options, 12))
	}
	return choices, nil
}

// Takes tells whether a ranking that arrived at the given time counts.
func (s Signup) Takes(arrived time.Time) bool { return arrived.Before(s.Closes) && s.Outcome == nil }

// StartSignup opens a sign-up.
func StartSignup(id string, place chat.Place, starter string, signup Signup, now time.Time) *Session {
	s := &Session{ID: id, Mode: SignupMode, Place: place, Starter: starter, Signup: signup, Created: now, Phase: Open, Due: signup.Closes.Add(Grace)}
	s.owe(IntroPost, 0, now)
	return s
}

// Ranked notes that the number of people who have ranked the options has changed.
func (s *Session) Ranked(now time.Time) { s.refresh(IntroPost, 0, now.Add(gatherRankings)) }

type signupRules struct{}

func (signupRules) advance(_ context.Context, s *Session, now time.Time, _ func() int64) error {
	s.Stop(Finished, now, now)
	return nil
}

func (signupRules) stop(s *Session, why Ending, asked, now time.Time) {
	s.Signup.Closes = earliest(s.Signup.Closes, asked)
	s.end(why)
	s.owe(RecapPost, 0, now)
	s.refresh(IntroPost, 0, now)
}

// The other rules are about rounds.

func (signupRules) deadline(s *Session, _ *Round, _ time.Time) time.Time      { return s.Signup.Closes }
func (signupRules) secretUntil(_ *Session, _ *Round, now time.Time) time.Time { return now }
func (signupRules) solved(*Session, *Round, time.Time, time.Time)             {}

package session

import (
	"context"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// DuelMode is a race of two people, the Starter and the Opponent. A channel may have any number at once.
const DuelMode Mode = "duel"

// The endings of a challenge that was not accepted.
const (
	Lapsed    Ending = "lapsed"
	Declined  Ending = "declined"
	Withdrawn Ending = "withdrawn"
)

// Resigned is the ending of a duel that a player gave up.
const Resigned Ending = "resigned"

// The rules of a duel.
const (
	DuelRounds    = 3
	ChallengeLife = 5 * time.Minute
	// WrongWait follows someone's first wrong answer in a round. Each further one costs that much more.
	WrongWait = 10 * time.Second

	// ChallengeMemory is how long someone who declined is spared the same challenger.
	ChallengeMemory = 30 * 24 * time.Hour
	// Nobody sends or gets more than mostUnaccepted challenges in a quietTime that come to nothing.
	quietTime      = 24 * time.Hour
	mostUnaccepted = 3
)

// Duel is how one stands. It is stored as JSON, in which the players are only
// sides: 0 for the Starter and 1 for the Opponent.
type Duel struct {
	Accepted bool
	Takers   map[int]int // by round, the side whose right answer arrived first
	Waits    [2]Wait
	Resigner int       // the side, if that is how it ended
	Names    [2]string `json:"-"`
}

// Wait is what a side's wrong answers in one round have cost.
type Wait struct {
	Round, Wrong int
	From, Until  time.Time
}

// Challenge makes a duel that waits to be accepted.
func Challenge(id string, place chat.Place, starter, opponent string, rounds []Round, now time.Time) *Session {
	s := &Session{ID: id, Mode: DuelMode, Place: place, Starter: starter, Opponent: opponent, Unranked: true,
		Total: len(rounds), Created: now, Phase: Waiting, Due: now.Add(ChallengeLife), Rounds: rounds}
	s.AllowRetries()
	s.owe(IntroPost, 0, now)
	return s
}

// AllowRetries lifts the limit on tries from a duel's rounds at hand, since its waits take that limit's place.
func (s *Session) AllowRetries() {
	for i := range s.Rounds {
		s.Rounds[i].Task = play.WithRetries(s.Rounds[i].Task)
	}
}

// Players are a duel's, by side. One who was forgotten is "".
func (s *Session) Players() []string { return []string{s.Starter, s.Opponent} }

// side is -1 for anyone else.
func (s *Session) side(person string) int { return slices.Index(s.Players(), person) }

// Admits tells whether the person may play.
func (s *Session) Admits(person string) bool {
	return s.Mode != DuelMode || s.side(person) >= 0
}

// MayChallenge refuses a challenge that would pester. The earlier duels are those
// of either person within ChallengeMemory, the latest first.
func MayChallenge(earlier []Session, starter, opponent string, now time.Time) error {
	sent, got, forgiven := 0, 0, false
	for _, s := range earlier {
		between, recent := s.Admits(starter) && s.Admits(opponent), now.Sub(s.Created) < quietTime
		forgiven = forgiven || between && (s.Duel.Accepted || s.Starter == opponent)
		switch {
		case s.Phase != Ended && s.Admits(starter):
			return message.New("duel.you_are_busy")
		case s.Phase != Ended:
			return message.New("duel.they_are_busy")
		case s.Duel.Accepted || s.Ending == Unreachable: // it bothered nobody
		case between && !forgiven && (recent || s.Ending == Declined):
			return message.New("duel.asked_already")
		case recent && s.Starter == starter:
			sent++
		case recent && s.Opponent == opponent:
			got++
		}
	}
	if sent >= mostUnaccepted {
		return message.New("duel.sent_enough", mostUnaccepted)
	} else if got >= mostUnaccepted {
		return message.New("duel.got_enough")
	}
	return nil
}

// Accept starts the duel after a pause, in which the challenger can get ready.
func (s *Session) Accept(person string, asked, now time.Time) error {
	switch {
	case person != s.Opponent:
		return message.New("duel.not_for_you")
	case !s.pending(asked) || s.Starter == "":
		return message.New("duel.not_pending")
	}
	s.Duel.Accepted, s.Due = true, now.Add(Pause)
	s.refresh(IntroPost, 0, now)
	s.owe(ReminderPost, 0, now) // the challenge may have scrolled out of sight
	return nil
}

// Decline ends a challenge for either player.
func (s *Session) Decline(person string, asked, now time.Time) error {
	switch {
	case !s.Admits(person):
		return message.New("duel.not_for_you")
	case !s.pending(asked):
		return message.New("duel.not_pending")
	case person == s.Starter:
		s.Stop(Withdrawn, asked, now)
	default:
		s.Stop(Declined, asked, now)
	}
	return nil
}

// Resign ends a duel as a loss for the person, whatever the score.
func (s *Session) Resign(person string, asked, now time.Time) error {
	if err := s.MayResign(person); err != nil {
		return err
	}
	s.Duel.Resigner = s.side(person)
	s.Stop(Resigned, asked, now)
	return nil
}

// MayResign refuses anyone but a player of a duel that is on.
func (s *Session) MayResign(person string) error {
	switch {
	case !s.Admits(person):
		return message.New("duel.not_your_duel")
	case !s.Duel.Accepted || s.Phase == Ended:
		return message.New("duel.over")
	}
	return nil
}

func (s *Session) pending(at time.Time) bool {
	return s.Phase == Waiting && !s.Duel.Accepted && at.Before(s.Due)
}

// WaitsUntil is when the person may next answer r, or zero if they may at the given time.
func (s *Session) WaitsUntil(r *Round, person string, at time.Time) time.Time {
	if side := s.side(person); side >= 0 {
		if w := s.Duel.Waits[side]; w.Round == r.Number && !at.Before(w.From) && at.Before(w.Until) {
			return w.Until
		}
	}
	return time.Time{}
}

// Penalise makes a duellist wait after a wrong answer.
func (s *Session) Penalise(r *Round, person string, arrived time.Time) {
	w := &s.Duel.Waits[s.side(person)]
	if w.Round != r.Number {
		*w = Wait{Round: r.Number}
	}
	w.Wrong++
	w.From, w.Until = arrived, arrived.Add(time.Duration(w.Wrong)*WrongWait)
}

// Take gives r to a duellist whose right answer it takes, and moves its deadline to that
// moment. So only an answer that arrived earlier, and is stored later, can take it from them.
func (s *Session) Take(r *Round, person string, arrived, now time.Time) {
	if s.Duel.Takers == nil {
		s.Duel.Takers = map[int]int{}
	}
	s.Duel.Takers[r.Number], r.Deadline = s.side(person), arrived
	if r.Closed {
		s.refresh(ResultPost, r.Number, now)
		s.refresh(RecapPost, s.Current, now)
	} else if s.Phase == Open {
		s.setDeadline(arrived)
	}
}

// Taken counts each side's rounds, up to the given one.
func (d Duel) Taken(last int) (taken [2]int) {
	for round, side := range d.Takers {
		if round <= last {
			taken[side]++
		}
	}
	return taken
}

// Score is a side's in a duel that is rated: one that was resigned, or played out with some round taken.
func (s *Session) Score(side int) (score float64, rated bool) {
	taken, resigned := s.Duel.Taken(s.Total), s.Ending == Resigned
	switch lead := taken[side] - taken[1-side]; {
	case resigned && side == s.Duel.Resigner:
		return 0, true
	case resigned:
		return 1, true
	case s.Ending != Finished && s.Ending != Deserted || len(s.Duel.Takers) == 0:
		return 0, false
	case lead < 0:
		return 0, true
	case lead > 0:
		return 1, true
	}
	return 0.5, true
}

type duelRules struct{ roundsRules }

func (duelRules) advance(_ context.Context, s *Session, now time.Time, _ func() int64) error {
	switch taken := s.Duel.Taken(s.Current); {
	case !s.Duel.Accepted:
		s.Stop(Lapsed, now, now)
	case max(taken[0]-taken[1], taken[1]-taken[0]) > s.Total-s.Current: // the other cannot catch up
		s.Stop(Finished, now, now)
	case s.Phase != Open:
		s.begin(now)
	default:
		s.moveOn(now, now)
	}
	return nil
}

// Take has done all that a right answer does.
func (duelRules) solved(*Session, *Round, time.Time, time.Time) {}

func (d duelRules) stop(s *Session, why Ending, asked, now time.Time) {
	if s.Duel.Accepted {
		s.withdraw(ReminderPost, 0) // in case it is still owed
		d.roundsRules.stop(s, why, asked, now)
		return
	}
	s.end(why)
	s.refresh(IntroPost, 0, now)
}

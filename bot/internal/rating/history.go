package rating

import (
	"slices"
	"time"
)

// PuzzleDeviation is how far off a puzzle's estimated difficulty is taken to be.
const PuzzleDeviation = 100

// Topic is a kind of round in a problem.
type Topic struct{ Problem, Kind string }

// Result is a game as it is stored. It holds all that a rating needs, so
// nothing that later happens to the puzzle or the opponent changes it.
type Result struct {
	Topic // a duel has no Kind
	Game
	Played time.Time
}

// History is one person's results, the oldest first.
type History []Result

// Ratings are one person's, by problem.
type Ratings map[string]Rating

// In gives the rating in a problem. A newcomer's suits easy puzzles, where Glickman's 1500 would bring hard ones.
func (r Ratings) In(problem string) Rating {
	if rating, found := r[problem]; found {
		return rating
	}
	return Rating{Value: 1100, Deviation: 350, Volatility: 0.06}
}

// Replay gives the ratings now, and the value that followed each result. Each is a rating period of its own.
func (h History) Replay() (now Ratings, values []float64) {
	now = Ratings{}
	for _, result := range h {
		now[result.Problem] = now.In(result.Problem).After(result.Game)
		values = append(values, now[result.Problem].Value)
	}
	return now, values
}

// Missed lists the topics whose latest puzzle was missed, the latest first.
func (h History) Missed() (missed []Topic) {
	seen := map[Topic]bool{}
	for _, result := range slices.Backward(h) {
		if !seen[result.Topic] && result.Kind != "" && result.Score == 0 {
			missed = append(missed, result.Topic)
		}
		seen[result.Topic] = true
	}
	return missed
}

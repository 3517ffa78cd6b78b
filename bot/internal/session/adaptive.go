package session

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/rating"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// aim is the share of rounds that someone who practises alone should solve.
const aim = 2.0 / 3

// Player is what is known of someone who practises alone.
type Player struct {
	History rating.History
	Learned []rating.Topic // one with no Kind stands for the problem's usual kind
}

// DealFor is Deal for one player, whose ratings choose the levels. It chooses the
// topics too, unless the Setup names a problem, a kind or a size.
func (s Setup) DealFor(ctx context.Context, player Player, seed func() int64) ([]Round, error) {
	random, rounds := seeded.New(seed()), make([]Round, cmp.Or(s.Rounds, DefaultRounds))
	ratings, _ := player.History.Replay()
	type posing struct {
		of   *problem.Problem
		kind string
	}
	topics, ladders := player.topics(len(rounds), random), map[posing]*ladder{}
	for i := range rounds {
		of, setup := s.posed()[i%len(s.posed())], s
		if len(s.Problems) == 0 && s.Kind == "" && s.Size == (problem.Size{}) {
			of, setup.Kind = problems.Name(topics[i].Problem).Problem(), topics[i].Kind
		}
		kind, err := setup.kindOf(of, i)
		if err != nil {
			return nil, err
		}
		topic := posing{of, kind.Name}
		if ladders[topic] == nil {
			told := [problem.Expert + 1]themes{{}, {}, {}, {}, {}}
			ladders[topic] = &ladder{deal: func(level problem.Level) (Round, error) { return s.round(ctx, kind, level, nil, 1, told[level], seed) }}
		}
		if rounds[i], err = ladders[topic].take(ratings.In(of.Name), random); err != nil {
			return nil, err
		}
		rounds[i].Number = i + 1
	}
	return rounds, nil
}

// topics gives one for each round. Every other round brings back a kind that was missed,
// while there are any, and the rest take what was learned in turn.
func (p Player) topics(rounds int, random seeded.Stream) (topics []rating.Topic) {
	missed, learned := mixing(p.History.Missed()), mixing(append([]rating.Topic{{Problem: problems.All[0].Name}}, p.Learned...))
	seeded.Shuffle(random, learned)
	for next := 0; len(topics) < rounds; {
		if len(topics)%2 == 0 && len(missed) > 0 {
			topics, missed = append(topics, missed[0]), missed[1:]
		} else {
			topics, next = append(topics, learned[next%len(learned)]), next+1
		}
	}
	return topics
}

// mixing keeps, once each, the topics that suit a mixed session.
func mixing(topics []rating.Topic) (kept []rating.Topic) {
	for _, topic := range topics {
		kinds := play.Kinds(problems.Name(topic.Problem).Problem())
		if i := slices.IndexFunc(kinds, func(k play.Kind) bool { return k.Mixes && k.Name == cmp.Or(topic.Kind, k.Name) }); i >= 0 {
			if topic.Kind = kinds[i].Name; !slices.Contains(kept, topic) {
				kept = append(kept, topic)
			}
		}
	}
	return kept
}

// ladder holds a round of one topic at each level. A round is made only when it is needed, since that may take a search.
type ladder struct {
	deal  func(problem.Level) (Round, error)
	rungs [problem.Expert + 1]Round
}

// take climbs to the first round that is too hard. Levels lie far apart, so it
// draws between that round and the one below, with the odds that meet the aim.
func (l *ladder) take(player rating.Rating, random seeded.Stream) (_ Round, err error) {
	chance := func(level problem.Level) float64 {
		return player.Expected(float64(l.rungs[level].Difficulty), rating.PuzzleDeviation)
	}
	level := problem.Easy
	for ; ; level++ {
		if l.rungs[level].Task == nil {
			if l.rungs[level], err = l.deal(level); err != nil {
				return Round{}, err
			}
		}
		if chance(level) < aim || level == problem.Expert {
			break
		}
	}
	if short := aim - chance(level); level > problem.Easy && short > 0 && float64(random.Below(1000))/1000 < short/(chance(level-1)-chance(level)) {
		level--
	}
	taken := l.rungs[level]
	l.rungs[level] = Round{}
	return taken, nil
}

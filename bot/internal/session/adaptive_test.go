package session

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/rating"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// practise plays real sessions as someone whose skill never changes.
func practise(t *testing.T, skill float64, rounds int, random *rand.Rand) (h rating.History) {
	for len(h) < rounds {
		dealt, err := Setup{}.DealFor(t.Context(), Player{History: h}, random.Int64)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range dealt {
			game := rating.Game{Opponent: float64(r.Difficulty), Deviation: rating.PuzzleDeviation}
			if random.Float64() < 1/(1+math.Pow(10, (game.Opponent-skill)/400)) {
				game.Score = 1
			}
			h = append(h, rating.Result{Topic: rating.Topic{Problem: "bombs", Kind: problem.Place}, Game: game})
		}
	}
	return h
}

func TestPlayersSettleInOrder(t *testing.T) {
	for seed := range uint64(5) {
		random := rand.New(rand.NewPCG(seed, 0))
		var values []float64
		for _, skill := range []float64{800, 1200, 1600, 2000} {
			now, _ := practise(t, skill, 30, random).Replay()
			values = append(values, math.Round(now["bombs"].Value))
		}
		if t.Log(values); !slices.IsSorted(values) {
			t.Errorf("seed %d: after 30 rounds the ratings are %v", seed, values)
		}
	}
}

func TestPracticeIsSolvedTwoTimesInThree(t *testing.T) {
	const settling, rounds = 20, 320
	for _, skill := range []float64{1100, 1400, 1700, 2000} {
		solved := 0.0
		for _, r := range practise(t, skill, rounds, rand.New(rand.NewPCG(1, uint64(skill))))[settling:] {
			solved += r.Score
		}
		share := solved / (rounds - settling)
		if t.Logf("skill %v: %.2f", skill, share); math.Abs(share-aim) > 0.07 {
			t.Errorf("someone of skill %v solves %.2f", skill, share)
		}
	}
}

func TestMissedKindsComeBack(t *testing.T) {
	cover, code := rating.Topic{Problem: "graph", Kind: problem.Cover}, rating.Topic{Problem: "graph", Kind: problem.Code}
	miss := rating.Game{Opponent: 1000, Deviation: rating.PuzzleDeviation}
	player := Player{History: rating.History{{Topic: cover, Game: miss}, {Topic: code, Game: miss}}, Learned: []rating.Topic{{Problem: "flow"}}}
	rounds, err := Setup{Rounds: 3}.DealFor(t.Context(), player, rand.New(rand.NewPCG(1, 1)).Int64)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, r := range rounds {
		got = append(got, string(problems.Of(r.Puzzles()[0].ID()))+" "+r.Record().Kind)
	}
	if slices.Sort(got[1:]); !slices.Equal(got, []string{"graph cover", "bombs place", "flow place"}) {
		t.Errorf("got %v", got)
	}
}

package rating

import (
	"math"
	"slices"
	"testing"
)

func TestGlickmansExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(Game{1400, 30, 1}, Game{1550, 100, 0}, Game{1700, 300, 0})
	// The paper rounds as it goes, and cuts its last digits off.
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestLongRunsStayFinite(t *testing.T) {
	r := Ratings{}.In("bombs")
	for i := range 6000 {
		before, score := r, float64(i/2000%2)
		if r = r.After(Game{800 + 1400*(1-score), PuzzleDeviation, score}); !(r.Deviation <= 350 && r.Value > before.Value == (score == 1)) {
			t.Fatalf("game %d took %+v to %+v", i, before, r)
		}
	}
}

func TestHistory(t *testing.T) {
	place, cover, flow, duel := Topic{"bombs", "place"}, Topic{"bombs", "cover"}, Topic{"flow", "place"}, Topic{Problem: "graph"}
	win, loss := Game{1000, PuzzleDeviation, 1}, Game{1000, PuzzleDeviation, 0}
	h := History{{Topic: place, Game: loss}, {Topic: cover, Game: loss}, {Topic: flow, Game: loss}, {Topic: place, Game: win}, {Topic: duel, Game: loss}}
	if got := h.Missed(); !slices.Equal(got, []Topic{flow, cover}) {
		t.Errorf("missed %v", got)
	}
	start := Ratings{}.In("")
	now, values := h.Replay()
	if now["bombs"] != start.After(loss).After(loss).After(win) || now["flow"] != start.After(loss) || values[3] != now["bombs"].Value {
		t.Errorf("the problems are not rated apart: %v, %v", now, values)
	}
}

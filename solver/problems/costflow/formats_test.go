package costflow

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
)

// drawFor has negative costs but no negative cycle, since hidden prices cancel around one.
func drawFor(random *rand.Rand, f *problem.Format, vertices, arcs int, most int64) *Instance {
	in, prices := empty(vertices), random.Perm(vertices)
	if f == parcelsFormat {
		in.Amount = random.Int64N(2 * most)
	} else {
		in.Source, in.Sink = int32(prices[0]), int32(prices[1])
	}
	for range arcs {
		from, to := random.IntN(vertices), random.IntN(vertices)
		in.join(from, to, random.Int64N(most+1), random.Int64N(2*most)+int64(prices[from]-prices[to]))
	}
	return in
}

// bruteForce tries every amount on every arc.
func bruteForce(in *Instance) (sent, cost int64) {
	surplus := make([]int64, in.Vertices)
	var try func(arc int, total int64)
	try = func(arc int, total int64) {
		if arc == len(in.Arcs) {
			for v, left := range surplus {
				if left != 0 && int32(v) != in.Source && int32(v) != in.Sink {
					return
				}
			}
			if got := surplus[in.Sink]; got <= in.Amount && (got > sent || got == sent && total < cost) {
				sent, cost = got, total
			}
			return
		}
		a := in.Arcs[arc]
		for amount := range a.Capacity + 1 {
			surplus[a.From] -= amount
			surplus[a.To] += amount
			try(arc+1, total+amount*in.Costs[arc])
			surplus[a.From] += amount
			surplus[a.To] -= amount
		}
	}
	try(0, 0)
	return sent, cost
}

func TestFormatsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		for _, f := range formats {
			in := drawFor(random, f, 2+random.IntN(4), random.IntN(11), 2)
			sent, cost := bruteForce(in)
			want := fmt.Sprintln(sent, cost)
			if f == parcelsFormat {
				want = map[bool]string{true: fmt.Sprintln(cost), false: "-1\n"}[sent == in.Amount]
			}
			var got strings.Builder
			if err := f.Output.Write(t.Context(), &got, 1, graded.Must(read(t, f, f.Input.Write(in)))); err != nil || got.String() != want {
				t.Fatalf("%s gives %q, %v; want %q", f.Input.Write(in), got.String(), err, want)
			}
			wantProof(t, in, sent, cost)
		}
	}
}

// wantProof checks the JSON with nothing but the input. Between two vertices, the cheaper arcs fill first.
func wantProof(t *testing.T, in *Instance, sent, cost int64) {
	var text strings.Builder
	var got struct {
		Flow, Cost  int64
		Arcs        [][3]int64
		Cut, Prices []int64
	}
	graded.Must(0, graded.Must(in.Solve(t.Context())).WriteJSON(t.Context(), &text))
	graded.Must(0, json.Unmarshal([]byte(text.String()), &got))
	between := map[[2]int64]int64{}
	for _, arc := range got.Arcs {
		between[[2]int64{arc[0], arc[1]}] += arc[2]
	}
	n, sound := in.Simplified(), true
	f, total, crossing := make(flow.Flow, len(n.Arcs)), int64(0), int64(0)
	for i, arc := range n.Arcs {
		ends := [2]int64{int64(arc.From) + 1, int64(arc.To) + 1}
		f[i] = min(between[ends], arc.Capacity)
		between[ends] -= f[i]
		total += f[i] * n.Costs[i]
		reduced := n.Costs[i] + got.Prices[arc.From] - got.Prices[arc.To]
		sound = sound && (reduced >= 0 || f[i] == arc.Capacity) && (reduced <= 0 || f[i] == 0)
		if slices.Contains(got.Cut, ends[0]) && !slices.Contains(got.Cut, ends[1]) {
			crossing += arc.Capacity
		}
	}
	surplus := make([]int64, n.Vertices)
	surplus[n.Source], surplus[n.Sink] = -sent, sent
	isCut := slices.Contains(got.Cut, int64(n.Source)+1) && !slices.Contains(got.Cut, int64(n.Sink)+1) && crossing == sent
	if !sound || got.Flow != sent || got.Cost != cost || total != cost || !slices.Equal(n.Surplus(f), surplus) || isCut != (sent < in.Amount) {
		t.Fatalf("%+v: %s does not prove %d at a cost of %d", in, text.String(), sent, cost)
	}
}

func read(t *testing.T, f *problem.Format, text string) (*Instance, error) {
	for in, err := range f.Input.Read(t.Context(), strings.NewReader(strings.ReplaceAll(text, "/", "\n")), problem.ReadOptions{Limits: problem.Chat}) {
		if err != nil {
			return nil, err
		}
		return in.Instance.(*Instance), nil
	}
	return nil, problem.ErrNoData
}

func TestBadInputsNameTheirLine(t *testing.T) {
	for _, c := range []struct {
		format          *problem.Format
		text, line, why string
	}{
		{mincostFormat, "2 1 2 2/1 2 1 1", "line 1", "both 2"},
		{parcelsFormat, "1 1 1/1 1 1 1", "line 1", "both 1"},
		{parcelsFormat, "2 1 -1/1 2 1 1", "line 1", "`k`, is -1"},
		{mincostFormat, "2 2 1 2/1 2 1 1/1 2 -1 1", "line 3", "-1 is negative"},
		{mincostFormat, "4 4 1 2/3 4 1 2//4 3 1 -3/1 2 1 1/1 3 0 0", "line 4", "costs -1"},
		{parcelsFormat, "2 2 1/1 2 1 1/2 2 1 -4", "line 3", "2-2 costs -4"},
		{mincostFormat, "2 3 1 2/1 2 5000000 1000000000000/1 2 5000000 999999999999/1 2 1 1", "line 3", "64 bits"},
	} {
		if _, err := read(t, c.format, c.text); err == nil || !strings.Contains(err.Error(), c.line) || !strings.Contains(err.Error(), c.why) {
			t.Errorf("%s: %v; want %s and %s", c.text, err, c.line, c.why)
		}
	}
}

func TestHugeAndClosedArcsAreNoFault(t *testing.T) {
	for text, want := range map[string]int64{
		"3 2 1 3/1 2 1000000000000 1000000000000/2 3 3 1": 3_000_000_000_003,
		"2 2 1 2/1 2 2 -5/2 1 0 -5":                       -10,
	} {
		if got := graded.Must(graded.Must(read(t, mincostFormat, text)).Solve(t.Context())).Value(); got != want {
			t.Errorf("%s costs %d, want %d", text, got, want)
		}
	}
}

func BenchmarkAtTheJudgesLimits(b *testing.B) {
	problemtest.BenchmarkAtTheJudgesLimits(b, formats, func(random *rand.Rand, f *problem.Format, vertices, _, arcs int) problem.Instance {
		return drawFor(random, f, vertices, arcs, 1000)
	})
}

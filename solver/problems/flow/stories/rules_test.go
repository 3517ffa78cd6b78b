package stories

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func read(t *testing.T, f *problem.Format, text string) (in problem.Instance, _ error) {
	for input, err := range f.Input.Read(t.Context(), strings.NewReader(lines(text)), problem.ReadOptions{Limits: problem.Chat}) {
		if in = input.Instance; err != nil {
			return nil, err
		}
	}
	return in, nil
}

func lines(text string) string { return strings.ReplaceAll(text, "/", "\n") }

func eachSmall(t *testing.T, count int, test func(*testing.T, problem.Instance, *rand.Rand)) {
	for _, f := range Formats {
		t.Run(f.Name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			for i := range count {
				in := drawSmall(random, f)
				if i%5 == 0 {
					in = must(must(judge.NewSuite(f.Name, f, f.Judges[0])).Random(problem.Medium, problem.Size{}, int64(i)))
				}
				if test(t, in, random); t.Failed() {
					t.Fatalf("on %+v", in)
				}
			}
		})
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for f, cases := range map[*problem.Format]map[string]string{
		policeFormat: {"1 0": "line 1: with one crossing", "3 1/1 4": "line 2: the second number is 4"},
		routesFormat: {"1 1/1 1": "line 1: with one room", "3 2/1 2": "line 1: the header announces 2 pairs"},
		roundtableFormat: {"2 3/1 1/2 2": "line 3: row 2 must have 3 numbers", "1 1/-2/1": "line 2: the size -2 is negative",
			"2000 2000": "line 1: 2,000 groups and 2,000 tables", "0 1/1": "line 1: a number in the header"},
		gridsumFormat: {"2 2/1 2/3 -4": "line 3: the number -4 is negative", "2 2/1 2 3/4": "line 2: row 1 must have 2", "999999999999 999999999999": "line 1: 999,999,999,999 by"},
	} {
		for text, want := range cases {
			if _, err := read(t, f, text); err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%s, %q: got %v, want %q", f.Name, text, err, want)
			}
		}
	}
}

func TestAnyBestListPasses(t *testing.T) {
	for _, c := range []struct {
		format *problem.Format
		input  string
		says   map[string]string
	}{
		{policeFormat, "3 2/1 2/2 3", map[string]string{"1/2 1": "", "1/3 2": "", "2/1 2/2 1": "listed twice", "0": "1-2-3 is still open", "1/1 3": "no street", "99999999999": "ends too soon"}},
		{routesFormat, "4 4/1 2/2 3/3 2/2 4", map[string]string{"1/3/1 2 4": "", "1/5/1 2 3 2 4": "", "1/7/1 2 3 2 3 2 4": "from 2 to 3 is used twice", "1/2/1 2": "does not lead", "1/99999999999/1": "ends too soon"}},
		{roundtableFormat, "2 2/1 1/1 1", map[string]string{"1/1/2": "", "1/2/1": "", "1/2/2": "table 2 gets more", "1/3/1": "not one of", "2": "exactly `1` or `0`"}},
	} {
		cases := []problem.Instance{must(read(t, c.format, c.input))}
		for output, want := range c.says {
			if fault := c.format.Output.Check(lines(output), cases).Fault; fault.IsZero() != (want == "") || !strings.Contains(fault.Error(), want) {
				t.Errorf("%s on %q: got %q, want %q", c.format.Name, output, fault, want)
			}
		}
	}
}

func TestAnswersAreCheckedInTheStorysWords(t *testing.T) {
	for _, c := range []struct {
		format *problem.Format
		input  string
		says   map[string]string
	}{
		{policeFormat, "4 4/1 2/2 4/3 1/3 4", map[string]string{"2-1, 3-4": "optimal", "2/1 2/1 3": "optimal", "(1, 2) (4, 3)": "optimal", "1-2": "through, by 1-3-4", "1-2 1-3 2-4": "best is 2 closed", "1-4": "No street", "1-2-4": "4 is left over"}},
		{routesFormat, "4 5/1 2/2 3/3 4/1 3/2 4", map[string]string{"1-2-4 1→3→4": "optimal", "2/3/1 2 4/3/1 3 4": "optimal", "1-2-3-4": "in place of 2-3", "1-2-4 1-2-3-4": "used twice", "1-2": "stops in room 2", "2-4": "starts in room 2", "1-3-2": "No teleporter"}},
		{roundtableFormat, "2 3/1 3/1 2 1", map[string]string{"b1 a2 b2 c2": "optimal", "1: b, 2: A b 3": "optimal", "1/2/1 2 3": "optimal", "1: a 2: b c": "in place of a1", "a1 a2": "Table a", "a1 b1": "Group 1", "2: b b": "Two people", "3: a": "no group", "1: d": "no table", "1 2": "which group"}},
		{gridsumFormat, "1 4/2 1 1 2", map[string]string{"a1 d1": "optimal", "a1 c1": "best is a sum of 4", "a1 b1": "share a side", "e1": "off the board"}},
	} {
		for attempt, want := range c.says {
			tried, err := play.Bare(must(read(t, c.format, c.input))).With(t.Context(), lines(attempt))
			if err == nil {
				err = must(tried.Check(t.Context())).Text
			}
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s on %q: got %q, want %q", c.format.Name, attempt, err, want)
			}
		}
	}
}

// The JSON's flow and cut prove each other, in the network that the manual describes.
func TestJSONHoldsItsProof(t *testing.T) {
	eachSmall(t, 500, func(t *testing.T, in problem.Instance, _ *rand.Rand) {
		var text strings.Builder
		var got flowJSON
		if err := cmp.Or(must(in.Solve(t.Context())).WriteJSON(t.Context(), &text), json.Unmarshal([]byte(text.String()), &got)); err != nil || strings.Contains(text.String(), "null") {
			t.Fatal(text.String(), err)
		}
		var n flow.Network
		switch in := in.(type) {
		case *Map:
			n = in.network()
		case *Grid:
			n = in.network()
		case *Dinner:
			n = in.network(nil)
			if _, people, room := in.crowded(must(maximise(t.Context(), n))); people-room != sum(in.Groups)-got.Flow {
				t.Errorf("%d people with room for %d do not account for those who stand", people, room)
			}
		}
		f, crossing := make(flow.Flow, len(n.Arcs)), int64(0)
		for _, triple := range got.Arcs {
			arc, found := findArc(n, int32(triple[0]-1), int32(triple[1]-1))
			if f[arc] = triple[2]; !found || f[arc] > n.Arcs[arc].Capacity {
				t.Errorf("%v does not fit", triple)
			}
		}
		for _, arc := range n.Arcs {
			if slices.Contains(got.Cut, arc.From+1) && !slices.Contains(got.Cut, arc.To+1) {
				crossing += arc.Capacity
			}
		}
		want := make([]int64, n.Vertices)
		want[n.Source], want[n.Sink] = -got.Flow, got.Flow
		if !slices.Equal(n.Surplus(f), want) || crossing != got.Flow || !slices.Contains(got.Cut, n.Source+1) || slices.Contains(got.Cut, n.Sink+1) {
			t.Errorf("no proof: %s", text.String())
		}
	})
}

var unsaid = regexp.MustCompile(`\{\d\}|%!|\b[a-z_]+\.[a-z_]{2,}\b`)

func TestRoundsHintsAndPages(t *testing.T) {
	p := &problem.Problem{Name: name, ParseID: ParseID, Kinds: []problem.Kind{{Name: problem.Place}}}
	eachSmall(t, 200, func(t *testing.T, in problem.Instance, random *rand.Rand) {
		puzzle := play.Bare(in)
		figures := []problem.Figure{must(puzzle.Pose(t.Context(), problem.Easy, 1)), must(puzzle.Solve(t.Context())).Figure}
		for _, page := range must(puzzle.Pages(t.Context())) {
			if page.Unfit.IsZero() {
				figures = append(figures, must(puzzle.Explain(t.Context(), page.Name, 2)).Figure)
			}
		}
		if again := must(ParseID(strings.ToUpper(in.ID()), problem.Chat)); !IsID(in.ID()) || !puzzle.Resembles(play.Bare(again)) {
			t.Error("its id reads back as", again)
		}
		if task, err := play.Kinds(p)[0].Set(t.Context(), []*play.Puzzle{puzzle}, 1); err == nil {
			picks := slices.Concat(task.Editor(nil).Picks...)
			random.Shuffle(len(picks), func(i, j int) { picks[i], picks[j] = picks[j], picks[i] })
			draft := picks[:random.IntN(min(len(picks), 6)+1)]
			if hint, err := task.Hint(t.Context(), draft, 0, 40); err == nil || !strings.Contains(err.Error(), message.New("hint.enough").Error()) {
				t.Errorf("from %v, hint 40 is still %v: %v", draft, hint, err)
			}
			figures = append(figures, task.Pose(), must(task.Solution(t.Context())), task.Draw(draft, task.Judge(draft)))
		} else if judge.Best(in) > 0 {
			t.Error(err)
		}
		for _, f := range figures {
			text := f.Scene.Text.Plain(message.Message.Error)
			if words := message.Lines(f.Text, f.Alt, f.Scene.Key).Error(); unsaid.MatchString(words) || len(text) > f.Scene.Text.Size() {
				t.Error(words, text)
			}
		}
	})
}

func TestTheSpoilerLockKnowsNearCopies(t *testing.T) {
	for f, texts := range map[*problem.Format][3]string{
		policeFormat:     {"4 3/1 2/2 3/3 4", "4 3/1 3/2 3/2 4", "4 3/1 2/2 4/1 4"},
		roundtableFormat: {"2 3/1 3/1 2 1", "2 3/3 1/2 1 1", "2 3/2 2/1 2 1"},
		gridsumFormat:    {"2 3/1 2 3/4 5 6", "3 2/6 3/5 2/4 1", "2 3/1 5 3/6 2 4"},
	} {
		puzzle := func(i int) *play.Puzzle { return play.Bare(must(read(t, f, texts[i]))) }
		if !puzzle(0).Resembles(puzzle(1)) || puzzle(0).Resembles(puzzle(2)) {
			t.Errorf("%s: only the second of %q is a copy of the first", f.Name, texts)
		}
	}
}

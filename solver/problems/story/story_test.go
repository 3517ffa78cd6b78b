package story

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func eachInstance(t *testing.T, seeds int64, test func(*testing.T, *Instance)) {
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			for seed := range seeds {
				in := newInstance(s, problem.Easy+problem.Level(seed%3), seed)
				if test(t, in); t.Failed() {
					t.Fatal("on", in.ID(), pictureOf(in))
				}
			}
		})
	}
}

// said types a model, and gives what is wrong with it.
func said(t *testing.T, in *Instance, text string) string {
	t.Helper()
	a, err := in.Parse(text)
	if err != nil {
		return err.Error()
	}
	if _, fault := in.Check(a); fault != nil {
		return fault.Text.Error()
	}
	return ""
}

func typed(in *Instance, m model) string { return strings.Join(problem.Names(in, in.answerOf(m)), " ") }

// asNetwork gives a matching's usual network, with that capacity between the sides.
func asNetwork(m model, capacity int) model {
	network := model{sides: m.sides, method: totalMinusCut}
	if m.method == maxMatching {
		network.method = maxFlow
	}
	for _, e := range slices.Concat(network.slots()...) {
		if number := min(m.capacity(e), capacity); number > 0 {
			network.edges = append(network.edges, edge{e, number})
		}
	}
	return network
}

func TestARightModelPassesHoweverItIsPut(t *testing.T) {
	eachInstance(t, 12, func(t *testing.T, in *Instance) {
		own := in.own()
		models := []model{own, own.mirrored(), {own.mirrored().sides, own.method, own.edges}}
		if !own.method.numbered() {
			models = append(models, asNetwork(own, 1), asNetwork(own, unlimited), asNetwork(own.mirrored(), 7))
		}
		for _, m := range models {
			words := strings.Fields(strings.ToUpper(typed(in, m)))
			slices.Reverse(words)
			for _, text := range []string{typed(in, m), strings.Join(words, ", ")} {
				if fault := said(t, in, text); fault != "" {
					t.Errorf("%s: %s", text, fault)
				}
			}
		}
	})
}

var unsaid = regexp.MustCompile(`\{\d\}|%!|\b[a-z_]+\.[a-z_]{2,}\b`)

// A model that differs by one edge or by its method may pass only if it still gives the answer.
// In a plain graph, every edge matters.
func TestAWrongModelHasACounterexample(t *testing.T) {
	eachInstance(t, 3, func(t *testing.T, in *Instance) {
		own := in.own()
		var others []model
		for _, slot := range slices.Concat(own.slots()...) {
			rest := slices.DeleteFunc(slices.Clone(own.edges), func(e edge) bool { return e.ends == slot })
			numbers := []int{bare}
			if own.method.numbered() {
				numbers = []int{1, 3, unlimited}
			}
			others = append(others, model{own.sides, own.method, rest})
			for _, number := range numbers {
				others = append(others, model{own.sides, own.method, append(slices.Clip(rest), edge{slot, number})})
			}
		}
		for m := range methods {
			if m != own.method && m.network() == own.method.network() && m.weighted() == own.method.weighted() {
				others = append(others, model{own.sides, m, own.edges})
			}
		}
		for _, m := range others {
			switch fault, same := said(t, in, typed(in, m)), m.method == own.method && m.changesTo(own) == 0; {
			case fault == "" && !same && (!m.method.numbered() || !slices.Contains(solved(m), in.best)):
				t.Errorf("%s passes", typed(in, m))
			case fault != "" && (!strings.HasPrefix(fault, "Your ") || unsaid.MatchString(fault)):
				t.Errorf("%s: %s", typed(in, m), fault)
			}
		}
	})
}

// The guesser always taps a whole model.
func TestGuessingPassesUnderOnceInAThousand(t *testing.T) {
	const guesses = 300
	var passed atomic.Int64
	t.Cleanup(func() {
		if 1000*int(passed.Load()) >= guesses*len(stories) {
			t.Errorf("%d guesses passed", passed.Load())
		}
	})
	eachInstance(t, 1, func(t *testing.T, in *Instance) {
		random := rand.New(rand.NewPCG(1, 2))
		for range guesses {
			m := model{sides: []kind{in.kinds[random.IntN(len(in.kinds))], in.kinds[random.IntN(len(in.kinds))]}, method: method(random.IntN(int(methods)))}
			if m.method.network() {
				m.sides = m.sides[random.IntN(2):]
			}
			for _, slot := range slices.Concat(m.slots()...) {
				if e := (edge{slot, bare}); random.IntN(2) == 0 {
					m.edges = append(m.edges, e)
				}
			}
			a := in.answerOf(m)
			groups, _ := in.Choices(a)
			if picks := slices.Concat(groups...); len(picks) > maxPicks || len(groups) > 25 || len(slices.Clone(picks).Distinct()) != len(picks) {
				t.Fatalf("%s has %d picks in %d groups", typed(in, m), len(picks), len(groups))
			}
			for _, e := range m.edges {
				if m.method.numbered() {
					a = append(a, in.numberChoices(e)[random.IntN(11)])
				}
			}
			if _, fault := in.Check(a); fault == nil {
				passed.Add(1)
			} else if unsaid.MatchString(fault.Text.Error()) {
				t.Fatalf("%s: %s", typed(in, m), fault.Text)
			}
		}
	})
}

func TestTheOwnModelCanBeTapped(t *testing.T) {
	eachInstance(t, 9, func(t *testing.T, in *Instance) {
		var draft problem.Answer
		tap := func(c problem.Choice) {
			if groups, _ := in.Choices(draft); !slices.Contains(slices.Concat(groups...), c) {
				t.Fatalf("%s is not offered after %v", in.Name(c), problem.Names(in, draft))
			}
			draft = append(draft, c)
		}
		picks := in.answerOf(in.own())
		if len(in.sides) == 2 && in.method.network() && in.seed%2 == 1 {
			picks[0], picks[1] = picks[1], picks[0]
		}
		for _, c := range picks {
			if c.A >= 0 && c.Amount != bare {
				tap(problem.Choice{A: c.A, B: c.B, Amount: bare})
			}
			tap(c)
		}
		if _, fault := in.Check(draft); fault != nil {
			t.Error(fault.Text)
		}
	})
}

// A stored draft is words, and no two of them may be taken for one label.
func TestWordsReadBack(t *testing.T) {
	eachInstance(t, 1, func(t *testing.T, in *Instance) {
		worded := slices.Concat(in.worded())
		for i, first := range worded {
			for _, second := range slices.Concat(worded[:i], worded[i+1:]) {
				if a, err := in.Parse(in.Name(first) + " " + in.Name(second)); len(a) != 2 {
					t.Errorf("%s %s is read as %v: %v", in.Name(first), in.Name(second), a, err)
				}
			}
		}
	})
}

func TestWhatIsSaidOfAModel(t *testing.T) {
	// Ann and Bo are free for S2 and S3, and Cy for all three. S2 and S3 start at 11.
	rota := newInstance(&shifts, problem.Easy, 1)
	const rest = " Ann-S3 Bo-S2 Bo-S3 Cy-S1 Cy-S2 Cy-S3"
	const network = " s-Bo=1 s-Cy=1 S1-t=1 S2-t=1 S3-t=1 Ann-S2=1 Ann-S3=1 Bo-S2=1 Bo-S3=1 Cy-S1=1 Cy-S2=1 Cy-S3=1"
	// B can be followed by any trip, and C by A.
	depot := newInstance(&buses, problem.Easy, 1)
	// The requests are C3-K3, C2-K2, C1-K3, C1-K2 and C3-K2.
	club := newInstance(&courts, problem.Easy, 1)
	// The weeds are a1, d1, b2, c3, d3 and d4.
	lawn := newInstance(&weeds, problem.Easy, 1)
	for _, c := range []struct {
		in         *Instance
		text, want string
	}{
		{rota, "people shifts hungarian", "`hungarian` is neither an edge"},
		{rota, "Shifts, People, Maximum matching, s2 - ann" + rest, ""},
		{rota, "人，班次，最大匹配，Ａｎｎ→S2" + rest, ""},
		{rota, "people shifts flow s-Ann:1" + network, ""},
		{rota, "people shifts heaviest_matching Ann-S1=0 Ann-S2=1 Ann-S3=1 Bo-S2=1 Bo-S3=1 Cy-S1=1 Cy-S2=1 Cy-S3=1", ""},
		{rota, "people shifts flow s-Ann=2" + network, "Your graph lets Ann take S2 and also Ann take S3. Ann will take only one shift."},
		{rota, "people shifts matching" + rest, "Your graph does not let Ann take S2, though the story does."},
		{rota, "people shifts matching Ann-S1 Ann-S2" + rest, "Your graph lets Ann take S1. Ann is not free for all of S1."},
		{rota, "people starts matching Ann-H11 Bo-H11 Cy-H11 Cy-H10", "Your graph does not let Ann take S2 and also Bo take S3"},
		{rota, "people shifts side_minus_matching Ann-S2" + rest, "That counts 0 in your model, but 3 in the story."},
		{rota, "people shifts cheapest_matching Ann-S2=1 Ann-S3=1 Bo-S2=1 Bo-S3=1 Cy-S1=1 Cy-S2=1 Cy-S3=1", "a perfect matching must use every vertex"},
		{rota, "people shifts matching Ann-Bo", "`Ann-Bo` does not join your two sides"},
		{rota, "people shifts matching Ann-S9", "Nothing in this story is called `s9`"},
		{rota, "people shifts flow s-Ann=lots", "needs a whole number"},
		{rota, "people shifts flow s-Ann=1 s-Ann=2", "Keep only one of"},
		{rota, "people shifts flow s-Ann", "Pick the capacity of `s-Ann`"},
		{depot, "trips copies side_minus_matching A-B C-B D-B A-C", ""},
		{depot, "trips copies all_minus_matching B-A B-C B-D C-A", "That counts 6 in your model, but 2 in the story."},
		{depot, "trips total_minus_cut s-B=1 B-t=1 B-A=1", "lets flow take `s-B-t`"},
		{club, "requests courts matching R1-K3 R2-K2 R3-K3 R4-K2 R5-K2", "Coach C3 gives only one lesson at a time."},
		{lawn, "rows columns matching 1-a 1-d 2-b 3-c 3-d", "That misses the weed at d4."},
		{lawn, "weeds rows matching a1-1", "Your graph does not let you mow a: it has no vertex a."},
	} {
		if got := said(t, c.in, c.text); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

var giveaway = regexp.MustCompile(`(?i)\b(graph|match|cover|independent|path|flow|assign|vertex|edge)|匹配|覆盖|独立集|路径|二分|网络|最大流|最小割`)

func TestAStoryIsShortAndNamesNoReduction(t *testing.T) {
	eachInstance(t, 1, func(t *testing.T, in *Instance) {
		sides, all := in.worded()
		if words := len(strings.Fields(in.say("question").Error())); words > 60 || len(in.kinds) < 3 {
			t.Errorf("it has %d words, and %d kinds to choose from", words, len(in.kinds))
		}
		for _, language := range message.Languages() {
			if found := giveaway.FindString(language.Pattern(in.say("question"))); found != "" {
				t.Errorf("it says %q", found)
			}
			for _, c := range slices.Concat(sides, all) {
				label := language.Pattern(in.Label(c))
				if a, err := in.Parse(label); utf8.RuneCountInString(label) > 40 || unsaid.MatchString(label) || !slices.Equal(a, problem.Answer{c}) {
					t.Errorf("the label %q is read as %v: %v", label, a, err)
				}
			}
		}
	})
}

// Stored rounds hold only ids, so a change here is a fault in the code. A new story adds nothing here.
func TestIDsNeverChangeTheirMeaning(t *testing.T) {
	sum := sha256.New()
	for _, s := range stories[:21] {
		for seed := range int64(9) {
			in := newInstance(s, problem.Easy+problem.Level(seed%3), seed)
			fmt.Fprintln(sum, in.ID(), pictureOf(in), typed(in, in.own()))
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "cd539ffd28613735" {
		t.Errorf("the ids stand for other instances: %s", got)
	}
}

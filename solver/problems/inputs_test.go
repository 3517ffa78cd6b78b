package problems

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/problems/internal/problemtest"
	"github.com/bombgrid/bombgrid/solver/problems/paths"
)

// These hold package codec, and the formats that are built on it, to particular inputs.

func formatNamed(t testing.TB, name string) *problem.Format {
	t.Helper()
	f, found := FindFormat(name)
	if !found {
		t.Fatalf("no format %q", name)
	}
	return f
}

func TestInputsAsPeopleWriteThem(t *testing.T) {
	for _, c := range [][3]string{
		{"graph", "2 2 2 1 1 2 2", "2/"},
		{"graph", "Input: ２ 2 2/Edges:/(1, 1), (2, 2)", "2/"},
		{"graph", "1 1 1/1 1//2 2 0", "1/0/"},
		{"graph", "// 2 2 1/// 1 1", "1/"},
		{"coaster", "1 1 1/1 1", "1/"},
		{"treasure", "1 0/0 0", "1/"},
		{"asteroids", (&bombs.Matrix{Rows: 2, Cols: 2}).ID(), "0/"},
		{"pairs", "小明：茶，咖啡/Михаил → 茶", "2/小明 - 咖啡/Михаил - 茶/"},
		{"pairs", "# Our club/Mary-Jane Lee - <b>green tea", "1/Mary-Jane Lee - <b>green tea/"},
		{"graph", "2 2 2 # n/1 1 // a/2 2 #b", "2/"},
		{"pairs", "Ann-tea/Bo - milk", "2/Ann - tea/Bo - milk/"},
		{"pairs", "# Who,What/,/Ann Lee,green tea/,/Bo,tea", "2/Ann Lee - green tea/Bo - tea/"},
		{"pairs", "# left,right/\"Ann Lee\";\"tea\"/Bo;iced tea", "2/Ann Lee - tea/Bo - iced tea/"},
		{"pairs", "Ann: Zoë, STRASSE/Bo: ＺＯＥ\u0308/Cy: straße/ann: zoë", "2/Ann - STRASSE/Bo - Zoë/"},
		{"pairs", "Ann\tMon 10:00/Bo\tMon 10:00/Cy Lee\t", "1/Ann - Mon 10:00/"},
		{"pairs", "Ann: Room # 3/Bo: Room # 4 # late", "2/Ann - Room # 3/Bo - Room # 4/"},
		{"pairs", "Ann: green tea, milk/Bo (TA): milk", "2/Ann - green tea/Bo (TA) - milk/"},
		{"pairs", "1:23 45/2:23", "2/1 - 45/2 - 23/"},
		{"pairs", "1. Ann: tea/2. Ann: tea", "1/Ann - tea/"},
		{"pairs", "Rota,/who,what/Ann,tea/Bo,tea", "1/Ann - tea/"},
		{"pairs", "source target/1 2", "1/1 - 2/"},
		{"pairs", "Ann: none/Bo: tea", "1/Bo - tea/"},
		{"tasks", "2/1/2 3/9", "5/1 2/2 1/"},
		{"pairs", "1 2/2: 2 1", "2/1 - 2/2 - 1/"},
	} {
		text := strings.NewReplacer("/// ", "\n// ", "// ", "// ", "/", "\n").Replace(c[1])
		if got, err := answerText(t, formatNamed(t, c[0]), text); strings.ReplaceAll(got, "\n", "/") != c[2] || err != nil {
			t.Errorf("%q: got %q, %v", c, got, err)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{"graph", "2 2 3/1 1/2 2/0 1", "line 4: the first number is 0, but it must be from 1 to 2"},
		{"aoj", "2 2 2/1 1/1 2", "line 3: the second number is 2, but it must be from 0 to 1"},
		{"graph", "title/2 2 3/1 1/2 2", "line 2: the header announces 3 pairs, but the input has 2"},
		{"graph", "2 2 1/1 1/2 2", "line 3: there is more here"},
		{"graph", "2 2 2/1 1 5/2 2 7", "line 2: a pair is two numbers"},
		{"graph", "2 2 2/1 1/l 2/2 2", "line 3: `l` is not a whole number"},
		{"graph", "2 2 1/1 18446744073709551617", "line 2: `18446744073709551617` is past the limit"},
		{"graph", "2 2/1 1", "line 1: the format `graph` has the header `n m k`"},
		{"graph", "500001 2 0", "line 1: a side of 500,001 is past the limit of 500,000"},
		{"graph", "2 2 2000001", "line 1: the input is past the limit of 2,000,000 pairs"},
		{"knights", "999999999999 0", "line 1: 999,999,999,999 by 999,999,999,999 is past the limit"},
		{"tasks", "501", "line 1: a side of 501 is past the limit of 500"},
		{"tasks", "2/1 2 3/4 5", "line 2: row 1 must have 2 numbers"},
		{"tasks", "2/1 2/3", "line 3: row 2 must have 2 numbers"},
		{"paths", "4 4/1 2/2 3//# so far so good/3 4/4 4", "line 7: the arc from 4 to 4 lies on a cycle"},
		{"pilots", "5 2/-1 -1", "line 1: a number in the header is too small"},
		{"pilots", "1 2/1 2//l 2/-1 -1", "line 4: `l` is not a whole number"},
		{"stall", "1 2/2 1", "line 2: row 1 must be a count"},
		{"dominoes", "2 2/../.x", "line 3: `x` is not one of the symbols"},
		{"dominoes", "2 2/..", "line 1: the header announces 2 rows, but the input has 1"},
		{"antenna", "2/1 1/*", "line 1: the input holds 1 case of the 2"},
		{"pairs", "Ann: tea/Bo likes tea", "line 2: `Bo likes tea` is not a pair"},
		{"pairs", "Ann Lee, green tea/Bo, tea", "Is line 1, `Ann Lee green tea`, a heading"},
		{"pairs", "Ann tea coffee/Bo tea", "I found no table"},
		{"pairs", "Our club/Ann: tea", "line 1: `Our club` is not a pair"},
		{"pairs", "Ann: tea/Group B/Bo: tea", "line 2: `Group B` is not a pair"},
		{"pairs", "# left,right/Ann;tea/Bo\tmilk/Cy\ttea", "line 2: `Ann;tea` is not parted"},
		{"pairs", "Name,a,b/Ann,4,2", "this is a table of costs"},
		{"pairs", "Ann: tea, milk and coffee", "line 1: `milk and coffee` may be one name or several"},
		{"pairs", "Ann: tea, milk/Bo: tea milk", "line 2: `tea milk` may be one name or several"},
		{"pairs", "Ann: tea (3)", "line 1: `tea (3)` has a bracket"},
		{"pairs", "Ann - tea, 3", "line 1: `Ann tea 3` has both names and numbers"},
		{"pairs", "Ann - tea: 3/Bo - tea: 4", "line 1: `Ann - tea: 3` is not a pair"},
		{"dominoes", "..#/...", "line 1: the format `dominoes` has the header `n m`"},
		{"knights", (&paths.Instance{Vertices: 1}).ID(), "line 1: this id is for the format `paths`"},
	} {
		_, err := readCases(t, formatNamed(t, c[0]).Input, strings.ReplaceAll(c[1], "/", "\n"))
		if err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

// Ids last for ever, so these may never change.
func TestIDs(t *testing.T) {
	for _, c := range [][2]string{
		{"pilots", "graph-9y4cwy6w97"},
		{"pairs", "graph-4xh2gnbfp3hzkwyfkjbvw8qwhk7n2m5wxkfd3k67"},
		{"antenna", "dominoes-f243k6d"},
		{"giraffes", "knights-fc66w9j"},
		{"treasure", "paths-fmv79mgssm"},
		{"assignment", "assignment-38c222243fsmcrjcg3b6j22222222jml5g7xj5s53kn66kdt2222222222222b8b6j2bpfsmcrjj"},
	} {
		f, id := formatNamed(t, c[0]), c[1]
		s := sampleOf(t, f)
		if got := must(readCases(t, f.Input, s.input))[0].ID(); got != id {
			t.Errorf("%s: got %s", f.Name, got)
			continue
		}
		if got, err := answerText(t, f, "`"+strings.ToUpper(id)+"`"); got == "" || !strings.HasPrefix(s.answer, got) || err != nil {
			t.Errorf("%s gives %q, %v", id, got, err)
		}
		for i := range len(id) - 1 {
			swapped := []byte(id)
			slices.Reverse(swapped[i : i+2])
			for _, typo := range []string{id[:i+1], id[:i] + "7" + id[i+1:], string(swapped)} {
				if _, err := ProblemOf(f).ParseID(typo, problem.Chat); err == nil && typo != id {
					t.Errorf("%s passes for %s", typo, id)
				}
			}
		}
	}
}

func BenchmarkReadEdges(b *testing.B) {
	random, side := rand.New(rand.NewPCG(1, 2)), graph.Side{Size: problem.Chat.Vertices, First: 1}
	g := &graph.Instance{Left: side, Right: side, Edges: problemtest.Pairs(random, side.Size, side.Size, problem.Chat.Edges)}
	c := formatNamed(b, "graph").Input
	text := c.Write(g)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		must(readCases(b, c, text))
	}
}

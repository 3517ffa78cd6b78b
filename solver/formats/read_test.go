package formats_test

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

func zipped(text string) string {
	var out strings.Builder
	w := zip.NewWriter(&out)
	for _, file := range [][2]string{{"README.md", "2 tests, by us\n"}, {"1.in", text}, {"1.out", "7\n"}} {
		entry, _ := w.Create(file[0])
		_, _ = entry.Write([]byte(file[1]))
	}
	_ = w.Close()
	return out.String()
}

func TestDressedSamplesGiveTheSameAnswer(t *testing.T) {
	each := func(before, after string) func(string) string {
		return func(s string) string { return regexp.MustCompile(`(?m)^.+$`).ReplaceAllString(s, before+"${0}"+after) }
	}
	for dress, put := range map[string]func(string) string{
		"CRLF":     each("", "\r"),
		"CR":       func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"no end":   strings.TrimSpace,
		"indented": each("\t ", "  "),
		"spaced":   each("", "\n"),
		"quoted":   each("> ", ""),
		"fenced":   func(s string) string { return "Why is case 2 wrong?\n```text\n" + s + "```\nThanks!" },
		"titled":   func(s string) string { return "Sample Input 1\n" + s + "Sample Output 1\n3\n1 2\n" },
		"Chinese":  func(s string) string { return "输入 #1\n" + s + "\n输出 #1\n3\n" },
		"comments": func(s string) string { return "# test 3\n" + strings.Replace(s, "\n", " // the start\n// 2 more\n", 1) },
		"zip":      zipped,
		".prob": func(s string) string {
			return `{"name":"2 2","tests":[{"id":1,"input":` + string(must(json.Marshal(s))) + `,"output":"7"}],"timeLimit":1000}`
		},
		"UTF-16": func(s string) string {
			s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return s
		},
	} {
		for _, f := range formats.All() {
			input, want := sample(t, f)
			if got, err := answer(t, f, put(input)); got != want || err != nil {
				t.Errorf("%s, %s: got %q, %v; want %q", f.Name, dress, got, err, want)
			}
		}
	}
}

func TestReadings(t *testing.T) {
	for _, c := range [][3]string{
		{"graph", "2 2 2 1 1 2 2", "2/"},
		{"graph", "Input: ２ 2 2/Edges:/(1, 1), (2, 2)", "2/"},
		{"graph", "1 1 1/1 1//2 2 0", "1/0/"},
		{"graph", "// 2 2 1/// 1 1", "1/"},
		{"coaster", "1 1 1/1 1", "1/"},
		{"treasure", "1 0/0 0", "1/"},
		{"asteroids", notation.ID(must((&reduce.Matrix{Rows: 2, Cols: 2}).Board())), "0/"},
		{"pairs", "小明：茶，咖啡/Михаил → 茶", "2/小明 - 咖啡/Михаил - 茶/"},
		{"pairs", "# Our club/Mary-Jane Lee - <b>green tea", "1/Mary-Jane Lee - <b>green tea/"},
		{"graph", "2 2 2 # n/1 1 // a/2 2 #b", "2/"},
		{"pairs", "Ann-tea/Bo - milk", "2/Ann - tea/Bo - milk/"},
		{"pairs", "# Who,What/,/Ann Lee,green tea/,/Bo,tea", "2/Ann Lee - green tea/Bo - tea/"},
		{"pairs", "# left,right/\"Ann Lee\";\"tea\"/Bo\ticed tea", "2/Ann Lee - tea/Bo - iced tea/"},
		{"pairs", "Ann: Zoë, STRASSE/Bo: ＺＯＥ\u0308/Cy: straße/ann: zoë", "2/Ann - STRASSE/Bo - Zoë/"},
		{"pairs", "Ann\tMon 10:00/Bo\tMon 10:00/Cy Lee\t", "1/Ann - Mon 10:00/"},
		{"pairs", "Ann: Room # 3/Bo: Room # 4 # late", "2/Ann - Room # 3/Bo - Room # 4/"},
		{"pairs", "Ann: green tea, milk/Bo (TA): milk", "2/Ann - green tea/Bo (TA) - milk/"},
		{"pairs", "1:23 45/2:23", "2/1 - 45/2 - 23/"},
		{"pairs", "1. Ann: tea/2. Ann: tea", "1/Ann - tea/"},
		{"pairs", "1 2/2: 2 1", "2/1 - 2/2 - 1/"},
	} {
		text := strings.NewReplacer("/// ", "\n// ", "// ", "// ", "/", "\n").Replace(c[1])
		if got, err := answer(t, find(t, c[0]), text); strings.ReplaceAll(got, "\n", "/") != c[2] || err != nil {
			t.Errorf("%q: got %q, %v", c, got, err)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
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
		{"paths", "4 4/1 2/2 3//# so far so good/3 4/4 4", "line 7: the arc from 4 to 4 lies on a cycle"},
		{"pilots", "5 2/-1 -1", "line 1: a number in the header is too small"},
		{"pilots", "1 2/1 2//l 2/-1 -1", "line 4: `l` is not a whole number"},
		{"stall", "1 2/2 1", "line 2: row 1 must be a count"},
		{"dominoes", "2 2/../.x", "line 3: `x` is not one of the symbols"},
		{"dominoes", "2 2/..", "line 1: the header announces 2 rows, but the input has 1"},
		{"antenna", "2/1 1/*", "line 1: the input holds 1 case of the 2"},
		{"pairs", "Ann: tea/Bo likes tea", "line 2: `Bo likes tea` is not a pair"},
		{"pairs", "Ann Lee, green tea/Bo, tea", "line 1: `Ann Lee, green tea` is not a pair"},
		{"pairs", "Ann tea coffee/Bo tea", "line 1: `Ann tea coffee` is not a pair"},
		{"pairs", "Our club/Ann: tea", "line 1: `Our club` is not a pair"},
		{"pairs", "Ann: tea/Group B/Bo: tea", "line 2: `Group B` is not a pair"},
		{"pairs", "Rota,/who,what/Ann,tea/Bo,tea", "line 2: `who,what` may be a heading"},
		{"pairs", "Saved: today/Ann,tea/Bo,tea", "line 1: `Saved: today` may be a heading"},
		{"pairs", "source target/1 2", "line 1: `source target` may be a heading"},
		{"pairs", "Ann: tea, milk and coffee", "line 1: `milk and coffee` may be one name or several"},
		{"pairs", "Ann: tea, milk/Bo: tea milk", "line 2: `tea milk` may be one name or several"},
		{"pairs", "Ann: none/Bo: tea", "line 1: `none` may stand for no choice"},
		{"pairs", "Ann: tea (3)", "line 1: `tea (3)` has a bracket"},
		{"pairs", "Ann - tea, 3", "line 1: `Ann - tea, 3` has both names and numbers"},
		{"pairs", "Ann - tea: 3/Bo - tea: 4", "line 1: `Ann - tea: 3` is not a pair"},
		{"dominoes", "..#/...", "line 1: the format `dominoes` has the header `n m`"},
		{"knights", formats.ID(&reduce.Paths{Vertices: 1}), "line 1: this id is for the format `paths`"},
	} {
		_, err := readAll(t, find(t, c[0]), strings.ReplaceAll(c[1], "/", "\n"))
		if fault, ok := errors.AsType[*formats.Error](err); !ok || !strings.HasPrefix(err.Error(), c[2]) || fault.TooLarge != strings.Contains(err.Error(), "limit") {
			t.Errorf("%q: got %v", c, err)
		}
	}
	for _, f := range formats.All() {
		if _, err := readAll(t, f, "nothing to see here\n"); !errors.Is(err, formats.ErrNoData) {
			t.Errorf("%s: got %v", f.Name, err)
		}
	}
}

func TestFitting(t *testing.T) {
	for _, c := range []struct {
		text, want string
		agree      bool
	}{
		{"4 4 2/1 1/2 1", "graph dance aoj yosupo chessboard knightsnm giraffes", false},
		{"4 2/1 2/1 3", "asteroids tiling knights paths", false},
		{"2/1 5/2 3", "tasks assignment houses", false},
		{"1/5", "tasks assignment houses", true},
		{"2 2 1/0 1", "aoj yosupo", true},
		{"9 9 2 0 1 1 1", "aoj yosupo", true},
		{"Ann: tea/Bo - tea", "pairs", true},
		{formats.ID(&reduce.Paths{Vertices: 1}), "paths", true},
		{"Note: this is hard", "", false},
		{"good morning/dear all", "", false},
		{"graph-theory", "", false},
		{"2 2/**/x#", "", false},
		{"2 2 2/1 1", "", false},
		{"3 4", "", false},
		{"2 5/1 3/2 4", "", false},
		{"Input: 2 3 0 0 2 1 0 0/Output: 2", "", false},
	} {
		text := []byte(strings.ReplaceAll(c.text, "/", "\n"))
		agree := formats.Agree(t.Context(), text, formats.Chat, formats.Fitting(t.Context(), text, formats.Chat))
		if got := strings.Join(fitting(t, string(text)), " "); got != c.want || agree != c.agree {
			t.Errorf("%v: got %q, %v", c, got, agree)
		}
	}
}

func TestNumbers(t *testing.T) {
	want := map[string]string{"p3386": "graph", " Luogu  P3386": "graph", "洛谷Ｐ3386": "graph", "poj-2446": "chessboard", "P2825": "game", "NRook": "nrook", "2446": "", "": ""}
	for _, f := range formats.All() {
		for _, number := range f.Numbers {
			want[number] = f.Name
		}
	}
	for _, f := range notation.Formats() {
		want[formats.BoardNumbers(f.Name)[0]] = f.Name
	}
	for text, name := range want {
		if got, ok := formats.Number(text); got != name || ok != (name != "") {
			t.Errorf("%q: got %q, %v", text, got, ok)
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
		f, id := find(t, c[0]), c[1]
		input, output := sample(t, f)
		if got := formats.ID(must(readAll(t, f, input))[0]); got != id {
			t.Errorf("%s: got %s", f.Name, got)
			continue
		}
		if got, err := answer(t, f, "`"+strings.ToUpper(id)+"`"); got == "" || !strings.HasPrefix(output, got) || err != nil {
			t.Errorf("%s gives %q, %v", id, got, err)
		}
		for i := range len(id) - 1 {
			swapped := []byte(id)
			slices.Reverse(swapped[i : i+2])
			for _, slip := range []string{id[:i+1], id[:i] + "7" + id[i+1:], string(swapped)} {
				if _, err := formats.ParseID(slip, formats.Chat); err == nil && slip != id {
					t.Errorf("%s passes for %s", slip, id)
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	all := formats.All()
	for i, format := range all {
		input, _ := sample(f, format)
		f.Add(uint8(i), input)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		format := all[int(which)%len(all)]
		for in, err := range format.Read(t.Context(), strings.NewReader(text), formats.Limits{Vertices: 100, Edges: 10_000, Side: 10}) {
			if err == nil {
				if _, err := reduce.Best(t.Context(), in); err != nil {
					t.Fatalf("%s read what cannot be solved: %v", format.Name, err)
				}
			}
		}
	})
}

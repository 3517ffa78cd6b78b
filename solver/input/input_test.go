package input

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func TestWhatUnnamedInputIsTakenFor(t *testing.T) {
	for _, c := range []struct {
		text, fitting string
		asks          bool
	}{
		{"4 4 2/1 1/2 1", "graph dance aoj yosupo chessboard knightsnm giraffes", true},
		{"4 2/1 2/1 3", "asteroids tiling knights paths", true},
		{"2/1 5/2 3", "tasks assignment houses", true},
		{"1/5", "tasks assignment houses", false},
		{"2 2 1/0 1", "aoj yosupo", false},
		{"9 9 2 0 1 1 1", "aoj yosupo", false},
		{"Ann: tea/Bo - tea", "pairs", false},
		{"2 3/.#./...", "dominoes", true},
		{"2 2/##/##", "dominoes", false},
		{"1 1/x", "devices tasks assignment houses", false},
		{"paths-fmv79mgssm", "treasure", false},
		{"Note: this is hard", "", false},
		{"good morning/dear all", "", false},
		{"graph-theory", "", false},
		{"2 2/**/x#", "", false},
		{"2 2 2/1 1", "", false},
		{"3 4", "", false},
		{"01/10", "", false},
		{"2 5/1 3/2 4", "", false},
		{"Input: 2 3 0 0 2 1 0 0/Output: 2", "", false},
	} {
		text, o := []byte(strings.ReplaceAll(c.text, "/", "\n")), Options(problem.Chat)
		var fitting []string
		for _, f := range Fitting(t.Context(), text, o) {
			fitting = append(fitting, f.Name)
		}
		if got := strings.Join(fitting, " "); got != c.fitting {
			t.Errorf("%q fits %q, want %q", c.text, got, c.fitting)
		}
		for how, cases := range map[string]iter.Seq2[Case, error]{
			"whole": Unnamed(t.Context(), text, o), "byte by byte": UnnamedStream(t.Context(), iotest.OneByteReader(bytes.NewReader(text)), o),
		} {
			var last error
			for _, err := range cases {
				last = err
			}
			if _, asks := errors.AsType[*problem.Ambiguous](last); asks != c.asks || last != nil && !asks && c.fitting != "" {
				t.Errorf("%q, %s: got %v", c.text, how, last)
			}
		}
	}
}

func TestAFormatIsGuessedOnlyIfItOptsIn(t *testing.T) {
	pairs, _ := problems.FindFormat("pairs")
	pairs.Guessed = false
	defer func() { pairs.Guessed = true }()
	if fitting := Fitting(t.Context(), []byte("Ann: tea\nBo: tea\n"), Options(problem.Chat)); len(fitting) > 0 {
		t.Errorf("it fits %s", fitting[0].Name)
	}
}

func TestASampleFitsItsGuessedFormat(t *testing.T) {
	for _, f := range problems.Formats() {
		sample, err := txtar.ParseFile(filepath.Join("..", "problems", problems.ProblemOf(f).Name, "testdata", f.Name+".txtar"))
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(Fitting(t.Context(), sample.Files[0].Data, Options(problem.Chat)), f) != f.Guessed {
			t.Errorf("%s: Guessed is %v, but its sample says otherwise", f.Name, f.Guessed)
		}
	}
}

// stalled stands for someone who has typed nothing more yet.
type stalled struct{ t *testing.T }

func (s stalled) Read([]byte) (int, error) {
	s.t.Error("it waits for more input")
	return 0, io.EOF
}

func TestABoardIsGivenBeforeTheInputEnds(t *testing.T) {
	for _, text := range []string{"2 2\n*x\n#*\n1 1\n*\n", strings.Repeat("2\n.X\nX.\n", mostHeld/4)} {
		o := Options(problem.CommandLine)
		o.Stream = &problem.Stream{Opened: func(string) {}, Skipped: func(message.Message) {}}
		for c, err := range UnnamedStream(t.Context(), io.MultiReader(strings.NewReader(text), stalled{t}), o) {
			if err != nil || c.Weight() != 4 {
				t.Errorf("%.20q gives %v, %v", text, c, err)
			}
			break
		}
	}
}

func TestAFormatThatMustBeNamedIsOffered(t *testing.T) {
	for text, want := range map[string]string{
		"3 2 1 3\n1 2 50\n2 3 40\n":             "this fits `maxflow`",
		"1 1 5 10\n1.0 1.0\n30.0 30.0\n":        "this fits `gopher`",
		"14 27 19\n16 13 28\n25 29 12\n4 4 4\n": "this looks like a table of costs",
	} {
		for _, err := range Unnamed(t.Context(), []byte(text), Options(problem.Chat)) {
			if err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%q: %v", text, err)
			}
		}
	}
}

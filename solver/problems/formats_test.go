package problems

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// sample is what a format's folder keeps in testdata/NAME.txtar. Its input has only one right output.
type sample struct {
	input, answer string
	wrong         map[string]string
}

func sampleOf(t testing.TB, f *problem.Format) sample {
	archive, err := txtar.ParseFile(filepath.Join(ProblemOf(f).Name, "testdata", f.Name+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	s := sample{wrong: map[string]string{}}
	for _, file := range archive.Files {
		switch text := string(file.Data); file.Name {
		case "input":
			s.input = text
		case "answer":
			s.answer = text
		default:
			s.wrong[file.Name] = text
		}
	}
	return s
}

func eachFormat(t *testing.T, test func(t *testing.T, f *problem.Format, s sample)) {
	for _, f := range Formats() {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			test(t, f, sampleOf(t, f))
		})
	}
}

func readCases(t testing.TB, c problem.Codec, text string) (cases []problem.Instance, _ error) {
	for in, err := range c.Read(t.Context(), strings.NewReader(text), problem.ReadOptions{Limits: problem.Chat, Problems: All[1:]}) {
		if err != nil {
			return cases, err
		}
		cases = append(cases, in.Instance)
	}
	return cases, nil
}

func answerText(t testing.TB, f *problem.Format, text string) (string, error) {
	cases, err := readCases(t, f.Input, text)
	var out strings.Builder
	for i, in := range cases {
		if err := f.Output.Write(t.Context(), &out, i+1, in); err != nil {
			return "", err
		}
	}
	return out.String(), err
}

// passes tells whether the judge would accept an output.
func passes(t *testing.T, f *problem.Format, cases []problem.Instance, output string) bool {
	var claims []string
	for _, in := range cases {
		claims = append(claims, f.Output.Claim(in, must(in.Solve(t.Context())).Value()))
	}
	checked := f.Output.Check(output, cases)
	wantWords(t, checked.Fault)
	return checked.Fault.IsZero() && slices.Equal(checked.Claims, claims)
}

func TestSamplesPassAndWrongOutputsFail(t *testing.T) {
	eachFormat(t, func(t *testing.T, f *problem.Format, s sample) {
		if got, err := answerText(t, f, s.input); got != s.answer || err != nil {
			t.Fatalf("got %q, %v; want %q", got, err, s.answer)
		}
		cases := must(readCases(t, f.Input, s.input))
		if !passes(t, f, cases, s.answer) {
			t.Errorf("the answer fails: %+v", f.Output.Check(s.answer, cases))
		}
		if len(s.wrong) == 0 || passes(t, f, cases, "") {
			t.Error("it has no wrong outputs, or an empty one passes")
		}
		for name, output := range s.wrong {
			if passes(t, f, cases, output) {
				t.Errorf("%q passes", name)
			}
		}
	})
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	eachFormat(t, func(t *testing.T, f *problem.Format, s sample) {
		cases := must(readCases(t, f.Input, s.input))
		cases = append(cases, cases...)
		for _, j := range f.Judges {
			c := cmp.Or(j.Input, f.Input)
			text := c.Write(cases...)
			again, err := readCases(t, c, text)
			if err != nil || !slices.EqualFunc(again, cases, func(a, b problem.Instance) bool { return a.ID() == b.ID() }) || c.Write(again...) != text {
				t.Errorf("%s: %d cases of %d, %v:\n%s", j.Number, len(again), len(cases), err, text)
			}
		}
	})
}

package problems

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"

	"github.com/bombgrid/bombgrid/solver/message"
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

func TestEveryFormatIsFoundByItsNameAndNumbers(t *testing.T) {
	want := map[string]string{"p3386": "graph", " Luogu  P3386": "graph", "洛谷Ｐ3386": "graph", "poj-2446": "chessboard", "P2825": "game", "NRook": "nrook", "2446": "", "": ""}
	for _, f := range Formats() {
		for _, text := range append(f.Numbers(), f.Name) {
			if other, taken := want[text]; taken && other != f.Name {
				t.Errorf("%s and %s are both called %q", other, f.Name, text)
			}
			want[text] = f.Name
		}
		wantWords(t, message.New(TopicOf(f)+".topic"))
	}
	for text, name := range want {
		if f, found := FindFormat(text); found != (name != "") || found && f.Name != name {
			t.Errorf("%q: got %v, want %q", text, f, name)
		}
	}
}

func TestAnIDStandsForItsInput(t *testing.T) {
	eachFormat(t, func(t *testing.T, f *problem.Format, s sample) {
		if f.Name == "coingrid" {
			t.Skip("it takes no id, since one may hold hard stones")
		}
		id := must(readCases(t, f.Input, s.input))[0].ID()
		if got, err := answerText(t, f, "```\n"+id+"\n```"); got == "" || !strings.HasPrefix(s.answer, got) || err != nil {
			t.Errorf("%s gives %q, %v", id, got, err)
		}
	})
}

func TestTalkIsNoInput(t *testing.T) {
	eachFormat(t, func(t *testing.T, f *problem.Format, _ sample) {
		if _, err := readCases(t, f.Input, "nothing to see here\n"); !errors.Is(err, problem.ErrNoData) && !errors.Is(err, problem.ErrNoBoard) {
			t.Errorf("got %v", err)
		}
	})
}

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
		for _, f := range Formats() {
			if dress == "comments" && (f.Name == "nrook" || f.Name == "guards") {
				continue // beside a comment, their size is taken for a row of digits, and refused
			}
			s := sampleOf(t, f)
			if got, err := answerText(t, f, put(s.input)); got != s.answer || err != nil {
				t.Errorf("%s, %s: got %q, %v; want %q", f.Name, dress, got, err, s.answer)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	all := Formats()
	for i, format := range all {
		f.Add(uint8(i), sampleOf(f, format).input)
	}
	o := problem.ReadOptions{Limits: problem.Limits{Vertices: 100, Edges: 10_000, Side: 10, Cells: 10_000}, Problems: All[1:]}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		format := all[int(which)%len(all)]
		for in, err := range format.Input.Read(t.Context(), strings.NewReader(text), o) {
			if err == nil {
				if _, err := in.Solve(t.Context()); err != nil {
					t.Fatalf("%s read what cannot be solved: %v", format.Name, err)
				}
			}
		}
	})
}

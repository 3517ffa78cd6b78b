package formats_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

func find(t testing.TB, name string) formats.Format {
	t.Helper()
	f, ok := formats.Find(name)
	if !ok {
		t.Fatalf("no format %q", name)
	}
	return f
}

func readAll(t testing.TB, f formats.Format, text string) (cases []reduce.Instance, _ error) {
	for in, err := range f.Read(t.Context(), strings.NewReader(text), formats.Chat) {
		if err != nil {
			return cases, err
		}
		cases = append(cases, in)
	}
	return cases, nil
}

func answer(t testing.TB, f formats.Format, text string) (string, error) {
	cases, err := readAll(t, f, text)
	var out strings.Builder
	for _, in := range cases {
		if err := f.WriteAnswer(t.Context(), &out, in); err != nil {
			return "", err
		}
	}
	return out.String(), err
}

// sample gives a format's input and output. Each sample has only one right output.
func sample(t testing.TB, f formats.Format) (input, output string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", f.Name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	input, output, _ = strings.Cut(string(text), "Output\n")
	return input, output
}

func fitting(t testing.TB, text string) (names []string) {
	for _, f := range formats.Fitting(t.Context(), []byte(text), formats.Chat) {
		names = append(names, f.Name)
	}
	return names
}

func TestSamples(t *testing.T) {
	for _, f := range formats.All() {
		t.Run(f.Name, func(t *testing.T) {
			input, want := sample(t, f)
			if got, err := answer(t, f, input); got != want || err != nil {
				t.Fatalf("got %q, %v; want %q", got, err, want)
			}
			if fits := fitting(t, input); !slices.Contains(fits, f.Name) {
				t.Errorf("it fits only %v", fits)
			}
			cases, _ := readAll(t, f, input)
			if again, err := readAll(t, f, f.Input(cases...)); err != nil || !reflect.DeepEqual(again, cases) {
				t.Errorf("Read does not undo Input: %v\n%s", err, f.Input(cases...))
			}
			for _, in := range cases {
				if again, err := formats.ParseID(formats.ID(in), formats.Chat); f.Problem != formats.Matrix && !reflect.DeepEqual(again, in) {
					t.Errorf("%s gives %v, %v; want %v", formats.ID(in), again, err, in)
				}
			}
		})
	}
}

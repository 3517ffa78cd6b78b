package table_test

import (
	"errors"
	"fmt"
	"math/big"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/bombgrid/bombgrid/solver/table"
)

func costOf(t *table.Table, p table.Pair) string {
	cost := new(big.Rat).SetFrac(big.NewInt(p.Cost), new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(t.Places)), nil))
	return strings.TrimSuffix(strings.TrimRight(cost.FloatString(t.Places+1), "0"), ".")
}

// spelled gives a table on one line: "costs Ann: tea=1.5 | coffee=2; Bo:", then any seats.
func spelled(t *table.Table) string {
	lists := make([][]string, len(t.People))
	for _, p := range t.Pairs {
		item := t.Options[p.Option]
		if t.Kind == table.Ranks || t.Kind == table.Costs {
			item += "=" + costOf(t, p)
		}
		lists[p.Person] = append(lists[p.Person], item)
	}
	var rows []string
	for i, list := range lists {
		rows = append(rows, strings.TrimSpace(t.People[i]+": "+strings.Join(list, " | ")))
	}
	text := [...]string{"", "matrix ", "ranks ", "costs "}[t.Kind] + strings.Join(rows, "; ")
	for i, n := range t.Seats {
		if n != 1 {
			text += fmt.Sprintf(" [%s %d]", t.Options[i], n)
		}
	}
	return text
}

// outcome gives the table and then its notes, or the question with its answers, or the error.
func outcome(t testing.TB, data []byte, o table.Options) string {
	t.Helper()
	got, err := table.Read(t.Context(), data, o)
	if q, asks := errors.AsType[*table.Question](err); asks {
		text := "ask " + q.Option
		for _, a := range q.Answers {
			text += " " + a.Value
		}
		return text
	} else if err != nil {
		return "error " + err.Error()
	}
	text := spelled(got)
	for _, note := range got.Notes {
		text += " ~ " + note.Error()
	}
	return text
}

// Each file of testdata/*.txtar is named by its options. Its last line is ">>> " and what it must give:
// the start of an error, or else the whole table and then a part of each note.
func spellings(t testing.TB) (files []txtar.File) {
	t.Helper()
	for _, name := range []string{"lists", "forms", "costs", "habits"} {
		archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, archive.Files...)
	}
	return files
}

func TestSpellings(t *testing.T) {
	for _, f := range spellings(t) {
		o := table.Options{Limits: table.Chat}
		for word := range strings.FieldsSeq(f.Name) {
			if option, value, given := strings.Cut(word, "="); given {
				o = o.With(option, value)
			}
		}
		at := strings.LastIndex(string(f.Data), ">>> ")
		want := strings.TrimSpace(string(f.Data[at+4:]))
		if got := outcome(t, []byte(strings.ReplaceAll(string(f.Data[:at]), "⇥", "\t")), o); !agrees(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", f.Name, got, want)
		}
	}
}

func agrees(got, want string) bool {
	if strings.HasPrefix(want, "error ") {
		return strings.HasPrefix(got, want)
	}
	gots, wants := strings.Split(got, " ~ "), strings.Split(want, " ~ ")
	for i := range wants {
		if len(gots) != len(wants) || !strings.Contains(gots[i], wants[i]) {
			return false
		}
	}
	return gots[0] == wants[0]
}

func TestSeatsShowWhereANameEnds(t *testing.T) {
	form := []byte("Name,Topics\nAnn,\"Hall, König, Flow\"\nBo,\"Hall, König\"\nCy,Flow\nDi,\"Hall, König\"\n")
	for seats, want := range map[string]string{
		"":              "error `Hall, König` may be one option or two",
		"Hall, König=1": "Ann: Hall, König | Flow; Bo: Hall, König; Cy: Flow; Di: Hall, König",
		"Hall=1":        "Ann: Hall | König | Flow; Bo: Hall | König; Cy: Flow; Di: Hall | König",
	} {
		if got := outcome(t, form, table.Options{Seats: seats, Limits: table.Chat}); !agrees(got, want) {
			t.Errorf("%q: %s", seats, got)
		}
	}
}

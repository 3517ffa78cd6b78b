package table_test

import (
	"encoding/base64"
	"encoding/json"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/table"
)

type example struct {
	Name, Text, Base64 string
	Flags              []string
	Count              int
	Total              *float64
	Allowed            [][2]string
}

func (e example) data() []byte {
	data, _ := base64.StdEncoding.DecodeString(e.Base64)
	return append(data, e.Text...)
}

func examples(t testing.TB) []example {
	t.Helper()
	var file struct{ Cases []example }
	data, err := os.ReadFile("testdata/tables.json")
	if err != nil || json.Unmarshal(data, &file) != nil || len(file.Cases) != 38 {
		t.Fatal("the examples cannot be read", err)
	}
	return file.Cases
}

func TestExamples(t *testing.T) {
	for _, e := range examples(t) {
		t.Run(e.Name, func(t *testing.T) {
			o := table.Options{Limits: table.Chat}
			for flag := range slices.Chunk(e.Flags, 2) {
				o = o.With(strings.TrimPrefix(flag[0], "--"), flag[1])
			}
			got, err := table.Read(t.Context(), e.data(), o)
			if err != nil {
				t.Fatal(err)
			}
			var pairs, want []string
			for _, p := range got.Pairs {
				if pairs = append(pairs, table.Key(got.People[p.Person]+"|"+got.Options[p.Option])); got.Buddies {
					pairs = append(pairs, table.Key(got.Options[p.Option]+"|"+got.People[p.Person]))
				}
			}
			for _, p := range e.Allowed {
				want = append(want, table.Key(p[0]+"|"+p[1]))
			}
			if slices.Sort(pairs); want != nil && !slices.Equal(pairs, slices.Sorted(slices.Values(want))) {
				t.Errorf("the pairs are %q", pairs)
			}
			a, err := allocation.Make(t.Context(), got, 1)
			if err != nil {
				t.Fatal(err)
			}
			if len(a.Chosen) != e.Count || a.Weighted() != (e.Total != nil) || e.Total != nil && a.Total() != strconv.FormatFloat(*e.Total, 'f', -1, 64) {
				t.Errorf("%d pairs, with the total %s", len(a.Chosen), a.Total())
			}
		})
	}
}

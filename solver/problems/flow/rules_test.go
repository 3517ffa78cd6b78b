package flow

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problem"
)

const diamond = "4 6 1 4\n1 2 3\n1 3 2\n2 3 1\n2 4 1\n2 4 1\n3 4 5\n"

func read(t *testing.T, text string) (problem.Instance, error) {
	for in, err := range maxflowFormat.Input.Read(t.Context(), strings.NewReader(text), problem.ReadOptions{Limits: problem.Chat}) {
		return in.Instance, err
	}
	return nil, problem.ErrNoData
}

func TestAnswersAreChecked(t *testing.T) {
	in, _ := read(t, diamond)
	r, _ := in.Rules(t.Context())
	for text, want := range map[string]string{
		"1-2:3 1-3:2 2-3:1 2-4:2 3-4:3": "a flow of 5",
		"1 -> 2: 2, 2→4 = 1; 2 4 1":     "a flow of 2",
		"1-2:3 2-4:3":                   "The arc from 2 to 4 carries 3, and its capacity is 2.",
		"1-2:3 2-4:2":                   "At vertex 2, 3 enters and 2 leaves.",
		"2-1:1":                         "No arc leads from 2 to 1.",
		"4294967297-2:1":                "`4294967297` is not a vertex",
		"1-2:2.5":                       "I cannot use `2.5`",
		"1-2:-2":                        "I cannot use `-2`",
		"1-2:1 2-4":                     "The last arc has no amount.",
	} {
		a, err := r.Parse(text)
		value, fault := r.Check(a)
		got := r.Wording().Quantity(value).Error()
		if err != nil {
			got = err.Error()
		} else if fault != nil {
			got = fault.Text.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestJSONHasTheFlowAndItsCut(t *testing.T) {
	in, _ := read(t, diamond)
	s, _ := in.Solve(t.Context())
	var got strings.Builder
	const want = `{"flow":5,"arcs":[[1,2,3],[1,3,2],[2,3,1],[2,4,2],[3,4,3]],"cut":[1]}` + "\n"
	if err := s.WriteJSON(t.Context(), &got); err != nil || got.String() != want {
		t.Error(got.String(), err)
	}
}

func TestBadNetworksAreRefusedWithTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"2 1 1 1\n1 2 3\n":         "line 1: the source and the sink are both 1",
		"2 1 1 3\n1 2 3\n":         "line 1: the vertex 3 is not from 1 to 2",
		"2 2 1 2\n1 2 3\n0 2 1\n":  "line 3: the vertex 0 is not from 1 to 2",
		"2 2 1 2\n1 2 3\n1 2 -1\n": "line 3: the capacity -1 is negative",
		"500001 0 1 2\n":           "line 1: a side of 500,001 is past the limit",
	} {
		if _, err := read(t, text); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

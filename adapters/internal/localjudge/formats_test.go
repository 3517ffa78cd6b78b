package localjudge

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problems"
)

// coaster is a student's program for HDU 2063. It shares no code with the judge's models.
func coaster(flaw string) {
	in, edges := bufio.NewReader(os.Stdin), [501][501]int{}
	for {
		var k, lefts, rights int
		if _, err := fmt.Fscan(in, &k, &lefts, &rights); err != nil {
			return
		}
		if flaw != "keeps edges" {
			clear(edges[:])
		}
		for range k {
			var u, v int
			_, err := fmt.Fscan(in, &u, &v)
			check(err)
			if edges[u][v]++; flaw == "both ways" {
				edges[v][u]++
			}
		}
		mate, visited := make([]int, rights+1), make([]bool, rights+1)
		var search func(u int) bool
		search = func(u int) bool {
			for v := 1; v <= rights; v++ {
				if visited[v] || edges[u][v] == 0 || flaw == "wants a 1" && edges[u][v] != 1 {
					continue
				}
				if visited[v] = true; mate[v] == 0 || search(mate[v]) {
					mate[v] = u
					return true
				}
			}
			return false
		}
		if flaw == "stops early" {
			lefts--
		}
		for u := 1; u <= lefts; u++ {
			if search(u); flaw != "keeps marks" {
				clear(visited)
			}
		}
		fmt.Println(len(slices.DeleteFunc(mate, func(u int) bool { return u == 0 })))
	}
}

func TestMistakesOnGraphs(t *testing.T) {
	suite, err := problems.Suite("HDU 2063")
	check(err)
	for flaw, c := range map[string]struct {
		diagnosis string
		mostLines int
	}{
		"none":        {},
		"keeps marks": {"Greedy with no augmenting", 7},
		"keeps edges": {"Edges kept from the case before", 7},
		"both ways":   {"Every pair added in both directions", 5},
		"wants a 1":   {"A repeated edge", 4},
		"stops early": {"The last vertex left out", 3},
	} {
		t.Run(flaw, func(t *testing.T) {
			t.Parallel()
			o := options(t, "coaster", flaw)
			o.Suite = suite
			j := runJudge(t, o)
			if flaw != "none" {
				j.expectFailure(t, 1, "Diagnosis: "+c.diagnosis, " answer is ")
			}
			if j.passed != (flaw == "none") || strings.Count(j.failing, "\n") > c.mostLines {
				t.Errorf("%+v", j)
			}
		})
	}
}

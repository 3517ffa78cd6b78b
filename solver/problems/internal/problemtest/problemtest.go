// Package problemtest is what the tests in the problems' folders share.
package problemtest

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// trials is how many instances each format gets.
const trials = 1000

// Case is a small instance for a format, and its best value as found with no matching in sight.
type Case func(random *rand.Rand, f *problem.Format) (in problem.Instance, best int64)

// AgreeWithBruteForce writes each case in each format, reads it back and answers it.
// The format's checker must accept that output, with the value that brute force gave.
func AgreeWithBruteForce(t *testing.T, formats []*problem.Format, draw Case) {
	for i, f := range formats {
		t.Run(f.Name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(13, uint64(i)))
			for range trials {
				in, best := draw(random, f)
				text := f.Input.Write(in)
				read, output, err := answer(t.Context(), f, text)
				checked := f.Output.Check(output, read)
				if want := f.Output.Claim(in, best); err != nil || !checked.Fault.IsZero() || !slices.Equal(checked.Claims, []string{want}) {
					t.Fatalf("%s gives %q, %v, %+v; want %s", text, output, err, checked, want)
				}
			}
		})
	}
}

func answer(ctx context.Context, f *problem.Format, text string) (cases []problem.Instance, _ string, _ error) {
	var output strings.Builder
	for in, err := range f.Input.Read(ctx, strings.NewReader(text), problem.ReadOptions{Limits: problem.Chat}) {
		if err == nil {
			cases = append(cases, in.Instance)
			err = f.Output.Write(ctx, &output, len(cases), in.Instance)
		}
		if err != nil {
			return nil, "", err
		}
	}
	return cases, output.String(), nil
}

// BenchmarkAtTheJudgesLimits reads and answers inputs as large as each format's bounds allow.
func BenchmarkAtTheJudgesLimits(b *testing.B, formats []*problem.Format, draw func(random *rand.Rand, f *problem.Format, rows, cols, pairs int) problem.Instance) {
	for _, f := range formats {
		bounds := f.Bounds()
		pairs, cases := bounds.MaxPairs, min(bounds.Cases, 20)
		if pairs == 0 {
			pairs = bounds.Rows * bounds.Cols / 10
		} else if pairs > 100_000 {
			cases = 1
		}
		b.Run(f.Name+"/cases="+strconv.Itoa(cases), func(b *testing.B) {
			in := draw(rand.New(rand.NewPCG(1, 2)), f, bounds.Rows, bounds.Cols, pairs)
			text := f.Input.Write(slices.Repeat([]problem.Instance{in}, cases)...)
			for b.Loop() {
				if _, _, err := answer(b.Context(), f, text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// Sides draws the sides of a small instance, equal if the format's are.
func Sides(random *rand.Rand, f *problem.Format, most int) (rows, cols int) {
	if rows, cols = 1+random.IntN(most), 1+random.IntN(most); f.Bounds().Square {
		cols = rows
	}
	return rows, cols
}

// Pairs draws so many edges or cells, some of them repeated.
func Pairs(random *rand.Rand, rows, cols, count int) (pairs []matching.Edge) {
	for range count {
		pairs = append(pairs, matching.Edge{Left: int32(random.IntN(rows)), Right: int32(random.IntN(cols))})
	}
	return pairs
}

// WantProvedByCover checks a field's solution against its proof: the matched pairs are each one step apart and share
// no cell, and the cover has a cell for each and meets every step. It gives how many cells are in the cover, and how many not.
func WantProvedByCover(t *testing.T, f reduction.Field, in reduction.Reducible, step [2]int) (covered, others int) {
	t.Helper()
	s, err := reduction.Solve(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	cover, outside, err := f.Split(t.Context(), s)
	used := map[grid.Pos]bool{}
	for _, pair := range f.Pairs(s) {
		if used[pair[0]] || used[pair[1]] || !f.Free(pair[0]) || !f.Free(pair[1]) || apart(pair[0], pair[1]) != step {
			t.Fatalf("%+v: the pair %v breaks a rule", in, pair)
		}
		used[pair[0]], used[pair[1]] = true, true
	}
	for _, a := range outside {
		if slices.ContainsFunc(outside, func(b grid.Pos) bool { return apart(a, b) == step }) {
			t.Fatalf("%+v: the cover misses an edge at %v", in, a)
		}
	}
	if err != nil || 2*len(cover) != len(used) || len(cover)+len(outside) != f.FreeCells() {
		t.Fatalf("%+v: cover %v, others %v, %d matched: %v", in, cover, outside, len(used), err)
	}
	return len(cover), len(outside)
}

func apart(a, b grid.Pos) [2]int {
	down, across := max(a.Row-b.Row, b.Row-a.Row), max(a.Col-b.Col, b.Col-a.Col)
	return [2]int{min(down, across), max(down, across)}
}

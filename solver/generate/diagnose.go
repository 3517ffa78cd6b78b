package generate

import (
	"math"
	"slices"
)

// Outcome is what a program made of one test.
type Outcome struct {
	Count int
	OK    bool // false if it crashed, timed out or printed no number
}

// Diagnosis names a classic mistake. Its messages are ID+"_name" and ID+"_advice".
type Diagnosis struct{ ID string }

func diagnosis(name string) Diagnosis { return Diagnosis{"mistake." + name} }

// Diagnose gives the classic mistakes that account for every outcome, passes
// included: none if all pass or nothing fits, several if the boards cannot tell
// them apart. got[i] belongs to tests[i]; what has no partner is left out.
func Diagnose(tests []Test, got []Outcome) []Diagnosis {
	runs := make([]run, min(len(tests), len(got)))
	for i := range runs {
		runs[i] = run{gridOf(tests[i].Board), got[i], got[i].OK && got[i].Count == tests[i].Want}
	}
	if !slices.ContainsFunc(runs, func(r run) bool { return !r.passed }) {
		return nil
	}
	var found []Diagnosis
	for _, m := range mistakes {
		if slices.ContainsFunc(m.models, func(answer model) bool { return answer.explains(runs) }) {
			found = append(found, m.Diagnosis)
		}
	}
	switch {
	case found != nil:
		return found
	case crashesUnlessSquare(runs):
		return []Diagnosis{sizeSwapped}
	case failsOnMostSegments(runs):
		return []Diagnosis{smallArrays}
	}
	return nil
}

// run is a board and what became of it.
type run struct {
	grid
	Outcome
	passed bool
}

func (answer model) explains(runs []run) bool {
	return !slices.ContainsFunc(runs, func(r run) bool { return !r.OK || r.Count != answer(r.grid) })
}

// crashesUnlessSquare recognises swapped sizes in a language that checks its
// indexes. It takes several crashes, and a pass on a square at least as large,
// to rule out chance and sheer size.
func crashesUnlessSquare(runs []run) bool {
	const fewestCrashes = 3
	crashes, longestCrash, longestPass := 0, 0, 0
	for _, r := range runs {
		switch square := r.rows == r.cols; {
		case square && r.passed:
			longestPass = max(longestPass, r.rows)
		case !square && !r.OK:
			crashes, longestCrash = crashes+1, max(longestCrash, r.rows, r.cols)
		default:
			return false
		}
	}
	return crashes >= fewestCrashes && longestPass >= longestCrash
}

// failsOnMostSegments tells whether every failure has clearly more segments than
// every pass, and more than an array made for a board's side would hold.
func failsOnMostSegments(runs []run) bool {
	mostPassed, fewestFailed := none, math.MaxInt
	for _, r := range runs {
		whole := r.graph()
		switch segments := whole.segments(); {
		case !r.passed:
			fewestFailed = min(fewestFailed, segments)
		case segments > maxSide && segments == 2*len(whole.edges):
			// No two cells share a segment, so nothing is read twice and an overflow can go unseen.
		default:
			mostPassed = max(mostPassed, segments)
		}
	}
	return mostPassed != none && fewestFailed > maxSide && clearlyMore(fewestFailed, mostPassed)
}

// clearlyMore asks for a tenth more, as boards drawn alike differ by less.
func clearlyMore(a, b int) bool { return a > b+b/10 }

func (g graph) segments() int { return g.rows + g.cols }

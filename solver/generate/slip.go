package generate

// The classic mistakes in package formats' formats. Each has models, which answer as a
// program with that mistake does, and is named only if one of them fits every answer.

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// A misreading gives a program's number for a sketch, after those before it in the same input.
type misreading func(f formats.Format, k sketch, before []sketch) int64

type slip struct {
	name   string
	trap   trap // what a test needs to show it
	models []misreading
}

// slipsOf lists the slips that a format invites. The order fixes which pack a seed gives.
func slipsOf(f formats.Format) (slips []slip) {
	add := func(invited bool, name string, t trap, models ...misreading) {
		if invited {
			slips = append(slips, slip{name, t, models})
		}
	}
	graph, paths, knights := f.Problem == formats.Graph, f.Problem == formats.Paths, f.Problem == formats.Knights
	assignment, antenna := f.Problem == formats.Assignment, onField(f) && f.Overlap
	edges, numbered := !assignment && !onField(f), f.Name != "pairs"

	add(edges, "first_pairs", noTrap, greedyBy(asListed), greedyBy(byLeft), greedyBy(byLeftBackwards), greedyBy(byBothEnds))
	add(onField(f), "first_pairs", noTrap, greedyOnField)
	add(knights, "first_knights", noTrap, firstKnightsOf)
	add(knights && !f.Giraffes, "one_colour", noTrap, largerColour)
	add(assignment, "cheapest_first", noTrap, greedyByRow, greedyByCell)
	add(assignment, "wrong_goal", noTrap, asking(func(f *formats.Format) { f.Greatest = !f.Greatest }))
	add(f.Bounds.MaxCost > 1<<24, "overflow", dearCosts, in32Bits)
	add(graph && f.FromZero, "from_zero", noTrap, reading(withoutFirstLeft), reading(withoutFirstVertices))
	add(edges && !f.FromZero && numbered && !f.YesOrNo(), "from_one", noTrap, reading(withoutLastLeft))
	add(graph && numbered && f.Name != "pilots" || paths && !f.Overlap, "both_ways", noTrap, reading(bothWays))
	add(edges && f.Bounds.Repeats, "repeated_edges", repeats, reading(withoutRepeated))
	add(f.Giraffes, "repeated_obstacles", repeats, headerSubtracted)
	add(f.Name == "tiling", "repeated_obstacles", repeats, reading(withoutRepeated))
	add(f.ColumnFirst, "column_first", noTrap, swappedHoles)
	add(f.Name == "knightsnm" || f.Giraffes, "row_first", noTrap, swappedHoles)
	add(f.YesOrNo(), "only_counting", noTrap, onlyCounting)
	add(paths || knights || antenna, "matching_printed", noTrap, pairsOnly)
	add(paths || knights || antenna, "lone_vertices", noTrap, withoutLone)
	add(paths && f.Overlap, "paths_overlap", noTrap, asking(func(f *formats.Format) { f.Overlap = false }))
	add(paths && !f.Overlap, "paths_disjoint", noTrap, asking(func(f *formats.Format) { f.Overlap = true }))
	add(f.Giraffes, "knight_leaps", noTrap, asking(func(f *formats.Format) { f.Giraffes = false }))
	add(f.Giraffes, "giraffe_colours", noTrap, chessboardColours)
	add(edges && f.Bounds.Cases > 1, "not_cleared", severalCases, keepsOldEdges)
	return slips
}

func claimsOf(f formats.Format, sketches []sketch, answer misreading) (claims []string) {
	for i, k := range sketches {
		claims = append(claims, f.Claim(k.as(f), answer(f, k, sketches[:i])))
	}
	return claims
}

// smallSide is the longest side of an input that nobody would call large.
const smallSide = 30

// fewestToDiagnose is how many results it takes to tell the slips from chance.
const fewestToDiagnose = 5

func (s *sheet) causes(results, failures []Result, example Result) (found []Diagnosis) {
	// A program with a slip may well be slow too.
	answered := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Late })
	for _, m := range slipsOf(s.format) {
		fits := func(model misreading) bool {
			return every(append(answered, example), func(r Result) bool {
				return r.Late || slices.Equal(r.claims, claimsOf(s.format, r.Case.(*sheet).sketches, model))
			})
		}
		if len(answered) >= fewestToDiagnose && !every(answered, Result.passed) && slices.ContainsFunc(m.models, fits) {
			found = append(found, diagnosis(m.name))
		}
	}
	if found != nil {
		return found
	}
	repeated := "repeated_edges"
	if onField(s.format) {
		repeated = "repeated_obstacles"
	}
	anySketch := func(is func(sketch) bool) func(Result) bool {
		return func(r Result) bool { return slices.ContainsFunc(r.Case.(*sheet).sketches, is) }
	}
	return suggested(results, failures, example,
		hunch{"later_cases", func(r Result) bool { return len(r.Case.(*sheet).sketches) > 1 }},
		hunch{repeated, anySketch(func(k sketch) bool { return k.repeats() > 0 })},
		hunch{"large_only", anySketch(func(k sketch) bool { return max(k.rows, k.cols) > smallSide })},
		hunch{"sides_mixed", anySketch(func(k sketch) bool { return k.rows < k.cols })},
		hunch{"sides_mixed", anySketch(func(k sketch) bool { return k.rows > k.cols })},
		hunch{"falls_short", fallsShort})
}

// A hunch is a mistake with no fixed answers, which is suggested if it fits every failure.
type hunch struct {
	name string
	fits func(Result) bool
}

func suggested(results, failures []Result, example Result, hunches ...hunch) []Diagnosis {
	somePass := len(failures) < len(results)
	if somePass && every(failures, func(r Result) bool { return r.Late }) {
		return []Diagnosis{diagnosis("slow_search")}
	}
	for _, h := range hunches {
		if somePass && every(failures, h.fits) && h.fits(example) {
			return []Diagnosis{diagnosis(h.name)}
		}
	}
	if example.Verdict == Malformed || example.Verdict == Flooded {
		return []Diagnosis{diagnosis("output_form")}
	}
	return nil
}

// fallsShort tells whether the wrong answers are all such as too few pairs would give.
func fallsShort(r Result) bool {
	s := r.Case.(*sheet)
	in, ok := s.instances[0].(reduce.Reducible)
	if !ok || r.Verdict != Wrong || len(r.claims) != len(s.claims) || slices.Equal(r.claims, s.claims) {
		return false
	}
	for i, claim := range r.claims {
		got, err := strconv.Atoi(claim)
		want, _ := strconv.Atoi(s.claims[i])
		if claim != s.claims[i] && (err != nil && claim[0] != 'N' || (got-want)*(in.Answer(1)-in.Answer(0)) > 0) {
			return false
		}
	}
	return true
}

func rightly(f formats.Format, k sketch, _ []sketch) int64 { return bestOf(k.as(f)) }

// reading solves what it makes of the input, and asking solves another question.
func reading(misread func(sketch) sketch) misreading {
	return func(f formats.Format, k sketch, _ []sketch) int64 { return bestOf(misread(k).as(f)) }
}

func asking(change func(*formats.Format)) misreading {
	return func(f formats.Format, k sketch, _ []sketch) int64 {
		change(&f)
		return bestOf(k.as(f))
	}
}

func reduced(f formats.Format, k sketch) (reduce.Reducible, *reduce.Reduction) {
	in := k.as(f).(reduce.Reducible)
	return in, sure(in.Reduce(context.Background()))
}

// The orders in which programs meet the edges. A linked list gives a vertex's own backwards.
func asListed([]matching.Edge)         {}
func byBothEnds(edges []matching.Edge) { slices.SortFunc(edges, compareEdges) }

func byLeft(edges []matching.Edge) {
	slices.SortStableFunc(edges, func(a, b matching.Edge) int { return cmp.Compare(a.Left, b.Left) })
}

func byLeftBackwards(edges []matching.Edge) {
	slices.Reverse(edges)
	byLeft(edges)
}

func greedyBy(order func([]matching.Edge)) misreading {
	return func(f formats.Format, k sketch, _ []sketch) int64 {
		in, r := reduced(f, k)
		edges := slices.Clone(k.pairs)
		if f.Overlap { // The closure is a table, which is met row by row.
			edges = distinct(edgesOf(r))
		}
		order(edges)
		return int64(in.Answer(len(firstPairs(r.Graph, edges))))
	}
}

func greedyOnField(f formats.Format, k sketch, _ []sketch) int64 {
	in, r := reduced(f, k)
	return int64(in.Answer(len(firstPairs(r.Graph, edgesOf(r)))))
}

func firstKnightsOf(f formats.Format, k sketch, _ []sketch) int64 {
	return int64(firstKnights(k.as(f).(*reduce.Knights)))
}

func largerColour(f formats.Format, k sketch, _ []sketch) int64 {
	_, r := reduced(f, k)
	return int64(max(len(r.LeftCells), len(r.RightCells)))
}

func greedyByRow(f formats.Format, k sketch, _ []sketch) int64 {
	_, total := cheapestByRow(k.as(f).(*reduce.Assignment))
	return total
}

func greedyByCell(f formats.Format, k sketch, _ []sketch) int64 {
	return cheapestCellFirst(k.as(f).(*reduce.Assignment))
}

func in32Bits(f formats.Format, k sketch, _ []sketch) int64 { return int64(int32(bestOf(k.as(f)))) }

func withoutFirstLeft(k sketch) sketch {
	return k.keeping(func(e matching.Edge) bool { return e.Left > 0 })
}

func withoutFirstVertices(k sketch) sketch {
	return k.keeping(func(e matching.Edge) bool { return e.Left > 0 && e.Right > 0 })
}

func withoutLastLeft(k sketch) sketch {
	return k.keeping(func(e matching.Edge) bool { return int(e.Left) < k.rows-1 })
}

func transposed(pairs []matching.Edge) []matching.Edge {
	out := make([]matching.Edge, len(pairs))
	for i, e := range pairs {
		out[i] = matching.Edge{Left: e.Right, Right: e.Left}
	}
	return out
}

func bothWays(k sketch) sketch { return k.with(k.pairs, transposed(k.pairs)) }

// withoutRepeated counts each pair in a table, and later looks there for a 1.
func withoutRepeated(k sketch) sketch {
	times := map[matching.Edge]int{}
	for _, e := range k.pairs {
		times[e]++
	}
	return k.keeping(func(e matching.Edge) bool { return times[e] == 1 })
}

func headerSubtracted(f formats.Format, k sketch, _ []sketch) int64 {
	return bestOf(k.as(f)) - int64(k.repeats())
}

// swappedHoles still takes the number of free cells from the header.
func swappedHoles(f formats.Format, k sketch, _ []sketch) int64 {
	return int64(k.as(f).(reduce.Reducible).Answer(int(pairsOnly(f, k.with(transposed(k.pairs)), nil))))
}

// onlyCounting says yes if the two colours are even, or if no row or column is empty.
func onlyCounting(f formats.Format, k sketch, _ []sketch) int64 {
	if _, r := reduced(f, k); onField(f) {
		return int64(min(len(r.LeftCells), len(r.RightCells)))
	}
	return int64(smallerSide(k.pairs))
}

func pairsOnly(f formats.Format, k sketch, _ []sketch) int64 {
	return int64(sure(reduction.Solve(context.Background(), k.as(f).(reduce.Reducible))).Count())
}

// withoutLone counts only the vertices or cells that have an edge.
func withoutLone(f formats.Format, k sketch, _ []sketch) int64 {
	_, r := reduced(f, k)
	touched := map[int32]bool{}
	for _, e := range edgesOf(r) {
		if onField(f) {
			e = matching.Edge{Left: r.LeftCells[e.Left], Right: r.RightCells[e.Right]}
		}
		touched[e.Left], touched[e.Right] = true, true
	}
	return int64(len(touched)) - pairsOnly(f, k, nil)
}

// chessboardColours searches from the cells of one colour, as for knights. Giraffes never
// leave it, so it finds each pair on that colour from both ends, and none on the other.
func chessboardColours(f formats.Format, k sketch, _ []sketch) int64 {
	black := k.field()
	for i := range black.Blocked {
		black.Blocked[i] = black.Blocked[i] || (i/k.cols+i%k.cols)%2 == 1
	}
	return int64(k.field().FreeCells()) - 2*pairsOnly(f, sketchOfField(black), nil)
}

func keepsOldEdges(f formats.Format, k sketch, before []sketch) int64 {
	for _, old := range before {
		k = k.with(k.pairs, old.pairs)
	}
	return bestOf(k.as(f))
}

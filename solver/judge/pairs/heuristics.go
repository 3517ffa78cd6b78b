package pairs

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/judge"
)

func heuristics[I Instance[I]](onField bool) []judge.Heuristic[I] {
	repeated := judge.Diagnosis("repeated_edges")
	if onField {
		repeated = "repeated_obstacles"
	}
	return judge.UsualHeuristics(
		judge.OnlyOnCases(repeated, func(in I) bool { return in.List().Repeats() > 0 }),
		judge.LargeOnly(func(in I) bool { return max(in.List().Rows, in.List().Cols) > judge.SmallSide }),
		judge.OnlyOnCases("sides_mixed", func(in I) bool { return in.List().Rows < in.List().Cols }),
		judge.OnlyOnCases("sides_mixed", func(in I) bool { return in.List().Rows > in.List().Cols }),
		judge.OnlyOn("falls_short", fallsShort[I]))
}

// fallsShort tells whether the wrong claims are all such as too few pairs would give.
func fallsShort[I Instance[I]](o judge.Outcome[I]) bool {
	if o.Verdict != judge.Wrong || len(o.Claims) != len(o.Want) || slices.Equal(o.Claims, o.Want) {
		return false
	}
	perPair := o.Cases[0].Answer(1) - o.Cases[0].Answer(0)
	for i, claim := range o.Claims {
		got, err := strconv.Atoi(claim)
		want, _ := strconv.Atoi(o.Want[i])
		saysYes, tooMany := err != nil && !strings.EqualFold(claim, "no"), (got-want)*perPair > 0
		if claim != o.Want[i] && (saysYes || tooMany) {
			return false
		}
	}
	return true
}

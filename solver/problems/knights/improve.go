package knights

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Improve looks for empty cells of one colour that fewer pieces attack, which is a
// Hall set once the empty cells are matched with the pieces that attack them. It
// takes the smallest of the first few that it finds.
func (r rules) Improve(ctx context.Context, a problem.Answer) (best problem.Change, _ error) {
	const mostTries = 100
	placed := make([]bool, len(r.in.Blocked))
	var attacks []matching.Edge
	for _, c := range a {
		placed[c.A] = true
		for _, cell := range r.in.attacked(c.A) {
			attacks = append(attacks, matching.Edge{Left: cell, Right: c.A})
		}
	}
	g, err := matching.NewGraph(ctx, len(placed), len(placed), attacks)
	if err != nil {
		return best, err
	}
	m, err := matching.Maximum(ctx, g)
	if err != nil {
		return best, err
	}
	mate, matched := map[int32]int32{}, map[int32]bool{}
	for e := range m.Pairs() {
		mate[e.Right], matched[e.Left] = e.Left, true
	}
	for cell, tries := int32(0), 0; int(cell) < len(placed) && tries < mostTries && ctx.Err() == nil; cell++ {
		if r.in.Blocked[cell] || placed[cell] || matched[cell] {
			continue
		}
		tries++
		change, seen := problem.Change{Add: problem.Answer{{A: cell}}}, map[int32]bool{}
		for i := 0; i < len(change.Add); i++ {
			for _, piece := range g.Neighbours(change.Add[i].A) {
				if !seen[piece] {
					seen[piece] = true
					change.Drop, change.Add = append(change.Drop, problem.Choice{A: piece}), append(change.Add, problem.Choice{A: mate[piece]})
				}
			}
		}
		if best.Add == nil || len(change.Add) < len(best.Add) {
			best = change
		}
	}
	return best, ctx.Err()
}

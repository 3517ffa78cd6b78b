package reduced

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/diagram"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// knights' answer is cells.
type knights struct {
	*reduce.Knights
	graph *reduce.Reduction
}

func (k knights) name(p pick) string   { return k.Cell(p.Left).String() }
func (k knights) tell(p pick) string   { return k.name(p) }
func (knights) value(picks []pick) int { return len(picks) }

func (k knights) at(p solver.Pos) pick { return pick{Left: int32(p.Row*k.Cols + p.Col)} }

func (k knights) parse(text string) (picks []pick, _ error) {
	cells, err := freeCells(k.Field, text)
	for _, cell := range cells {
		picks = append(picks, pick{Left: cell})
	}
	return distinct(picks), err
}

func (k knights) offer() (groups [][]pick, board [][]string) {
	groups, board = make([][]pick, k.Rows), make([][]string, k.Rows)
	for i, blocked := range k.Blocked {
		p, row := pick{Left: int32(i)}, i/k.Cols
		if board[row] = append(board[row], choose(blocked, "#", k.name(p))); !blocked {
			groups[row] = append(groups[row], p)
		}
	}
	return groups, board
}

// attacked lists the free cells that a piece attacks.
func (k knights) attacked(p pick) (cells []pick) {
	from := k.Cell(p.Left)
	for _, leap := range k.Leaps() {
		if to := (solver.Pos{Row: from.Row + leap.Row, Col: from.Col + leap.Col}); k.Free(to) {
			cells = append(cells, k.at(to))
		}
	}
	return cells
}

func (k knights) vertices(picks ...pick) (v diagram.Vertices) {
	for _, p := range picks {
		if i, isLeft := slices.BinarySearch(k.graph.LeftCells, p.Left); isLeft {
			v.Left = append(v.Left, int32(i))
		} else {
			i, _ = slices.BinarySearch(k.graph.RightCells, p.Left)
			v.Right = append(v.Right, int32(i))
		}
	}
	return v
}

func (k knights) scene(picks []pick) diagram.Scene {
	return diagram.Scene{Instance: k.Knights, Reduction: k.graph, Pieces: k.vertices(picks...)}
}

func (k knights) fault(picks []pick) (message.Message, []matching.Edge) {
	taken := make([]bool, len(k.Blocked))
	for _, p := range picks {
		for _, other := range k.attacked(p) {
			if taken[other.Left] {
				ends := k.vertices(p, other)
				return message.New("reduced.attack", k.tell(other), k.tell(p)), []matching.Edge{{Left: ends.Left[0], Right: ends.Right[0]}}
			}
		}
		taken[p.Left] = true
	}
	return message.Message{}, nil
}

func (k knights) complete(ctx context.Context, fixed []pick) (picks []pick, _ error) {
	rest := *k.Knights
	rest.Blocked = slices.Clone(k.Blocked)
	for _, p := range fixed {
		for _, cell := range k.attacked(p) {
			rest.Blocked[cell.Left] = true
		}
	}
	s, err := reduce.Solve(ctx, &rest)
	if err != nil {
		return nil, err
	}
	_, cells, err := rest.Split(ctx, s)
	for _, cell := range cells {
		picks = append(picks, k.at(cell))
	}
	return picks, err
}

// better looks for empty cells of one colour that fewer pieces attack, which is a
// Hall set once the empty cells are matched with the pieces that attack them. It
// takes the smallest of the first few that it finds.
func (k knights) better(ctx context.Context, picks []pick) (add, drop []pick, _ error) {
	placed := make([]bool, len(k.Blocked))
	for _, p := range picks {
		placed[p.Left] = true
	}
	var attacks []matching.Edge
	for _, p := range picks {
		for _, cell := range k.attacked(p) {
			attacks = append(attacks, matching.Edge{Left: cell.Left, Right: p.Left})
		}
	}
	g, err := matching.NewGraph(ctx, len(placed), len(placed), attacks)
	if err != nil {
		return nil, nil, err
	}
	m, err := matching.Maximum(ctx, g)
	if err != nil {
		return nil, nil, err
	}
	mate, matched := map[int32]int32{}, map[int32]bool{}
	for e := range m.Pairs() {
		mate[e.Right], matched[e.Left] = e.Left, true
	}
	for cell, tries := int32(0), 0; int(cell) < len(placed) && tries < 100 && ctx.Err() == nil; cell++ {
		if k.Blocked[cell] || placed[cell] || matched[cell] {
			continue
		}
		tries++
		gained, lost, seen := []pick{{Left: cell}}, []pick{}, map[int32]bool{}
		for i := 0; i < len(gained); i++ {
			for _, piece := range g.Neighbours(gained[i].Left) {
				if !seen[piece] {
					seen[piece], lost, gained = true, append(lost, pick{Left: piece}), append(gained, pick{Left: mate[piece]})
				}
			}
		}
		if add == nil || len(gained) < len(add) {
			add, drop = gained, lost
		}
	}
	return add, drop, ctx.Err()
}

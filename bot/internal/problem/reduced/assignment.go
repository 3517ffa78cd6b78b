package reduced

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/bot/internal/diagram"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// assignment's answer is a cell in each row, or just the number of its column.
type assignment struct{ *reduce.Assignment }

func (assignment) name(p pick) string {
	return solver.Pos{Row: int(p.Left), Col: int(p.Right)}.String()
}
func (a assignment) tell(p pick) string { return a.name(p) }
func (a assignment) cost(p pick) int    { return int(a.Costs[int(p.Left)*a.Size+int(p.Right)]) }

func (a assignment) value(picks []pick) (total int) {
	for _, p := range picks {
		total += a.cost(p)
	}
	return total
}

func (a assignment) scene(picks []pick) diagram.Scene {
	return diagram.Scene{Instance: a.Assignment, Pairs: picks}
}

func (a assignment) parse(text string) (picks []pick, _ error) {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '(' }) {
		cells, err := freeCells(reduce.Field{Rows: a.Size, Cols: a.Size, Blocked: make([]bool, len(a.Costs))}, text)
		for _, cell := range cells {
			picks = append(picks, pick{Left: cell / int32(a.Size), Right: cell % int32(a.Size)})
		}
		return distinct(picks), err
	}
	columns, err := numbers(text, message.New("reduced.like_columns"))
	if len(columns) > 0 && (len(columns) != a.Size || slices.Min(columns) < 1 || int(slices.Max(columns)) > a.Size) {
		return nil, message.New("reduced.bad_columns", a.Size).And("reduced.write", message.New("reduced.like_columns"))
	}
	for row, column := range columns {
		picks = append(picks, pick{Left: int32(row), Right: column - 1})
	}
	return picks, err
}

func (a assignment) offer() (groups [][]pick, board [][]string) {
	groups, board = make([][]pick, a.Size), make([][]string, a.Size)
	for i := range a.Costs {
		p := pick{Left: int32(i / a.Size), Right: int32(i % a.Size)}
		groups[p.Left], board[p.Left] = append(groups[p.Left], p), append(board[p.Left], a.name(p))
	}
	return groups, board
}

func (a assignment) fault(picks []pick) (message.Message, []matching.Edge) {
	switch pair, inRow := sharing(picks); {
	case pair == nil:
		return message.Message{}, nil
	case inRow:
		return message.New("reduced.row_twice", a.tell(pair[0]), a.tell(pair[1])), pair
	default:
		return message.New("reduced.column_twice", a.tell(pair[0]), a.tell(pair[1])), pair
	}
}

func (a assignment) complete(ctx context.Context, fixed []pick) ([]pick, error) {
	var rows, columns []int32
	for i := range int32(a.Size) {
		if !slices.ContainsFunc(fixed, func(p pick) bool { return p.Left == i }) {
			rows = append(rows, i)
		}
		if !slices.ContainsFunc(fixed, func(p pick) bool { return p.Right == i }) {
			columns = append(columns, i)
		}
	}
	rest := reduce.Assignment{Size: len(rows), Greatest: a.Greatest}
	for _, row := range rows {
		for _, column := range columns {
			rest.Costs = append(rest.Costs, int64(a.cost(pick{Left: row, Right: column})))
		}
	}
	best, err := rest.Solve(ctx)
	if err != nil {
		return nil, err
	}
	picks := slices.Clone(fixed)
	for i, column := range best.Columns {
		picks = append(picks, pick{Left: rows[i], Right: columns[column]})
	}
	return picks, nil
}

// better is the exchange between two rows that gains the most. If none gains, it is
// the shortest ring of rows that gains on the way to a best answer.
func (a assignment) better(ctx context.Context, picks []pick) (add, drop []pick, _ error) {
	most := 0
	consider := func(gained, lost []pick) {
		gain := choose(a.Greatest, -1, 1) * (a.value(lost) - a.value(gained))
		if gain > 0 && (add == nil || len(gained) < len(add) || len(gained) == len(add) && gain > most) {
			add, drop, most = gained, lost, gain
		}
	}
	holder := map[int32]pick{}
	for i, p := range picks {
		holder[p.Right] = p
		for _, q := range picks[:i] {
			consider([]pick{{Left: q.Left, Right: p.Right}, {Left: p.Left, Right: q.Right}}, []pick{q, p})
		}
	}
	best, err := a.complete(ctx, nil)
	if err != nil {
		return nil, nil, err
	}
	for _, start := range picks {
		gained, lost := []pick{best[start.Left]}, []pick{start}
		for p := holder[gained[0].Right]; p != start; p = holder[best[p.Left].Right] {
			gained, lost = append(gained, best[p.Left]), append(lost, p)
		}
		consider(gained, lost)
	}
	return add, drop, nil
}

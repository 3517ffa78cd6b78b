package reduced

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// boardOf gives a field as a board, for what reads and compares those.
func boardOf(f reduce.Field) (*solver.Board, error) {
	cells := bytes.Repeat([]byte{byte(solver.Empty)}, f.Rows*f.Cols)
	for i, blocked := range f.Blocked {
		if blocked {
			cells[i] = byte(solver.Hard)
		}
	}
	return solver.NewBoard(f.Rows, f.Cols, cells)
}

var oneCell = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\([^)]*\)|\pL+ ?\d+|[\pL\d]+`) })

// freeCells reads cells as their indexes, in order and with any repeats.
func freeCells(f reduce.Field, text string) (cells []int32, _ error) {
	board, err := boardOf(f)
	if err != nil {
		return nil, err
	}
	for _, word := range oneCell().FindAllString(width.Fold.String(text), -1) {
		found, err := notation.ParseCells(word, board)
		if err != nil {
			return nil, message.Of(err)
		}
		for _, p := range found {
			if !f.Free(p) {
				return nil, message.New("reduced.blocked", p)
			}
			cells = append(cells, int32(p.Row*f.Cols+p.Col))
		}
	}
	return cells, nil
}

// dominoes' answer is pairs of cells, such as a1-b1.
type dominoes struct {
	edges
	field *reduce.Dominoes
}

func (d dominoes) cells(p pick) (first, second int32) {
	return min(d.LeftCells[p.Left], d.RightCells[p.Right]), max(d.LeftCells[p.Left], d.RightCells[p.Right])
}

func (d dominoes) name(p pick) string {
	first, second := d.cells(p)
	return d.field.Cell(first).String() + "-" + d.field.Cell(second).String()
}

func (d dominoes) tell(p pick) string { return d.name(p) }

func (d dominoes) offer() ([][]pick, [][]string) {
	all := allEdges(d.Graph)
	slices.SortFunc(all, func(p, q pick) int {
		p1, p2 := d.cells(p)
		q1, q2 := d.cells(q)
		return cmp.Or(cmp.Compare(p1, q1), cmp.Compare(p2, q2))
	})
	return grouped(all, func(p pick) int { first, _ := d.cells(p); return d.field.Cell(first).Row }), nil
}

func (d dominoes) parse(text string) (picks []pick, _ error) {
	cells, err := freeCells(d.field.Field, strings.ReplaceAll(text, "-", " "))
	if len(cells)%2 == 1 {
		return nil, message.New("reduced.odd", d.field.Cell(cells[len(cells)-1])).And("reduced.write", message.New("reduced.like_dominoes"))
	}
	for ends := range slices.Chunk(cells, 2) {
		black, white := ends[0], ends[1]
		if _, isBlack := slices.BinarySearch(d.LeftCells, black); !isBlack {
			black, white = white, black
		}
		left, isLeft := slices.BinarySearch(d.LeftCells, black)
		right, isRight := slices.BinarySearch(d.RightCells, white)
		p := pick{Left: int32(left), Right: int32(right)}
		if !isLeft || !isRight || !d.has(p) {
			return nil, message.New("reduced.not_neighbours", d.field.Cell(ends[0]), d.field.Cell(ends[1]))
		}
		picks = append(picks, p)
	}
	return distinct(picks), err
}

// fault refuses an overlap even where the problem allows one, since a domino that
// overlaps saves nothing over one that sticks out.
func (d dominoes) fault(picks []pick) (message.Message, []matching.Edge) {
	pair, onLeft := sharing(picks)
	if pair == nil {
		return message.Message{}, nil
	}
	text := message.New("reduced.overlap", d.tell(pair[0]), d.tell(pair[1]), d.field.Cell(choose(onLeft, d.LeftCells[pair[0].Left], d.RightCells[pair[0].Right])))
	if d.field.Overlap {
		text = text.And("reduced.overlap_saves_nothing")
	}
	return text, pair
}

func (d dominoes) describe(_ context.Context, picks []pick) (message.Message, error) { //nolint:unparam // that of paths can fail
	switch left := d.field.FreeCells() - 2*len(picks); {
	case left == 0:
		return message.New("reduced.tiled"), nil
	case d.field.Overlap:
		return message.New("reduced.singles", left), nil
	default:
		return message.New("reduced.not_tiled", left), nil
	}
}

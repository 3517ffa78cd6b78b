package story

import (
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// draft is an instance that a story is making up.
type draft struct {
	*Instance
	random     seeded.Stream
	n          int  // about how many things a side should have: from 3 to 5, by the level
	unsuitable bool // asks for another draw
}

// thing is a row of a table.
type thing struct {
	name string
	at   []int // its numbers
}

func (d *draft) between(least, most int) int { return least + d.random.Below(most-least+1) }

// span gives a start and an end.
func (d *draft) span(earliest, latest, shortest, longest int) []int {
	start := d.between(earliest, latest)
	return []int{start, start + d.between(shortest, longest)}
}

// distinctPairs gives different pairs of numbers from 1 to n.
func (d *draft) distinctPairs(count, n int) (pairs [][]int) {
	for _, i := range d.random.Order(n * n)[:count] {
		pairs = append(pairs, []int{int(i)/n + 1, int(i)%n + 1})
	}
	return pairs
}

// firstNames are the same in every language, since a picture has them.
func firstNames(n int) []string {
	return []string{"Ann", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal"}[:n]
}

func tag(prefix string, number int) string { return prefix + strconv.Itoa(number) }

func numbered(prefix string, n int) (names []string) {
	for i := range n {
		names = append(names, tag(prefix, i+1))
	}
	return names
}

func letters(n int) (names []string) {
	for i := range n {
		names = append(names, string(rune('A'+i)))
	}
	return names
}

// kind offers some things as a side. A name is short ASCII with no hyphen, and is not S or T.
func (d *draft) kind(word string, names []string) {
	d.kinds = append(d.kinds, kind{word, names})
	d.unsuitable = d.unsuitable || len(names) == 0
	for _, name := range names {
		if !slices.Contains(d.names, name) {
			d.names = append(d.names, name)
		}
	}
}

// table shows things with their numbers, and offers them as a kind.
func (d *draft) table(word string, names, columns []string, row func(i int) []int) (things []thing) {
	t := &scene.Table{Rows: len(names), Cols: len(columns), RowNames: names, ColNames: columns}
	for i, name := range names {
		things = append(things, thing{name, row(i)})
		for _, n := range things[i].at {
			t.Numbers = append(t.Numbers, int64(n))
		}
	}
	d.tables = append(d.tables, t)
	d.kind(word, names)
	return things
}

// counted offers things that no table lists, and that have only their number from 1.
func (d *draft) counted(word, prefix string, n int) (things []thing) {
	for i, name := range numbered(prefix, n) {
		things = append(things, thing{name, []int{i + 1}})
	}
	d.kind(word, namesOf(things))
	return things
}

// values offers the different numbers in a column as a kind.
func (d *draft) values(word, prefix string, things []thing, column int) {
	var numbers []int
	for _, t := range things {
		numbers = append(numbers, t.at[column])
	}
	var names []string
	for _, n := range slices.Compact(slices.Sorted(slices.Values(numbers))) {
		names = append(names, tag(prefix, n))
	}
	d.kind(word, names)
}

// split offers the things that pass a test as one kind, and the rest as another.
func (d *draft) split(passed, failed string, things []thing, test func(thing) bool) (yes, no []thing) {
	for _, t := range things {
		if test(t) {
			yes = append(yes, t)
		} else {
			no = append(no, t)
		}
	}
	d.kind(passed, namesOf(yes))
	d.kind(failed, namesOf(no))
	return yes, no
}

func namesOf(things []thing) (names []string) {
	for _, t := range things {
		names = append(names, t.name)
	}
	return names
}

// cells shows a board with some cells picked out, and offers those, its rows and its columns as kinds.
// A cell's numbers are its row and its column, from 0.
func (d *draft) cells(word string, b board, count int) (cells []thing) {
	for _, i := range slices.Sorted(slices.Values(d.random.Order(b.rows * b.cols)[:count])) {
		p := grid.Pos{Row: int(i) / b.cols, Col: int(i) % b.cols}
		b.picked, cells = append(b.picked, int(i)), append(cells, thing{p.String(), []int{p.Row, p.Col}})
	}
	d.board = &b
	d.kind(word, namesOf(cells))
	d.kind("rows", numbered("", b.rows))
	var columns []string
	for col := range b.cols {
		columns = append(columns, grid.ColumnName(col))
	}
	d.kind("columns", columns)
	return cells
}

// arc adds to the story's own model, where that is a network to be cut.
func (d *draft) arc(from, to string, capacity int) {
	d.edges = append(d.edges, edge{ends{from, to}, capacity})
}

func apart(a, b int) int { return max(a-b, b-a) }

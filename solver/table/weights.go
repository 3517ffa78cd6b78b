package table

import (
	"errors"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var calendarWord = paste.Lazy(`(?i)^(?:` + weekdays + `|` + months + `)`)

// cutWeight parts "tea 4". The weight is "" if there is none.
func cutWeight(item string) (option, weight string) {
	if at := strings.LastIndexByte(item, ' '); at > 0 && isNumber(item[at+1:]) && !isNumber(item[:at]) {
		return item[:at], item[at+1:]
	}
	return item, ""
}

// areWeighted tells "Ann: Hall 4, Flow 1" from names with numbers. Those have the same word twice in a list, as in
// "Room 1, Room 2", or a word that is usually numbered, or come again and always with the same number.
func (r *reader) areWeighted() bool {
	type use struct {
		weight string
		row    int
	}
	last := map[string]use{}
	var several, again, varies, bare bool
	for i, row := range r.body {
		weights := 0
		for _, item := range slices.DeleteFunc(r.cells(row)[1:], isNothing) {
			option, weight := cutWeight(item)
			if weight == "" {
				bare = true
				continue
			}
			weights++
			before, seen := last[Key(option)]
			if seen && before.row == i || len(last) > r.limits.Names ||
				!seen && (isNumber(option) || r.o.Goal == "" && (isOptionWord(option) || calendarWord().MatchString(option))) {
				return false
			}
			last[Key(option)] = use{weight, i}
			again, varies = again || seen, varies || seen && before.weight != weight
		}
		several = several || weights > 1
	}
	return several && (varies || !again && !bare || r.o.Goal != "")
}

// readWeighted gives each item a row of three columns.
func (r *reader) readWeighted() error {
	var rows []row
	for _, row := range r.body {
		name, items := r.cell(row, 0), slices.DeleteFunc(r.cells(row)[1:], isNothing)
		if len(items) == 0 {
			rows = append(rows, r.rewritten(row, []string{name}))
		}
		for _, item := range items {
			option, weight := cutWeight(item)
			if weight == "" {
				return fault(row.line, "table.no_weight", message.Quoted(item))
			} else if len(rows) > r.limits.Pairs+r.limits.Names {
				return r.limits.manyPairs()
			}
			rows = append(rows, r.rewritten(row, []string{name, option, weight}))
		}
	}
	if r.err != nil {
		return r.err
	}
	r.body, r.layout = rows, edges
	r.recount()
	err := r.readTriples(plan{name: []int{0}, choices: []int{1, 2}, moment: -1, seats: -1})
	if q, asks := errors.AsType[*Question](err); asks {
		q.Ask = q.Ask.And("table.or_numbered")
	}
	return err
}

// forbidBigM reads a textbook's M, a cost too large to pay, where its row has a number and its column only values.
// The row must be as long as one with a number there, or M may be an initial.
func (g *grid) forbidBigM() {
	const bigM = "M"
	if g.width < 3 || !slices.ContainsFunc(g.rows, func(r row) bool { return g.holds(r, bigM) }) {
		return
	}
	sizes, worded, found := make([]uint32, g.width), make([]bool, g.width), false
	for _, r := range g.rows {
		cells := g.cells(r)
		if !slices.ContainsFunc(cells, isNumber) { // a title or a heading
			continue
		}
		for c, cell := range cells {
			if isNumber(cell) {
				sizes[c] = r.size
			} else if cell != bigM && isWord(cell) {
				worded[c] = true
			}
		}
	}
	for i, r := range g.rows {
		cells, changed := g.cells(r), false
		for c, cell := range cells {
			if cell == bigM && !worded[c] && (sizes[c] == r.size || g.padded && sizes[c] > 0) {
				cells[c], changed = "-", true
			}
		}
		if changed && slices.ContainsFunc(cells, isNumber) {
			g.rows[i], found = g.rewritten(r, cells), true
		}
	}
	if found {
		g.note("table.big_m")
	}
}

func (g *grid) holds(r row, cell string) bool {
	for c := range int(r.size) {
		if g.cell(r, c) == cell {
			return true
		}
	}
	return false
}

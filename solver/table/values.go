package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

// cellAt is where a pair's value is.
type cellAt struct{ row, column int32 }

// valueReader decides what the values of some columns mean, from all of them together.
type valueReader struct {
	*reader
	all      tally
	where    []cellAt // for each pair, if they have costs
	unranked string   // the number that stands for an option that was not ranked, if any
}

func (r *reader) newValueReader(columns []int, entries []entry) (*valueReader, error) {
	v := &valueReader{reader: r}
	for _, c := range columns {
		for m, n := range r.tallies[c] {
			v.all[m] += n
		}
	}
	binary, letter := r.o.Goal == "", false
	for _, e := range entries {
		for _, c := range columns {
			cell := r.cell(r.body[e.row], c)
			if cell == "" || cell == "0" || cell == "1" {
				continue
			}
			switch m := markOf(cell); {
			case cell == uncomputed:
				return nil, fault(r.body[e.row].line, "table.uncomputed")
			case m == word:
				return nil, fault(r.body[e.row].line, "table.not_value", message.Quoted(cell))
			case m == cross:
				letter = letter || len(cell) == 1
			case m == number && binary:
				binary = isZero(cell) || isOne(cell)
			}
		}
	}
	isTicked := func(c int) bool {
		return r.tallies[c][number] == 0 && r.tallies[c][cross] > 0 && r.tallies[c][cross] < len(r.body)
	}
	switch {
	case v.all[place] > 0 && v.all[tick]+v.all[maybe] == 0:
		r.t.Kind = Ranks
	case letter && v.all[tick] > 0 && v.all[empty]+v.all[refusal] > 0:
		return nil, message.New("table.cross_unclear")
	case v.all[number] > 0 && !binary && (v.all[tick]+v.all[maybe] > 0 || slices.ContainsFunc(columns, isTicked)):
		return nil, message.New("table.ticks_and_numbers")
	case v.all[number] > 0 && !binary:
		r.t.Kind = Costs
	case v.all[number] > 0 && v.all[tick] == 0:
		r.t.Kind = Matrix
	}
	if v.all[tick]+v.all[place] > r.limits.Pairs || r.t.Kind == Costs && v.all[number] > r.limits.Pairs {
		return nil, r.limits.manyPairs()
	}
	if r.t.Pairs = make([]Pair, 0, min(v.all.values(), r.limits.Pairs)); r.t.Kind == Costs {
		v.where = make([]cellAt, 0, v.all[number])
	}
	if v.all[maybe] > 0 {
		r.note("table.maybe", v.all[maybe])
	}
	return v, nil
}

func isZero(cell string) bool { return cell == "0" || valueOf(cell) == decimal{} }
func isOne(cell string) bool  { return cell == "1" || valueOf(cell) == decimal{1, 0} }

// valueOf is for a number whose marks are surely decimal ones.
func valueOf(cell string) decimal {
	n, _ := splitNumber(cell)
	if n.fits(',') && strings.Contains(n.digits, ",") {
		return n.value(',')
	}
	return n.value('.')
}

// add allows a pair if its cell does.
func (v *valueReader) add(person, option int32, at cellAt) {
	cell := v.cell(v.body[at.row], int(at.column))
	switch m := markOf(cell); {
	case cell == v.unranked:
	case m == place:
		v.allow(person, option, int64(placeOf(cell)))
	case m == number && v.t.Kind == Ranks:
		rank, _ := strconv.Atoi(cell)
		if rank < 1 || rank > v.limits.Names {
			v.err = fault(v.body[at.row].line, "table.not_value", message.Quoted(cell))
		}
		v.allow(person, option, int64(rank))
	case m == number && v.t.Kind == Costs:
		v.where = append(v.where, at)
		v.allow(person, option, 0)
	case m == number && isOne(cell), m == tick, m == maybe, m == cross && v.all[tick]+v.all[number]+v.all[place] == 0:
		v.allow(person, option, 0)
	}
}

// finish reads the costs, if there are any.
func (v *valueReader) finish() error {
	switch {
	case v.failed():
		return nil
	case len(v.t.Pairs) == 0 && v.all[refusal] > 0 && v.all[empty] > 0:
		return message.New("table.only_refusals")
	case v.t.Kind != Costs:
		return nil
	}
	if err := v.setCosts(func(pair int) string { return v.cell(v.body[v.where[pair].row], int(v.where[pair].column)) }); err != nil || v.o.Goal != "" {
		return err
	}
	question := message.New("table.which_goal", message.New("table.size", message.New("table.people", len(v.t.People)), message.New("table.options", len(v.t.Options))))
	if v.width-v.left < 3 || v.layout == typed || v.layout == keyed {
		question = question.And("table.or_names")
	}
	return ask("goal", question, Answer{least, message.New("table.goal_least")}, Answer{most, message.New("table.goal_most")})
}

// readValues reads a grid with a column for each option.
func (r *reader) readValues(p plan) error {
	entries, err := r.entries(p, false)
	if err != nil || r.failed() {
		return err
	}
	last := p.choices[len(p.choices)-1]
	for _, row := range r.body {
		// A spreadsheet may leave out the empty cells at the end of a row. Elsewhere a number may be missing.
		if filled, _ := r.fill(row); int(row.size) <= last && !r.padded && (r.head == nil && r.tallies[last][number] > 0 || r.layout != sheet) && (filled > 1 || p.name == nil) {
			return fault(row.line, "table.short_row", int(row.size)-len(p.name), last+1-len(p.name))
		}
	}
	v, err := r.newValueReader(p.choices, entries)
	if err != nil {
		return err
	}
	if r.t.Kind == Costs && r.o.Goal == least && r.head != nil && p.name != nil {
		if v.unranked = r.fillerOf(p.choices); v.unranked != "" && p.moment < 0 {
			return message.New("table.zero_unclear", v.unranked)
		} else if v.unranked != "" {
			r.note("table.unranked", v.unranked)
		}
	}
	for i, c := range p.choices {
		name := strconv.Itoa(i + 1)
		if inner := r.inBrackets(c); inner != "" {
			name = inner
		} else if r.head != nil {
			name = r.head[c]
		}
		if name == "" {
			return message.New("table.no_heading", letter(c))
		} else if option := r.chosen.number(name); int(option) != i && r.chosen.err == nil {
			return message.New("table.option_twice", message.Quoted(name))
		}
	}
	for _, e := range entries {
		for i := 0; i < len(p.choices) && r.err == nil && r.chosen.err == nil; i++ {
			v.add(e.person, int32(i), cellAt{e.row, int32(p.choices[i])})
		}
	}
	if err := v.finish(); err != nil || r.failed() {
		return err
	}
	return r.gridSeats(p, entries)
}

// fillerOf gives the 0 or the negative code that fills a grid in which everyone ranks some options 1, 2, 3. As a cost it would be the best.
func (r *reader) fillerOf(columns []int) (filler string) {
	repeated, longest := false, 0
	for _, row := range r.body {
		var ranks []int
		for _, c := range columns {
			cell := r.cell(row, c)
			if rank, err := strconv.Atoi(cell); err == nil && rank > 0 {
				ranks = append(ranks, rank)
			} else if filler = cmp.Or(filler, cell); err != nil || cell != filler {
				return ""
			}
		}
		if slices.Sort(ranks); !slices.Equal(ranks, span(1, len(ranks)+1)) {
			return ""
		}
		repeated, longest = repeated || len(columns)-len(ranks) > 1, max(longest, len(ranks))
	}
	if longest < 2 || len(r.body) < fewestTerms || filler == "0" && !repeated { // one 0 in each row may be the first rank
		return ""
	}
	return filler
}

// gridSeats reads a row of seats. With a column of seats, it is the rows that are options.
func (r *reader) gridSeats(p plan, entries []entry) error {
	var cells []string
	switch {
	case p.seats >= 0:
		for _, e := range entries {
			cells = append(cells, r.cell(r.body[e.row], p.seats))
		}
		r.turn()
		r.note("table.turned", r.title(p.seats))
	case r.seatRow != nil:
		for _, c := range p.choices {
			cells = append(cells, r.cell(*r.seatRow, c))
		}
	case r.t.Kind == Choices && r.o.Columns == "" && !r.o.AsGraph && p.name != nil && isOptionWord(r.over(p.name[0])): // a rota
		r.turn()
		r.note("table.rota", r.title(p.name[0]))
		return nil
	default:
		return nil
	}
	r.t.Seats = ones(len(cells))
	for i, cell := range cells {
		if n, isCount := seatCount(cell); isCount {
			r.t.Seats[i] = n
		} else if cell != "" {
			return message.New("table.bad_seats", message.Quoted(cell))
		}
	}
	return nil
}

// turn swaps the people and the options.
func (r *reader) turn() {
	r.t.People, r.t.Options = r.t.Options, r.t.People
	r.persons.numbers, r.chosen.numbers = r.chosen.numbers, r.persons.numbers
	for i, pair := range r.t.Pairs {
		r.t.Pairs[i].Person, r.t.Pairs[i].Option = pair.Option, pair.Person
	}
}

// readTriples reads a person, an option and a value from each row.
func (r *reader) readTriples(p plan) error {
	if r.tallies[p.choices[1]].isText() {
		p.choices = []int{p.choices[1], p.choices[0]}
	}
	p.moment = -1 // nobody's later row replaces an earlier one
	entries, err := r.entries(p, true)
	if err != nil || r.failed() {
		return err
	}
	v, err := r.newValueReader(p.choices[1:], entries)
	if err != nil {
		return err
	}
	for _, e := range entries {
		row := r.body[e.row]
		if option := r.cell(row, p.choices[0]); option != "" && !r.failed() {
			v.add(e.person, r.chosen.number(option), cellAt{e.row, int32(p.choices[1])})
		} else if r.cell(row, p.choices[1]) != "" && !r.failed() {
			return fault(row.line, "table.no_name")
		}
	}
	if err := v.finish(); err != nil {
		return err
	}
	return r.seatsByColumn(p, entries)
}

package table

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

// plan says what each column of a sheet is for.
type plan struct {
	name      []int // joined, as a first and a last name are; none if the rows are numbered
	choices   []int
	moment    int   // of a form's answer, or -1
	addresses []int // which tell namesakes apart
	seats     int   // or -1
}

// over gives a column's heading, or "".
func (r *reader) over(c int) string {
	if r.head == nil {
		return ""
	}
	return r.head[c]
}

// readColumns finds the people's column and the choices', and reads those as what they hold.
func (r *reader) readColumns() error {
	if len(r.body) == 0 {
		return message.New("table.no_rows")
	}
	p, open := r.setAside()
	told := false
	if strings.TrimSpace(r.o.Columns) != "" {
		named, err := r.namedColumns(r.o.Columns)
		if err != nil {
			return err
		}
		if p.name, p.choices = named[:1], named[1:]; len(named) == 1 {
			p.choices = without(open, named)
		}
		if p.addresses = without(p.addresses, named); named[0] < 0 {
			p.name = nil
		}
		if parts := filter(without(open, named[1:]), r.isNamePart); len(parts) == 2 && parts[0] == named[0] { // a button names only the first
			p.name, p.choices = parts, without(p.choices, parts)
		}
		told = len(named) > 1
	} else if err := r.findPeople(&p, open); err != nil {
		return err
	}
	if len(p.choices) == 0 {
		return message.New("table.no_choices")
	}
	r.splitPeople(p)
	read, err := r.chooseReading(&p, told)
	if err == nil && !told {
		err = r.confirm(p)
	}
	if err != nil {
		return err
	}
	r.describe(p)
	return read(p)
}

func without(all, others []int) []int {
	gone := map[int]bool{}
	for _, c := range others {
		gone[c] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(c int) bool { return gone[c] })
}

func filter(all []int, keep func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(all), func(c int) bool { return !keep(c) })
}

// mostly tells whether most of the first filled cells of a column pass a test.
func (r *reader) mostly(c int, test func(string) bool) bool {
	passed, failed := 0, 0
	for i := 0; i < len(r.body) && passed+failed < 20 && r.tallies[c][word] > 0; i++ {
		if cell := r.cell(r.body[i], c); cell != "" && test(cell) {
			passed++
		} else if cell != "" {
			failed++
		}
	}
	return passed > failed
}

func isAddress(cell string) bool {
	at := strings.IndexByte(cell, '@')
	return at > 0 && !strings.ContainsAny(cell, " ;,")
}

// setAside finds the columns that a form or a spreadsheet adds of its own, and gives the rest.
func (r *reader) setAside() (p plan, open []int) {
	p.moment, p.seats = -1, -1
	lastText, used := -1, 0
	for c := r.left; c < r.width; c++ {
		if r.tallies[c].isText() && !r.mostly(c, isMoment) {
			lastText = c
		}
		if r.tallies[c].filled()+r.tallies[c][forbidden] > 0 || r.over(c) != "" {
			used = c + 1
		}
	}
	for c := r.left; c < used; c++ {
		heading, t := r.over(c), r.tallies[c]
		s, isForm := senseOf(heading), p.moment >= 0
		leads := c < lastText && used > c+2 // a name and a choice may still follow
		switch {
		case used == r.left+2:
			open = append(open, c)
		case t.filled()+t[forbidden] == 0 && heading == "" && (r.head != nil || r.tallies[r.left].isText()):
		case (isForm || s.has(ofNumber)) && used > c+2 && formsOwn().MatchString(heading):
		case s.has(ofTime) && (t.filled() == 0 || !s.has(unknown) || r.mostly(c, isMoment)), leads && len(open) == 0 && !s.is(ofOption) && r.mostly(c, isMoment):
			if t.filled() > 0 {
				p.moment = c
			}
		case s.has(ofAddress) && !s.has(ofName) && (leads || t.isText() || isForm || t[number] > 0 && len(r.cell(r.body[0], c)) > 5) && !s.has(ofOption|ofChoice),
			s.has(ofNumber) && s.has(ofPerson) && lastText >= 0 && (c > r.left || leads), r.mostly(c, isAddress) && !s.has(ofOption|ofChoice),
			lastText >= 0 && len(open) == 1 && used > c+2 && r.areSerials(c, used-1):
			if t.filled() > 0 {
				p.addresses = append(p.addresses, c)
			}
		case (s.is(ofNumber) || strings.HasPrefix(heading, "Unnamed") || r.head != nil && heading == "" || s.has(ofNumber) && isForm) && leads && t.isValues():
		case s.is(ofTrait) && lastText >= 0 && len(open) > 0 && used > c+2:
		case isSeats(heading) && t[number] > 0:
			p.seats = c
		case (isTotal(heading) || c > r.left+2 && slices.Contains([]string{"min", "max"}, Key(heading))) && !t.isText(),
			s.has(ofRemark) && r.isRemark(c, isForm, open),
			isForm && (t.filled() == 0 && !strings.HasSuffix(heading, "]") && (len(open) == 0 || s.has(ofName|ofCost|ofRemark)) || s.is(ofCost) && len(open) == 0):
		default:
			open = append(open, c)
		}
	}
	return p, open
}

// areSerials recognises a column of student numbers beside costs: all differ, and all are far longer than those.
func (r *reader) areSerials(c, last int) bool {
	const shortest, margin = 6, 3
	size := len(r.cell(r.body[0], c))
	if r.head == nil || c >= last || size < shortest || r.tallies[c][number] < max(len(r.body), fewestTerms) {
		return false
	}
	seen := map[string]bool{}
	return !slices.ContainsFunc(r.body, func(row row) bool {
		cell := r.cell(row, c)
		cost, _, _ := strings.Cut(r.cell(row, last), ".")
		again := seen[cell]
		seen[cell] = true
		return again || len(cell) != size || !allDigits(cell) || isNumber(cost) && len(cost) > size-margin
	})
}

// isRemark tells a column of remarks from an option that is called "Notes". Open are the columns before it.
func (r *reader) isRemark(c int, isForm bool, open []int) bool {
	s, t := senseOf(r.head[c]), r.tallies[c]
	switch {
	case placeOf(r.head[c]) > 0 && s.has(ofOption|ofChoice) && !strings.HasPrefix(Key(r.head[c]), "why"):
		return false
	case s.is(ofRemark):
		return isForm || !t.isValues() || t[number] == 0 && len(open) > 1 && r.tallies[open[1]][number] > 0
	}
	return !t.isValues() && (isForm || t.isText() && len(open) > 1)
}

// describe says which columns are read, and which others have something in them.
func (r *reader) describe(p plan) {
	read, last := slices.Concat(p.name, p.choices), r.title(p.choices[len(p.choices)-1])
	if r.source = message.New("table.from_columns", r.titles(read[:len(read)-1]), last); len(p.choices) > 3 && !strings.Contains(letters(p.choices), ",") {
		r.source = message.New("table.from_columns", r.titles(p.name), message.New("table.range", r.title(p.choices[0]), last))
	}
	if p.name == nil {
		r.source = message.New("table.from_numbered")
	}
	unread := filter(without(span(r.left, r.width), slices.Concat(p.name, p.choices, []int{p.moment, p.seats})), func(c int) bool { return r.tallies[c].filled() > 0 })
	if len(unread) > 0 {
		r.note("table.unread", r.titles(unread))
	}
}

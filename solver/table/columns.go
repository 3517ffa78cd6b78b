package table

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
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

// findPeople picks the people's column, and leaves the rest as choices.
func (r *reader) findPeople(p *plan, open []int) error {
	if len(open) == 0 {
		return message.New("table.no_choices")
	}
	sense := func(c int) sense { return senseOf(r.over(c)) }
	first := open[0]
	named := filter(open, func(c int) bool {
		return sense(c).has(ofName) && !sense(c).has(ofOption|ofChoice) && (c == first || r.tallies[c].isText())
	})
	if plain := filter(named, func(c int) bool { return sense(c).is(ofName | ofPerson) }); len(plain) > 0 {
		named = plain
	}
	if sense(first).is(ofPerson) && len(open) == 2 {
		named = nil
	}
	persons := filter(open, func(c int) bool { return sense(c).is(ofPerson) && r.tallies[c].isText() })
	isChoice := len(open) == 1 || placeOf(r.over(first)) > 0 || sense(first).has(ofOption|ofChoice) || !r.tallies[first].isText()
	switch texts := filter(open, func(c int) bool { return r.tallies[c].isText() && placeOf(r.over(c)) == 0 }); {
	case len(named) == 2 && r.isNamePart(named[0]) && r.isNamePart(named[1]):
		p.name = named
	case len(named) > 0: // a form may have both the account's name and one that was typed
		p.name = []int{slices.MaxFunc(named, func(a, b int) int { return r.tallies[a].filled() - r.tallies[b].filled() })}
		if sense(named[0]).is(ofName | ofPerson) {
			open = without(open, named)
		}
	case len(persons) > 0 && (p.moment >= 0 || sense(first).is(ofOption) || persons[0] == first):
		p.name = persons[:1]
	case len(p.addresses) > 0 && isChoice && (p.addresses[0] < first || len(open) == 1):
		p.name, p.addresses = p.addresses[:1], nil
	case len(texts) == 1 && len(open) > 2 && r.head != nil && r.head[texts[0]] == "":
		p.name = texts
	case p.moment >= 0 && len(texts) > 2:
		return r.askPeople(texts, open)
	case r.tallies[first].isText() || r.head != nil && (r.head[first] == "" || isHeadingWord(r.head[first]) && placeOf(r.head[first]) == 0):
		p.name = open[:1]
	case len(open) == 2 && (r.o.AsGraph || r.tallies[open[1]].isText()), len(open) > 2 && r.tallies[open[1]].isText() && r.head == nil:
		p.name = open[:1]
	case r.head != nil && len(r.body) > 2 && r.counts(r.column(r.body, first)):
		return ask("columns", message.New("table.which_numbered", r.title(first)),
			Answer{letter(first), message.New("table.are_names")}, Answer{numbered + "," + letters(open), message.New("table.are_values")})
	}
	p.choices = without(open, p.name)
	return nil
}

var namePart = paste.Lazy(`(?i)first|last|given|family|surname|vorname|nachname|\bnom\b|prénom`)

func (r *reader) isNamePart(c int) bool {
	return senseOf(r.over(c)).has(ofName) && namePart().MatchString(r.over(c))
}

func (r *reader) askPeople(candidates, open []int) error {
	var answers []Answer
	for _, c := range candidates[:min(len(candidates), mostAnswers)] {
		answers = append(answers, Answer{letter(c), r.label(c)})
	}
	return ask("columns", message.New("table.which_people", r.titles(open)), answers...)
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

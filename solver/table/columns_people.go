package table

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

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

package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
)

// chooseReading decides what the choices' columns hold, and may narrow them. Told says that they were named.
func (r *reader) chooseReading(p *plan, told bool) (read func(plan) error, _ error) {
	all := p.choices
	if asked := filter(all, func(c int) bool { return r.inBrackets(c) != "" }); len(asked) > 1 && !told { // a form's grid
		all, p.choices = asked, asked
	}
	texts := filter(all, func(c int) bool { return r.tallies[c].isText() })
	values := filter(all, func(c int) bool { return r.tallies[c].isValues() })
	if ranked := filter(all, func(c int) bool { return r.placeOver(c) > 0 }); len(ranked) > 1 || len(ranked) == len(all) && !r.mixesItems(all, r.gapOf(all)) {
		places := map[int]bool{}
		for _, c := range ranked {
			places[r.placeOver(c)] = true
		}
		if len(places) == len(ranked) || told {
			p.choices = ranked
			return r.readRanks, nil
		}
	}
	switch {
	case len(all) == 1 && len(texts) == 0 && r.isOneOption(*p, all[0]):
		return r.readValues, nil
	case len(all) == 1:
		return r.readChoices, nil
	case p.name != nil && len(all) == 2 && r.areTriples(*p, texts, told):
		return r.readTriples, nil
	case len(texts) == 0 && !r.areLetters(all), told && len(values) > len(texts), p.name == nil:
		if !told {
			r.dropTotals(p)
		}
		return r.readValues, nil
	case told, (len(values) == 0 || r.areLetters(all)) && r.areAlike(texts):
		if len(texts)+len(values) > 0 {
			p.choices = slices.Sorted(slices.Values(slices.Concat(texts, values)))
		}
		return r.readChoices, nil
	}
	// One question is about the options, and no other has a list or is part of a grid.
	about := filter(all, func(c int) bool {
		return senseOf(r.over(c)).has(ofOption|ofChoice) && (p.moment < 0 || r.tallies[c].ticks() < len(r.body))
	})
	lists := filter(texts, func(c int) bool { return r.gapOf([]int{c}) != "" })
	if len(about) == 1 && slices.Contains(texts, about[0]) && len(without(lists, about)) == 0 && (len(values) == 0 || len(values) == 1 && p.moment >= 0) {
		p.choices = about
		return r.readChoices, nil
	}
	return nil, r.askChoices(*p, texts, values)
}

// placeOver gives the rank of the options in a column, or 0.
func (r *reader) placeOver(c int) int {
	inner, t := r.inBrackets(c), r.tallies[c]
	switch {
	case r.head == nil, t[place] > 0, t.ticks() > t[word]+t[number] && !senseOf(r.head[c]).has(ofChoice):
		return 0
	case c > 0 && isBackup().MatchString(r.head[c]) && t.isText() && !slices.ContainsFunc(r.head[c:min(c+2, len(r.head))], isPlaced):
		if before := r.placeOver(c - 1); before > 0 {
			return before + 1
		}
		return 0
	case inner == "" && (!t.isValues() || senseOf(r.head[c]).has(ofChoice) || isValue(r.head[c])):
		return placeOf(r.head[c])
	case inner != "" && allDigits(inner) && !t.isValues():
		return placeOf(inner + "th")
	}
	return placeOf(inner)
}

func isPlaced(heading string) bool { return placeOf(heading) > 0 }

// isOneOption tells whether a lone column has an option's ticks or costs, and not options that are called so.
func (r *reader) isOneOption(p plan, c int) bool {
	t := r.tallies[c]
	if p.name == nil || t[number] > 0 && (r.o.Goal != "" || senseOf(r.over(c)).is(ofCost)) && !senseOf(r.over(c)).has(ofOption|ofChoice) {
		return true
	}
	return r.head != nil && t[number] == 0 && t.ticks() > 0 && !isHeadingWord(r.head[c])
}

func (r *reader) areTriples(p plan, texts []int, told bool) bool {
	second, third := p.choices[0], p.choices[1]
	switch {
	case len(texts) == 1:
		other := second + third - texts[0]
		s, t := senseOf(r.over(other)), r.tallies[other]
		return t.isValues() && !s.has(ofNumber) && (told || s.has(ofCost) || p.moment < 0 && (other == third || s.is(ofOption)) && (t[number] > 0 || r.namesRepeat(p)))
	case len(texts) == 0 && r.head != nil:
		return isHeadingWord(r.head[second]) && senseOf(r.head[second]).has(ofOption) && !senseOf(r.head[third]).is(ofOption) || r.namesRepeat(p) && p.moment < 0 && senseOf(r.head[third]).has(ofCost)
	}
	return len(texts) == 0 && r.namesRepeat(p) && r.tallies[second].ticks() == 0
}

func (r *reader) namesRepeat(p plan) bool {
	seen := map[string]bool{}
	for _, row := range r.body[:min(len(r.body), r.limits.Names+1)] {
		key := Key(r.nameIn(row, p))
		if seen[key] {
			return true
		}
		seen[key] = true
	}
	return false
}

// areLetters tells whether cells that could be ticks are options called x and y.
func (r *reader) areLetters(columns []int) bool {
	var x, y bool
	for _, row := range r.body[:min(len(r.body), sampledLines)] {
		for _, c := range columns {
			x, y = x || strings.EqualFold(r.cell(row, c), "x"), y || strings.EqualFold(r.cell(row, c), "y")
		}
	}
	return r.head == nil && x && y
}

// areAlike tells whether columns go on with one list: they have no headings, or such as "Topic 1" and "Topic 2".
// In a form's grid, or where each repeats its heading, they are one question too.
func (r *reader) areAlike(columns []int) bool {
	stems := map[string]bool{}
	for _, c := range columns {
		heading := Key(r.over(c))
		if r.inBrackets(c) != "" || r.mostly(c, func(cell string) bool { return Key(cell) == heading }) {
			continue
		}
		if stem := strings.TrimFunc(heading, func(c rune) bool { return !unicode.IsLetter(c) }); heading != "" {
			if s := senseOf(stem); s.has(ofOption|ofChoice) || len(columns) == 1 || columns[0] == c && r.over(columns[1]) == "" {
				stems[strings.TrimRight(strings.TrimSuffix(stem, "s"), "abcdefgh")] = true
			} else {
				return false
			}
		}
	}
	return len(stems) < 2
}

func (r *reader) askChoices(p plan, texts, values []int) error {
	var answers []Answer
	offer := func(label message.Message, columns ...int) {
		if value := letter(p.name[0]) + "," + letters(columns); len(answers) < mostAnswers && len(value) < 30 {
			answers = append(answers, Answer{value, label})
		}
	}
	if grid := without(p.choices, texts); len(values) > 1 {
		offer(message.New("table.range", r.label(grid[0]), r.label(grid[len(grid)-1])), grid...)
	} else if len(values) == 0 {
		offer(message.New("table.all_columns"), p.choices...)
	}
	for _, c := range texts {
		offer(r.label(c), c)
	}
	for _, c := range values {
		if len(values) == 1 {
			offer(r.label(c), c)
		}
		if len(texts) == 1 {
			offer(message.New("table.with", r.label(texts[0]), r.label(c)), texts[0], c)
		}
	}
	return ask("columns", message.New("table.which_choices", r.titles(p.name), r.titles(p.choices)), answers...)
}

package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Forms spell the heading of a grid's column in several ways. Each is turned into "Question [Option]".

var (
	// formsOwn are the headings that Qualtrics and SurveyMonkey put before the questions.
	formsOwn = paste.Lazy(`(?i)^(?:(?:respondent|collector|response) ?id|response type|ip ?address|progress|duration \(in seconds\)|finished|external data reference|location l\w+tude|distribution channel|user language|custom data \d+)$`)
	// numberedItem is Wenjuanxing's "2、Question(Option)". The question stands only over its first option.
	numberedItem = paste.Lazy(`^(\d+[、.]) ?([^()]*)\((.+)\)$`)
	// askedNegatively has the words of a question such as "Which days can you not do?".
	askedNegatively = paste.Lazy(`(?i)^[^?(.？（]*(?:\b(?:can(?:no|['’])t|you not|not (?:available|free|able)|unavailable|unable|avoid|conflicts|you busy)\b|不能|没空|不想|不方便)`)
)

// joinLowerHeadings takes the rows between a form's heading and its first answer, which have no time of day.
func (r *reader) joinLowerHeadings() {
	const most = 2
	answer := slices.IndexFunc(r.body[:min(len(r.body), most+1)], func(row row) bool { return slices.ContainsFunc(r.cells(row), isMoment) })
	if answer < 1 {
		return
	}
	lower, column := r.cells(r.body[0]), slices.IndexFunc(r.cells(r.body[answer]), isMoment)
	isPlain := func(cell string) bool { return cell == "Response" || cell == "Open-Ended Response" }
	switch {
	case answer == most && strings.HasPrefix(r.cell(r.body[1], column), "{"), strings.ReplaceAll(r.cell(r.body[0], column), " ", "") == r.head[column] && r.head[column] != "":
		for c, question := range lower { // Qualtrics has codes, the questions, and then codes again
			if r.head[c] = question; strings.Contains(r.head[c], " - ") && !strings.HasSuffix(question, " - Selected Choice") {
				r.head[c] = strings.Replace(question, " - ", " [", 1) + "]"
			}
		}
	case answer == 1 && r.cell(r.body[0], column) == "" && slices.ContainsFunc(lower, isPlain):
		question := ""
		for c, option := range lower { // SurveyMonkey has the questions, and then their options
			if question = cmp.Or(r.head[c], question); option != "" && !isPlain(option) {
				r.head[c] = question + " [" + option + "]"
			}
		}
	default:
		return
	}
	r.body = r.body[answer:]
	r.recount()
}

// bracketNumberedItems rewrites the headings of Wenjuanxing's grids.
func (r *reader) bracketNumberedItems() {
	var before []string
	question := ""
	for c, heading := range r.head {
		m := numberedItem().FindStringSubmatch(heading)
		if m != nil && m[2] != "" {
			question = m[1] + m[2]
		} else if m != nil && before != nil && before[1] == m[1] {
			r.head[c-1], r.head[c] = question+" ["+before[3]+"]", question+" ["+m[3]+"]"
		}
		before = m
	}
}

// inBrackets gives the row of a form's grid, from a heading such as "When are you free? [Mon]".
func (r *reader) inBrackets(c int) string {
	rest, closed := strings.CutSuffix(r.over(c), "]")
	if at := strings.LastIndexByte(rest, '['); closed && at >= 0 && !hasSeats(r.over(c)) {
		return strings.TrimSpace(rest[at+1:])
	}
	return ""
}

// confirm asks before it takes for choices what may be refusals or ratings.
func (r *reader) confirm(p plan) error {
	first := p.choices[0]
	var doubt message.Message
	switch {
	case len(p.name) == 0:
		return nil
	case (len(p.choices) == 1 || r.inBrackets(first) != "") && askedNegatively().MatchString(r.over(first)):
		doubt = message.New("table.which_negative", r.title(first))
	case r.areRatings(p.choices):
		doubt = message.New("table.which_ratings", message.Quoted(r.cell(r.body[0], first)))
	default:
		return nil
	}
	return ask("columns", doubt, Answer{letter(p.name[0]) + "," + letters(p.choices), message.New("table.are_choices")})
}

// areRatings recognises a form's grid with one word, such as "Love it", in nearly every cell.
func (r *reader) areRatings(columns []int) bool {
	words := 0
	for _, c := range columns {
		option := Key(r.inBrackets(c))
		if option == "" || r.placeOver(c) > 0 || r.mostly(c, func(cell string) bool { return Key(cell) == option }) {
			return false
		}
		words += r.tallies[c][word]
	}
	return len(columns) > 1 && 5*words > 4*len(columns)*len(r.body) && r.gapOf(columns) == ""
}

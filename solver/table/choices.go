package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// listGap parts the items of a literal's list within a cell, as it does in some forms.
const listGap = "┋"

// itemGaps go from those that are least often part of an option's name. A column's options are parted by the first that it has.
var itemGaps = [...]string{listGap + "→", "\n;；|", "、", ",，"}

func isItemGap(c rune) bool {
	return slices.ContainsFunc(itemGaps[:], func(gaps string) bool { return strings.ContainsRune(gaps, c) })
}

// gapOf gives the marks that part the options in those columns' cells, or "".
func (r *reader) gapOf(columns []int) string {
	best := len(itemGaps)
	for _, row := range r.body {
		for _, c := range columns {
			if cell := r.cell(row, c); strings.ContainsFunc(cell, func(c rune) bool { return c == ',' || c == ';' || c == '|' || c == '\n' || c > unicode.MaxASCII }) {
				if at := slices.IndexFunc(itemGaps[:best], func(gaps string) bool { return strings.ContainsAny(cell, gaps) }); at >= 0 {
					best = at
				}
			}
		}
	}
	switch {
	case best == len(itemGaps) && len(columns) == 1 && r.mostly(columns[0], preferred().MatchString):
		return ">"
	case best == len(itemGaps) || r.layout == literal && best > 0:
		return ""
	case itemGaps[best] == "、":
		return "、,，"
	}
	return itemGaps[best]
}

var (
	dayEnd    = paste.Lazy(`(?i)^(?:` + weekdays + `\.?|(?:` + weekdays + `,? )?(?:` + months + `\.? \d\d?|\d\d?\.? ` + months + `)(?:,? \d{4})?)$`)
	dateStart = paste.Lazy(`(?i)^(?:\d{4}\b|\d\d?(?::\d\d| ?[ap]m|[./]\d)|` + months + `\.? \d)|^\d\d?(?:st|nd|rd|th|\.)? ` + months)
	preferred = paste.Lazy(`^[^<>]*[\pL\d] ?> ?\pL`) // "tea > coffee"
	noneOf    = paste.Lazy(`(?i)^(?:none of (?:these|them|the above)|not available|unavailable|都不行|都不可以)$`)
	bestFirst = paste.Lazy(`(?i)\b(?:best|preferred|favou?rite) first\b`)
	anyOrder  = paste.Lazy(`(?i)\b(?:any|no|no particular) order\b|\border (?:does|is) ?n[o'’]t|不分先后`)
	clause    = paste.Lazy(`^(?:and|or|but|with|&|etc|part \w+|Jr|Inc)\b`)
)

// splitCell cuts a cell into options. The commas of a date, as in "Monday, 5 October", part nothing.
func splitCell(cell, gaps string) []string {
	if rest, opens := strings.CutPrefix(cell, "["); opens && strings.Index(rest, "]") == len(rest)-1 { // a list that pandas saved
		cell = strings.TrimSuffix(rest, "]")
	} else if !strings.ContainsAny(cell, gaps) {
		return []string{cell}
	}
	var items []string
	for _, item := range splitOutside(cell, func(c rune) bool { return strings.ContainsRune(gaps, c) }) {
		last := len(items) - 1
		if last >= 0 && strings.Contains(gaps, ",") && continuesDate(items[last], item) {
			items[last] += ", " + item
		} else {
			items = append(items, unquoted(item))
		}
	}
	return items
}

func continuesDate(before, item string) bool {
	const digits = "0123456789"
	if max(len(before), len(item)) > 40 || !strings.ContainsAny(item, digits) || !dateStart().MatchString(item) || !dayEnd().MatchString(before) {
		return false
	}
	return !dayEnd().MatchString(item) || !strings.ContainsAny(before, digits) // "Oct 5, Oct 6" are two
}

// isNothing recognises what people write when they choose nothing.
func isNothing(item string) bool {
	return item == "" || item == "?" || len(item) < 9 && markWords()[Key(item)] == forbidden || len(item) < 20 && noneOf().MatchString(item)
}

// readChoices reads columns that name options, several to a cell.
func (r *reader) readChoices(p plan) error {
	entries, err := r.entries(p, true)
	if err != nil {
		return err
	}
	r.inLists = true
	gaps := r.gapOf(p.choices)
	byCommas := strings.Contains(gaps, ",")
	if byCommas && (len(entries) > len(r.t.People) || len(p.choices) > 1 && r.inBrackets(p.choices[0]) == "") && !r.mixesItems(p.choices, gaps) {
		gaps, byCommas = "", false // each option has a row or a column to itself
	}
	var company neighbours
	if byCommas {
		company = r.neighboursIn(p.choices, gaps)
	}
	if r.t.Kind = Choices; len(p.choices) == 1 && gaps != "" && r.isOrdered(p.choices[0], gaps) {
		r.t.Kind = Ranks
	}
	for _, e := range entries {
		for _, c := range p.choices {
			rank, cell := int64(0), r.cell(r.body[e.row], c)
			if cell == "" || r.failed() {
				continue
			}
			for _, item := range company.join(splitCell(cell, gaps)) {
				if isNothing(item) {
					continue
				} else if inner := r.inBrackets(c); inner != "" && len(p.choices) > 1 && Key(inner) != Key(item) {
					item = inner + " " + item
				}
				if r.t.Kind == Ranks {
					rank++
				}
				r.allow(e.person, r.chosen.number(item), rank)
			}
		}
	}
	if err := r.checkCommas(company); err != nil {
		return err
	}
	if gaps == "" && len(entries) == len(r.t.People) && len(p.choices) == 1 && r.layout == sheet {
		for _, name := range r.t.Options {
			if parts := partsOf(name); len(parts) > 1 && (r.countKnown(parts) == len(parts) || strings.Contains(name, "/") && r.countKnown(parts) > 0) {
				return message.New("table.several_in_cell", message.Quoted(name))
			}
		}
	}
	return r.seatsByColumn(p, entries)
}

// isOrdered recognises a form's question of ranking: by its heading, or since all list every option, in different orders.
func (r *reader) isOrdered(c int, gaps string) bool {
	if heading := r.over(c); gaps == ">" || bestFirst().MatchString(heading) || senseOf(heading).has(ofOrder) && !anyOrder().MatchString(heading) {
		return true
	}
	var first, sorted []string
	differ := false
	for _, row := range r.body {
		if items := splitCell(r.cell(row, c), gaps); r.cell(row, c) == "" {
			continue
		} else if first == nil {
			first, sorted = items, slices.Sorted(slices.Values(items))
		} else if differ = differ || !slices.Equal(items, first); !slices.Equal(slices.Sorted(slices.Values(items)), sorted) {
			return false
		}
	}
	return differ && (len(first) > 2 && strings.HasSuffix(r.cell(r.body[0], c), ";") || strings.Contains(r.cell(r.body[0], c), "→"))
}

// readRanks reads a column for each place.
func (r *reader) readRanks(p plan) error {
	entries, err := r.entries(p, false)
	if err != nil {
		return err
	}
	r.t.Kind, r.inLists = Ranks, true
	places := map[int]int64{}
	for _, c := range p.choices {
		places[c] = int64(r.placeOver(c))
	}
	columns := slices.SortedStableFunc(slices.Values(p.choices), func(a, b int) int { return int(places[a] - places[b]) })
	for _, e := range entries {
		for _, c := range columns {
			for _, item := range splitCell(r.cell(r.body[e.row], c), listGap+";；") {
				if !isNothing(item) && !r.failed() {
					r.allow(e.person, r.chosen.number(item), places[c])
				}
			}
		}
	}
	if p.seats >= 0 {
		return message.New("table.seats_column", r.title(p.seats))
	}
	return nil
}

// seatsByColumn takes the seats of each row's option from a column beside it.
func (r *reader) seatsByColumn(p plan, entries []entry) error {
	if p.seats < 0 || r.failed() {
		return nil
	}
	given := map[int32]int{}
	r.t.Seats = ones(len(r.t.Options))
	for _, e := range entries {
		row := r.body[e.row]
		if r.cell(row, p.seats) == "" {
			continue
		}
		option, known := r.chosen.find(r.cell(row, p.choices[0]))
		n, isCount := seatCount(r.cell(row, p.seats))
		if before, again := given[option]; !known || !isCount || again && before != n {
			return fault(row.line, "table.seats_column", r.title(p.seats))
		}
		given[option], r.t.Seats[option] = n, n
	}
	return nil
}

package graph

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/text/names"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Nearly any text can be cut into names, so a wrong interpretation of pairs would go unnoticed.
// These rules refuse what may be meant another way, and say how to write it.

var (
	syntax      = paste.Lazy(`[][{}"“”=|【】]|^['‘(]|\([^)]*$|^[^(]*\)|\([-\d., ]+\)`)
	conjunction = paste.Lazy(` (?:and|or|&|\+) |\pL ?/ ?\pL`)

	columnTitles = []string{"name", "names", "student", "person", "姓名", "名字"}
	placeholders = []string{"-", "—", "?", "none", "nothing", "nobody", "n/a", "null", "无"}
)

// hasSyntax recognises a list's brackets, a string's quotation marks, an attribute or a weight.
func hasSyntax(name string) bool {
	return strings.ContainsAny(name, `[]{}"“”=|【】'‘()`) && syntax().MatchString(name)
}

// mayBeSeveral recognises "oak elm" and "oak/elm", unlike "Room 4" and "Mon 10:00".
func mayBeSeveral(name string) bool {
	if !strings.ContainsFunc(name, func(c rune) bool { return c == '/' || unicode.IsSpace(c) }) {
		return false
	}
	words := slices.DeleteFunc(strings.Fields(name), func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return !unicode.IsLetter(first)
	})
	return len(words) > 1 || conjunction().MatchString(name)
}

// doubts gathers what the lines of one graph show about each other.
type doubts struct {
	lines, marked, columns int // all, those with a colon or a dash, and a spreadsheet's

	first       names.Line
	firstMarked bool
	heading     names.Line // the first pair that is not marked, if it may be one
	headingEdge int
	pastHeading bool
	spaced      names.Line   // the first that is two words and nothing else
	commas      bool         // some list has one
	several     []names.Line // neighbours that may each be several
	costs       int          // the length of each list while all are numbers and equally long, or else 0
	unlikeEdges bool         // such a list follows a word, or has what no vertex number would be
}

// add takes a line as names.Split gave it, and refuses one that is doubtful in itself.
func (d *doubts) add(line names.Line, left string, rights []string, how names.Separator) error {
	refuse := func(id, what string) error { return codec.Fault(line.Number, id, paste.Shown(what)) }
	numbers := 0
	for _, name := range rights {
		if names.IsNumber(name) {
			numbers++
		} else if left != "" && len(name) <= len("nothing") && slices.Contains(placeholders, strings.ToLower(name)) {
			return refuse("formats.placeholder", name)
		} else if how == names.ByColon && mayBeSeveral(name) {
			d.several = append(d.several, names.Line{Number: line.Number, Text: name})
		}
	}
	switch {
	case !utf8.ValidString(line.Text):
		return codec.Fault(line.Number, "read.not_utf8")
	case left == "" && len(rights) > 0:
		return refuse("formats.many_columns", line.Text)
	case left == "":
		return refuse("formats.not_pairs", line.Text)
	case numbers > 0 && numbers < len(rights):
		return refuse("formats.weights", line.Text)
	}
	worded := strings.ContainsFunc(line.Text, unicode.IsLetter)
	if d.lines++; d.lines == 1 {
		if d.first, d.firstMarked, d.costs = line, how.IsMarked(), numbers; slices.Contains(columnTitles, NameKey(left)) {
			return refuse("formats.heading", line.Text)
		}
	}
	if how == names.BySpace && worded && d.spaced.Number == 0 {
		d.spaced = line
	}
	if how.IsMarked() {
		d.marked++
	} else if how == names.ByColumns {
		d.columns++
	}
	d.commas = d.commas || how == names.ByColon && strings.ContainsFunc(line.Text, names.IsColumnGap)
	if numbers != d.costs {
		d.costs = 0
	} else if numbers > 1 {
		repeats := len(slices.Compact(slices.Sorted(slices.Values(rights)))) < numbers
		d.unlikeEdges = d.unlikeEdges || worded || repeats || strings.ContainsAny(line.Text, ".")
	}
	return nil
}

// watchForHeading notes the first pair of bare words, unless a comment of the same shape above it is the heading.
func (d *doubts) watchForHeading(line names.Line, how names.Separator, remark string, edge, edges int) {
	if d.pastHeading || how < names.ByColumns || edges == 0 {
		return
	}
	d.pastHeading = true
	if _, titles, above := names.Split(remark); (len(titles) != 1 || above != how && above != names.ByColumns) && strings.ContainsFunc(line.Text, unicode.IsLetter) {
		d.heading, d.headingEdge = line, edge
	}
}

// ofPairs refuses a graph in which a line may be a title, or a name may be several.
func (d *doubts) ofPairs(g *Instance, rights namer) error {
	if d.spaced.Number > 0 && d.marked+d.columns > 0 {
		return codec.Fault(d.spaced.Number, "formats.not_pairs", paste.Shown(d.spaced.Text))
	}
	if d.firstMarked && d.marked == 1 && d.columns > 1 {
		return codec.Fault(d.first.Number, "formats.heading", paste.Shown(d.first.Text))
	} else if d.heading.Number > 0 && len(g.Edges) > 1 && !recurs(g, d.headingEdge) {
		return codec.Fault(d.heading.Number, "formats.heading", paste.Shown(d.heading.Text))
	}
	isNew := func(word string) bool {
		_, known := rights.numbers[NameKey(word)]
		return !known
	}
	for _, name := range d.several {
		if !d.commas || conjunction().MatchString(name.Text) || !slices.ContainsFunc(strings.Fields(name.Text), isNew) {
			return codec.Fault(name.Number, "formats.several_names", paste.Shown(name.Text))
		}
	}
	return nil
}

// recurs tells whether just one name of a pair is in another pair, as no column's title would be.
func recurs(g *Instance, edge int) bool {
	for _, e := range g.Edges {
		if (e.Left == g.Edges[edge].Left) != (e.Right == g.Edges[edge].Right) {
			return true
		}
	}
	return false
}

// ofProblem refuses lists that may ask another question. Naming the format settles that.
func (d *doubts) ofProblem(g *Instance, rights namer) error {
	isLarge := func(name string) bool {
		n, _ := strconv.Atoi(name)
		return n > len(g.Edges)
	}
	if d.costs > 1 && (d.unlikeEdges || slices.ContainsFunc(g.Right.Names, isLarge)) {
		return codec.Fault(0, "formats.named_costs")
	}
	for _, name := range g.Left.Names {
		// A and a are two sides' names in many a textbook.
		if v, ok := rights.numbers[NameKey(name)]; ok && !names.IsNumber(name) && (len(name) > 1 || g.Right.Names[v] == name) {
			return codec.Fault(0, "formats.both_sides", paste.Shown(name))
		}
	}
	return nil
}

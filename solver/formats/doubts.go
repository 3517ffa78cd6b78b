package formats

// Nearly any text can be cut into names, so a wrong reading of pairs would go unnoticed.
// These rules refuse what may be meant another way, and say how to write it.

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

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

func isNumber(word string) bool {
	if word == "" || word[0] > '9' { // spares most names the parsing
		return strings.EqualFold(word, "inf")
	}
	_, err := strconv.ParseFloat(word, 64)
	return err == nil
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

	first       namedLine
	firstMarked bool
	heading     namedLine // the first pair that is not marked, if it may be one
	headingEdge int
	pastHeading bool
	spaced      namedLine   // the first that is two words and nothing else
	commas      bool        // some list has one
	several     []namedLine // neighbours that may each be several
	costs       int         // the length of each list while all are numbers and equally long, or else 0
	unlikeEdges bool        // such a list follows a word, or has what no vertex number would be
}

// add takes a line as splitPairs gave it, and refuses one that is doubtful in itself.
func (d *doubts) add(line namedLine, left string, rights []string, how parting) error {
	refuse := func(id, what string) error { return fault(line.number, id, paste.Shown(what)) }
	numbers := 0
	for _, name := range rights {
		if isNumber(name) {
			numbers++
		} else if left != "" && len(name) <= len("nothing") && slices.Contains(placeholders, strings.ToLower(name)) {
			return refuse("formats.placeholder", name)
		} else if how == byColon && mayBeSeveral(name) {
			d.several = append(d.several, namedLine{line.number, name})
		}
	}
	switch {
	case !utf8.ValidString(line.text):
		return fault(line.number, "read.not_utf8")
	case left == "" && len(rights) > 0:
		return refuse("formats.many_columns", line.text)
	case left == "":
		return refuse("formats.not_pairs", line.text)
	case numbers > 0 && numbers < len(rights):
		return refuse("formats.weights", line.text)
	}
	worded := strings.ContainsFunc(line.text, unicode.IsLetter)
	if d.lines++; d.lines == 1 {
		if d.first, d.firstMarked, d.costs = line, how.isMarked(), numbers; slices.Contains(columnTitles, graph.NameKey(left)) {
			return refuse("formats.heading", line.text)
		}
	}
	if how == bySpace && worded && d.spaced.number == 0 {
		d.spaced = line
	}
	d.marked, d.columns = d.marked+count(how.isMarked()), d.columns+count(how == byColumns)
	d.commas = d.commas || how == byColon && strings.ContainsFunc(line.text, isColumnGap)
	if numbers != d.costs {
		d.costs = 0
	} else if numbers > 1 {
		repeats := len(slices.Compact(slices.Sorted(slices.Values(rights)))) < numbers
		d.unlikeEdges = d.unlikeEdges || worded || repeats || strings.ContainsAny(line.text, ".")
	}
	return nil
}

// watchForHeading notes the first pair of bare words, unless a comment of the same shape above it is the heading.
func (d *doubts) watchForHeading(line namedLine, how parting, remark string, edge, edges int) {
	if d.pastHeading || how < byColumns || edges == 0 {
		return
	}
	d.pastHeading = true
	if _, titles, above := splitPairs(remark); (len(titles) != 1 || above != how && above != byColumns) && strings.ContainsFunc(line.text, unicode.IsLetter) {
		d.heading, d.headingEdge = line, edge
	}
}

// ofPairs refuses a graph in which a line may be a title, or a name may be several.
func (d *doubts) ofPairs(g *reduce.Graph, rights namer) error {
	if d.spaced.number > 0 && d.marked+d.columns > 0 {
		return fault(d.spaced.number, "formats.not_pairs", paste.Shown(d.spaced.text))
	}
	if d.firstMarked && d.marked == 1 && d.columns > 1 {
		return fault(d.first.number, "formats.heading", paste.Shown(d.first.text))
	} else if d.heading.number > 0 && len(g.Edges) > 1 && !recurs(g, d.headingEdge) {
		return fault(d.heading.number, "formats.heading", paste.Shown(d.heading.text))
	}
	isNew := func(word string) bool {
		_, known := rights.numbers[graph.NameKey(word)]
		return !known
	}
	for _, name := range d.several {
		if !d.commas || conjunction().MatchString(name.text) || !slices.ContainsFunc(strings.Fields(name.text), isNew) {
			return fault(name.number, "formats.several_names", paste.Shown(name.text))
		}
	}
	return nil
}

// recurs tells whether just one name of a pair is in another pair, as no column's title would be.
func recurs(g *reduce.Graph, edge int) bool {
	for _, e := range g.Edges {
		if (e.Left == g.Edges[edge].Left) != (e.Right == g.Edges[edge].Right) {
			return true
		}
	}
	return false
}

// ofProblem refuses lists that may ask another question. Naming the format settles that.
func (d *doubts) ofProblem(g *reduce.Graph, rights namer) error {
	isLarge := func(name string) bool {
		n, _ := strconv.Atoi(name)
		return n > len(g.Edges)
	}
	if d.costs > 1 && (d.unlikeEdges || slices.ContainsFunc(g.Right.Names, isLarge)) {
		return fault(0, "formats.named_costs")
	}
	for _, name := range g.Left.Names {
		// A and a are two sides' names in many a textbook.
		if v, ok := rights.numbers[graph.NameKey(name)]; ok && !isNumber(name) && (len(name) > 1 || g.Right.Names[v] == name) {
			return fault(0, "formats.both_sides", paste.Shown(name))
		}
	}
	return nil
}

package formats

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Package paste folds look-alikes and takes out markup, which would change names. So this
// format has its own few rules for what surrounds the data.

var (
	dash        = paste.Lazy(`\s(?:-+|－)\s|-+>|--+|[–—→]+`)
	hashRemark  = paste.Lazy(` # \D.*`) // unlike "Room # 3"
	inputTitle  = paste.Lazy(`(?i)^\W*(?:(?:sample|example) ?)?(?:input|sample|example|输入样例|样例输入|样例|输入)[ #\d]*[:：]?\W*$`)
	outputTitle = paste.Lazy(`(?i)^\W*(?:(?:sample|example|expected) ?)?(?:output|输出样例|样例输出|输出)[ #\d]*[:：]?\**$`)
)

// namedLine is a line that may hold pairs.
type namedLine struct {
	number int
	text   string
}

// namedGraphs reads a graph from each code block or, if there is none, from the whole text.
func (r *reader) namedGraphs(source io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(source, int64(r.limits.longest())+1))
	if err != nil {
		return err
	} else if len(text) > r.limits.longest() {
		return tooLarge(0, "formats.long_text", message.Count(r.limits.longest()))
	}
	parts, line := strings.Split(string(text), paste.Fence), 1
	for i, part := range parts {
		if fenced := i%2 == 1; fenced || len(parts) == 1 {
			body := strings.Trim(part, "`")
			if tag, _, more := strings.Cut(body, "\n"); fenced && more && !strings.Contains(tag, "-") && paste.IsLanguage([]byte(strings.TrimSpace(tag)), "") {
				body = body[len(tag):]
			}
			if err := r.namedGraph(&namedLines{rest: body, number: line - 1}); err != nil {
				return err
			}
		}
		line += strings.Count(part, "\n")
	}
	return nil
}

// namedLines gives lines without their margins, comments and a sample's titles and output.
type namedLines struct {
	rest   string
	number int
	output bool
	remark string // the last line that started with a hash
}

func (n *namedLines) next() namedLine {
	for n.rest != "" {
		end := strings.IndexAny(n.rest, "\r\n")
		if end < 0 {
			end = len(n.rest)
		}
		text := n.rest[:end]
		n.rest, n.number = strings.TrimPrefix(strings.TrimPrefix(n.rest[end:], "\r"), "\n"), n.number+1
		text, _, _ = strings.Cut(text, " // ")
		if strings.Contains(text, " # ") {
			text = hashRemark().ReplaceAllString(text, "")
		}
		if cell, empty := strings.CutSuffix(text, "\t"); empty && !strings.ContainsAny(cell, "\t:：-,") && strings.ContainsFunc(cell, unicode.IsLetter) {
			text = cell + "," // trimming would lose this empty cell
		}
		text = trimName(text)
		for _, margin := range [...]string{"> ", "- ", "* ", "• "} {
			text = strings.TrimPrefix(text, margin)
		}
		if rest, numbered := strings.CutPrefix(strings.TrimLeft(text, digits), ". "); numbered && strings.ContainsAny(rest, ":：-") {
			text = rest
		}
		short := len(text) < 40 && strings.ContainsAny(text, "pP样输") // spares most lines the patterns
		switch {
		case strings.Trim(text, "-=>/*,; \t\x1a") == "" || strings.HasPrefix(text, "//"):
		case strings.HasPrefix(strings.TrimLeft(text, "#")+" ", " "):
			n.remark = strings.TrimLeft(text, "# ")
		case short && outputTitle().MatchString(text):
			n.output = true
		case short && inputTitle().MatchString(text):
			n.output = false
		case !n.output:
			return namedLine{n.number, text}
		}
	}
	return namedLine{}
}

func (r *reader) namedGraph(lines *namedLines) error {
	line := lines.next()
	for ; IsID(line.text); line = lines.next() {
		if err := r.id(line.text, line.number); err != nil {
			return err
		}
	}
	g, seen := &reduce.Graph{}, doubts{}
	lefts, rights := namer{&g.Left, map[string]int32{}, r.limits}, namer{&g.Right, map[string]int32{}, r.limits}
	for ; line.text != ""; line = lines.next() {
		left, others, how := splitPairs(line.text)
		if ahead := *lines; how == byNothing && seen.lines == 0 && ahead.next().text == "" {
			return nil // a sentence by itself is no graph gone wrong
		} else if err := seen.add(line, left, others, how); err != nil {
			return err
		} else if r.manner == tidy && (!how.isMarked() || inputTitle().MatchString(left) || outputTitle().MatchString(left)) {
			return fault(line.number, "formats.name_pairs")
		}
		seen.watchForHeading(line, how, lines.remark, len(g.Edges), len(others))
		from, err := lefts.vertex(left, line.number)
		for i := 0; i < len(others) && err == nil; i++ {
			var to int32
			to, err = rights.vertex(others[i], line.number)
			g.Edges = append(g.Edges, matching.Edge{Left: from, Right: to})
		}
		if err = cmp.Or(err, r.ctx.Err()); err != nil {
			return err
		} else if len(g.Edges) > r.limits.Edges {
			return tooLarge(line.number, "formats.many_pairs", message.Count(r.limits.Edges))
		}
	}
	if seen.lines == 0 || r.manner == tidy && (seen.lines < 2 || len(g.Edges) == 0) { // one line with a colon is any sentence
		return nil
	} else if err := seen.ofPairs(g, rights); err != nil {
		return err
	} else if r.manner == tidy {
		if err := seen.ofProblem(g, rights); err != nil {
			return err
		}
	}
	return r.give(g)
}

// parting is what stands between a line's left name and the rest.
type parting uint8

const (
	byNothing parting = iota
	byColon           // "Ann: tea, coffee"
	byDash            // "Ann - tea"
	byHyphen          // "Ann-tea"
	byColumns         // a spreadsheet's "Ann Lee,tea"
	bySpace           // "1 2"
)

// isMarked tells whether such a line can hardly be anything but pairs.
func (p parting) isMarked() bool { return p == byColon || p == byDash }

// splitPairs takes a line apart. It gives no left name for what is no pair, and then the cells of any columns.
func splitPairs(text string) (left string, rights []string, how parting) {
	var list string
	if at := findColon(text); at >= 0 {
		_, size := utf8.DecodeRuneInString(text[at:])
		left, list, how = text[:at], text[at+size:], byColon
	} else if at := findDash(text); at != nil {
		if left, list, how = text[:at[0]], text[at[1]:], byDash; trimName(list) == "" || findDash(list) != nil {
			return "", nil, byNothing
		}
	}
	if left = trimName(left); how == byNothing || strings.ContainsFunc(left, isColumnGap) {
		return splitCells(text)
	} else if findColon(list) >= 0 || findDash(left) != nil {
		return "", nil, byNothing // several lines in one, or a weight
	}
	numbers := !slices.ContainsFunc(strings.FieldsFunc(list, isListGap), func(word string) bool { return !isNumber(word) })
	for name := range strings.FieldsFuncSeq(list, func(c rune) bool { return isColumnGap(c) || numbers && unicode.IsSpace(c) }) {
		if name = trimName(name); name != "" {
			rights = append(rights, name)
		}
	}
	return left, rights, how
}

// splitCells is splitPairs for a line with no colon or dash after its first name.
func splitCells(text string) (left string, rights []string, how parting) {
	cells, how := []string{text}, byColumns
	if at := strings.IndexFunc(text, isColumnGap); at >= 0 {
		gap, _ := utf8.DecodeRuneInString(text[at:])
		cells = strings.Split(strings.TrimRightFunc(text, isColumnGap), string(gap))
	} else if cells, how = strings.Fields(text), bySpace; len(cells) == 1 {
		cells, how = strings.Split(text, "-"), byHyphen
	}
	for i, cell := range cells {
		cells[i] = trimCell(cell)
	}
	// A spreadsheet puts no space after a comma, and a sentence does.
	sentence := strings.Contains(text, ", ") && len(strings.FieldsFunc(text, isListGap)) > 2
	switch {
	case how == byColumns && (len(cells) > 2 || len(cells) == 2 && strings.ContainsFunc(cells[1], isColumnGap)):
		return "", cells, how
	case sentence, slices.Contains(cells, ""), how != byColumns && (len(cells) != 2 || strings.Contains(text, ":")):
		return "", nil, byNothing
	}
	return cells[0], cells[1:], how
}

var timeOfDay = paste.Lazy(`\b\d\d?([:：]\d\d)+(?:\b|[apAP])`)

// findColon passes over the colon of a time of day, except in a line of numbers such as "1:23 45".
func findColon(text string) int {
	at := strings.IndexAny(text, ":：")
	if at <= 0 || text[at-1]-'0' > 9 || strings.Count(text, ":") == 1 && strings.Trim(text[:at], digits) == "" && strings.Trim(text, digits+":, ") == "" {
		return at
	}
	return strings.IndexAny(timeOfDay().ReplaceAllStringFunc(text, func(time string) string { return strings.Repeat("0", len(time)) }), ":：")
}

func findDash(text string) []int {
	if !strings.ContainsAny(text, "-－–—→") {
		return nil
	}
	return dash().FindStringIndex(text)
}

func isComma(c rune) bool { return c == ',' || c == ';' || c == '，' || c == '；' || c == '、' }

func isColumnGap(c rune) bool { return isComma(c) || c == '\t' }

func isListGap(c rune) bool { return isComma(c) || unicode.IsSpace(c) }

// trimCell also drops the quotation marks that a spreadsheet writes.
func trimCell(cell string) string { return trimName(strings.Trim(trimName(cell), `"`)) }

// trimName also drops the invisible marks that come with copied text.
func trimName(name string) string {
	return strings.TrimFunc(name, func(c rune) bool { return unicode.IsSpace(c) || c >= '\u200b' && c <= '\u200f' || c == '\ufeff' })
}

// namer numbers one side's names in the order in which they come, and keeps the first spelling of each.
type namer struct {
	side    *reduce.Side
	numbers map[string]int32
	limits  Limits
}

func (n namer) vertex(name string, line int) (int32, error) {
	if strings.ContainsFunc(name, unicode.IsSpace) {
		name = strings.Join(strings.Fields(name), " ")
	}
	key := graph.NameKey(name)
	if v, ok := n.numbers[key]; ok {
		return v, nil
	} else if !utf8.ValidString(name) {
		return 0, fault(line, "read.not_utf8")
	} else if !graph.IsName(name) {
		return 0, fault(line, "formats.bad_name", paste.Shown(name), graph.LongestName)
	} else if hasSyntax(name) {
		return 0, fault(line, "formats.name_syntax", paste.Shown(name))
	} else if n.side.Size == n.limits.Vertices {
		return 0, tooLarge(line, "formats.many_names", message.Count(n.limits.Vertices))
	}
	name = strings.Clone(name) // or it would keep the whole text alive
	n.numbers[key] = int32(n.side.Size)
	n.side.Names, n.side.Size = append(n.side.Names, name), n.side.Size+1
	return int32(n.side.Size - 1), nil
}

// writeNames gives each left vertex a line, or each of its edges if a list could be misread.
// A right vertex with no edge cannot be written.
func writeNames(w *strings.Builder, g *reduce.Graph) {
	for left, rights := range neighbours(g.Left.Size, g.Edges) {
		if slices.ContainsFunc(rights, func(right int32) bool { return mayBeSeveral(g.Right.Name(right)) }) {
			for _, right := range rights {
				w.WriteString(g.Left.Name(int32(left)) + " - " + g.Right.Name(right) + "\n")
			}
			continue
		}
		w.WriteString(g.Left.Name(int32(left)) + ":")
		for i, right := range rights {
			if i > 0 {
				w.WriteString(",")
			}
			w.WriteString(" " + g.Right.Name(right))
		}
		w.WriteString("\n")
	}
}

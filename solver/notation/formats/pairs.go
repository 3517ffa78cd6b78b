package formats

import (
	"cmp"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation/internal/paste"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Package paste folds look-alikes and takes out markup, which would change names. So this
// format has its own few rules for what surrounds the data.

// longestName is in characters.
const longestName = 100

var (
	dash        = paste.Lazy(`\s(?:-+|－)\s|-+>|--+|[–—→]+`)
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
}

func (n *namedLines) next() namedLine {
	for n.rest != "" {
		end := strings.IndexAny(n.rest, "\r\n")
		if end < 0 {
			end = len(n.rest)
		}
		text := n.rest[:end]
		n.rest, n.number = strings.TrimPrefix(strings.TrimPrefix(n.rest[end:], "\r"), "\n"), n.number+1
		for _, sign := range [...]string{" // ", " # "} {
			text, _, _ = strings.Cut(text, sign)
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
		case strings.Trim(text, "-=>/*,; \x1a") == "" || strings.HasPrefix(text, "//") || strings.HasPrefix(strings.TrimLeft(text, "#")+" ", " "):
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
	if ahead := *lines; isTitle(line.text, ahead.next().text) {
		line = lines.next()
	}
	g, count := &reduce.Graph{}, 0
	lefts, rights := namer{&g.Left, map[string]int32{}, r.limits}, namer{&g.Right, map[string]int32{}, r.limits}
	for ; line.text != ""; line, count = lines.next(), count+1 {
		left, others, marked := splitPairs(line.text)
		if left == "" || r.manner == tidy && (!marked || inputTitle().MatchString(left) || outputTitle().MatchString(left)) {
			return fault(line.number, "formats.not_pairs", paste.Shown(line.text))
		}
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
	if count == 0 || r.manner == tidy && (count < 2 || len(g.Edges) == 0) { // one line with a colon is any sentence
		return nil
	}
	return r.give(g)
}

// isTitle tells whether a first line is words that could not be meant as a pair like the next line's.
func isTitle(first, next string) bool {
	first = strings.TrimRightFunc(first, isColumnGap) // as a spreadsheet pads a title
	left, _, marked := splitPairs(first)
	nextLeft, _, nextMarked := splitPairs(next)
	switch {
	case marked, !strings.ContainsFunc(first, unicode.IsLetter):
		return false
	case left != "":
		return nextMarked && strings.Contains(first, " ")
	}
	overNames := nextLeft != "" && !nextMarked && strings.ContainsFunc(next, unicode.IsLetter)
	alike := strings.ContainsFunc(first, isColumnGap) == strings.ContainsFunc(next, isColumnGap)
	return !overNames || !alike || len(strings.Fields(first)) == 1
}

// splitPairs takes apart "Ann: tea, coffee" or "Ann - tea", which are marked, or a
// spreadsheet's "Ann Lee,tea", or "1 2" or "Ann-tea". It gives no left name for anything else.
func splitPairs(text string) (left string, rights []string, marked bool) {
	var list string
	if at := strings.IndexAny(text, ":："); at >= 0 {
		_, size := utf8.DecodeRuneInString(text[at:])
		left, list = text[:at], text[at+size:]
	} else if at := findDash(text); at != nil {
		if left, list = text[:at[0]], text[at[1]:]; trimName(list) == "" || findDash(list) != nil {
			return "", nil, false
		}
	} else {
		words := strings.FieldsFunc(text, isColumnGap)
		if len(words) == 1 || strings.Contains(text, ", ") { // a spreadsheet puts no space there, and a sentence does
			words = strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || isComma(c) })
		}
		if len(words) == 1 {
			words = strings.Split(words[0], "-")
		}
		if len(words) != 2 || words[1] == "" || words[1] == "-" {
			return "", nil, false
		}
		return trimCell(words[0]), []string{trimCell(words[1])}, false
	}
	if strings.ContainsAny(list, ":：") || strings.ContainsFunc(left, isComma) {
		return "", nil, false // several lines in one, or a sentence
	}
	numbers := strings.Trim(list, digits+" \t") == ""
	for name := range strings.FieldsFuncSeq(list, func(c rune) bool { return isComma(c) || numbers && unicode.IsSpace(c) }) {
		if name = trimName(name); name != "" {
			rights = append(rights, name)
		}
	}
	return trimName(left), rights, true
}

func findDash(text string) []int {
	if !strings.ContainsAny(text, "-－–—→") {
		return nil
	}
	return dash().FindStringIndex(text)
}

func isComma(c rune) bool { return c == ',' || c == ';' || c == '，' || c == '；' || c == '、' }

func isColumnGap(c rune) bool { return isComma(c) || c == '\t' }

// trimCell also drops the quotation marks that a spreadsheet writes.
func trimCell(cell string) string { return strings.Trim(trimName(cell), `"`) }

// trimName also drops the invisible marks that come with copied text.
func trimName(name string) string {
	return strings.TrimFunc(name, func(c rune) bool { return unicode.IsSpace(c) || c >= '\u200b' && c <= '\u200f' || c == '\ufeff' })
}

// namer numbers one side's names in the order in which they come.
type namer struct {
	side    *reduce.Side
	numbers map[string]int32
	limits  Limits
}

func (n namer) vertex(name string, line int) (int32, error) {
	if strings.ContainsFunc(name, unicode.IsSpace) {
		name = strings.Join(strings.Fields(name), " ")
	}
	if v, ok := n.numbers[name]; ok {
		return v, nil
	} else if !utf8.ValidString(name) {
		return 0, fault(line, "read.not_utf8")
	} else if !isName(name) {
		return 0, fault(line, "formats.bad_name", paste.Shown(name), longestName)
	} else if n.side.Size == n.limits.Vertices {
		return 0, tooLarge(line, "formats.many_names", message.Count(n.limits.Vertices))
	}
	name = strings.Clone(name) // or it would keep the whole text alive
	n.numbers[name] = int32(n.side.Size)
	n.side.Names, n.side.Size = append(n.side.Names, name), n.side.Size+1
	return int32(n.side.Size - 1), nil
}

func isName(name string) bool {
	return name != "" && utf8.ValidString(name) && utf8.RuneCountInString(name) <= longestName && !strings.ContainsFunc(name, unicode.IsControl)
}

// writeNames gives each left vertex a line. A right vertex with no edge cannot be written.
func writeNames(w *strings.Builder, g *reduce.Graph) {
	for left, rights := range neighbours(g.Left.Size, g.Edges) {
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

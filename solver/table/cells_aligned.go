package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/names"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const bars = "|│┃║"

var (
	wideGap = paste.Lazy(`[\s\p{Zs}]{2,}|[\t\x{3000}]`)
	prompt  = paste.Lazy(`^(?:\w*>|>>>?) \pL[\w.$()]*$`)
	rIndex  = paste.Lazy(`\[,(\d+)\]|\[( *\d+),\]`) // R's labels
)

func isRPrint(sample string) bool {
	return strings.Contains(sample, "[,1]") || strings.Contains(sample, "\n[1,] ") || strings.Contains(sample, "\n [1,] ")
}

// isRule recognises a line that is drawn between rows. A row of single dashes is one of forbidden pairs.
func isRule(line string) bool {
	isDrawn := func(c rune) bool { return c >= '─' && c <= '╿' || strings.ContainsRune("-=+:| \t", c) }
	return strings.TrimFunc(line, isDrawn) == "" && (strings.ContainsAny(line, "=:─━═") || strings.Contains(line, "--") || strings.Contains(line, "|-|"))
}

// isRuled recognises Markdown, and the boxes that databases and other programs print.
func isRuled(sample string) bool {
	all, barred, framed := 0, 0, false
	for _, line := range lines(sample, 1) {
		if line = strings.TrimSpace(line); isRule(line) {
			framed = true
		} else if line != "" {
			if all++; strings.ContainsAny(line, bars) {
				barred, framed = barred+1, framed || strings.IndexAny(line, bars) == 0 && strings.TrimRight(line, bars) != line
			}
		}
	}
	return framed && barred*2 >= all && barred > 0
}

func (g *grid) readRuled(text string, first int) {
	g.decimal, g.ends = '.', make([]uint32, 0, strings.Count(text, "|")+1)
	unify, restore := strings.NewReplacer(`\|`, "\x00", "│", "|", "┃", "|", "║", "|"), strings.NewReplacer("\x00", "|", "<br>", "\n")
	barred, framed := 0, false
	for number, line := range lines(text, first) {
		if line = strings.TrimSpace(unify.Replace(line)); isRule(line) {
			if barred == 1 && !g.open.afterGap {
				g.heading = yes
			} else if barred == 1 { // Markdown needs a heading, so a table without one leaves it empty
				g.heading = no
			}
			continue
		}
		if strings.Contains(line, "|") {
			if barred++; barred == 1 {
				framed = line[0] == '|' && line[len(line)-1] == '|'
			}
		}
		if framed {
			line = strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|")
		}
		for cell := range strings.SplitSeq(line, "|") {
			g.add(unquoted(strings.TrimSpace(restore.Replace(cell))))
		}
		if g.addRow(number); g.err != nil {
			return
		}
	}
}

// mostlyGapped tells whether columns are lined up with spaces, so that the separator is only within cells.
func mostlyGapped(sample string, separator rune) bool {
	gapped, others, mark := 0, 0, string(separator)
	for _, line := range lines(sample, 1) {
		before, after, found := strings.Cut(strings.TrimSpace(line), "  ")
		if found && !strings.HasSuffix(before, mark) && !strings.HasPrefix(strings.TrimLeft(after, " "), mark) {
			gapped++
		} else if strings.Contains(line, mark) {
			if others++; gapped == 0 {
				return false
			}
		}
	}
	return gapped > 1 && gapped >= others
}

// readAligned reads cells that only spaces part: at wide gaps, by their places, or else word by word.
func (g *grid) readAligned(text, sample string, first int) error {
	g.decimal = '.'
	if isRPrint(sample) {
		text, g.heading = rIndex().ReplaceAllString(text, "$2   $1"), yes // as wide as they were
		sample = sampleOf(text)
	}
	var body []string
	for _, line := range lines(sample, 1) {
		if strings.TrimSpace(line) != "" && !isRule(line) && !isCaption(line) {
			body = append(body, line)
		}
	}
	g.ends = make([]uint32, 0, len(text)/2+1) // growing would take several times as much
	split, byWords := chooseSplit(body)
	if byWords {
		g.layout = spaced
	}
	for number, line := range lines(text, first) {
		switch {
		case g.err != nil:
			return g.err
		case isRule(line):
		case names.IsOutputTitle(line) && len(g.rows) > 0:
			return g.checkSpaced()
		case strings.HasSuffix(line, " *") && isNumber(strings.Trim(line, " *")): // MATLAB's common factor
			return fault(number, "table.factor", message.Quoted(line))
		case isCaption(line):
			g.addRow(number, line)
		default:
			g.addRow(number, split(line)...)
		}
	}
	return g.checkSpaced()
}

// isCaption recognises what a program prints around a matrix: "> m", "C =", "Costs:" or "[3 rows x 4 columns]".
func isCaption(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasSuffix(line, "=") || strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：") || strings.HasSuffix(line, " columns]") || strings.Contains(line, "> ") && prompt().MatchString(line)
}

func chooseSplit(body []string) (split func(string) []string, byWords bool) {
	atGaps := func(line string) []string { return wideGap().Split(strings.TrimSpace(line), -1) }
	rest := body
	for len(rest) > 0 && len(atGaps(rest[0])) == 1 && !isValue(rest[0][strings.LastIndexByte(rest[0], ' ')+1:]) { // titles
		rest = rest[1:]
	}
	if len(rest)*2 <= len(body) {
		return splitWords, true
	}
	var widths []int
	for _, line := range rest {
		cells := atGaps(line)
		if slices.ContainsFunc(cells, holdsSeveralValues) {
			return splitWords, true
		}
		widths = append(widths, len(cells))
	}
	widest := slices.Max(widths)
	if widest == 1 {
		return splitWords, true
	}
	if starts := columnStarts(rest); len(starts) >= widest && slices.Min(widths) < widest {
		titles := body[:len(body)-len(rest)]
		return func(line string) []string {
			if slices.Contains(titles, line) {
				return []string{line}
			}
			return cutAt(line, starts)
		}, false
	} else if widths[0] < widest-1 || len(widths) > 1 && slices.Min(widths[1:]) < widest {
		return splitWords, true
	}
	return atGaps, false
}

func holdsSeveralValues(cell string) bool {
	words := strings.Fields(cell)
	return len(words) > 1 && isValue(words[len(words)-1]) && isValue(words[len(words)-2])
}

// columnStarts gives where on the screen each column starts: after two places that are empty in every line.
func columnStarts(body []string) (starts []int) {
	var used []bool
	for _, line := range body {
		at := 0
		for _, c := range line {
			for range screenWidth(c) {
				if at == len(used) {
					used = append(used, false)
				}
				used[at] = used[at] || !unicode.IsSpace(c)
				at++
			}
		}
	}
	for at, gap := 0, 2; at < len(used); at++ {
		if !used[at] {
			gap++
			continue
		} else if gap > 1 {
			starts = append(starts, at)
		}
		gap = 0
	}
	return starts
}

func screenWidth(c rune) int {
	if c < unicode.MaxASCII {
		return 1
	}
	return uniseg.StringWidth(string(c))
}

// cutAt gives each word to the column in which it ends.
func cutAt(line string, starts []int) []string {
	cells := make([]string, len(starts))
	at, column, from, wordFrom := 0, 0, 0, 0
	for i, c := range line {
		if unicode.IsSpace(c) {
			wordFrom = i
		} else {
			for ; column+1 < len(starts) && at >= starts[column+1]; column++ {
				cells[column], from = line[from:max(from, wordFrom)], max(from, wordFrom)
			}
		}
		at += screenWidth(c)
	}
	cells[column] = line[from:]
	return cells
}

// splitWords makes a cell of each word.
func splitWords(line string) []string {
	words := strings.Fields(line)
	for len(words) > 2 && (words[0] == ">" || words[0] == "•") {
		words = words[1:]
	}
	if at := slices.IndexFunc(words, func(w string) bool { return w == "#" || w == "//" }); at > 1 {
		words = words[:at]
	}
	if strings.Contains(line, `"`) { // as R saves a table
		words = splitOutside(line, unicode.IsSpace)
		for i, word := range words {
			words[i] = unquoted(word)
		}
	}
	return words
}

// checkSpaced makes sure that spaces do part cells. Before a row of values, several words may be one name.
func (g *grid) checkSpaced() error {
	if g.layout != spaced || g.err != nil {
		return g.err
	}
	g.forbidBigM()            // before it is taken for part of a name
	lead := func(r row) int { // the words before its values
		words := int(r.size)
		for words > 0 && isValue(g.cell(r, words-1)) {
			words--
		}
		return words
	}
	valued, even := 0, true
	for i, r := range g.rows {
		if int(r.size)-lead(r) > 1 || lead(r) == 0 {
			valued++
		}
		even = even && (r.size == 1 || int(r.size) == g.width || i == 0 && int(r.size)+1 == g.width && isHeadingWord(g.cell(r, 0)))
	}
	if valued*2 < len(g.rows) {
		if last := len(g.rows) - 1; !even || g.width > 2 && lead(g.rows[last]) != 2 && !isHeadingWord(g.cell(g.rows[0], 0)) {
			return ErrNoTable
		}
		return nil
	}
	for i, r := range g.rows {
		words := lead(r)
		isTitle := words == int(r.size) && (i+1 == len(g.rows) || g.rows[i+1].afterGap || lead(g.rows[i+1]) == int(g.rows[i+1].size))
		switch {
		case isTitle, words > 1 && words < int(r.size) && !slices.ContainsFunc(g.cells(r)[:words], startsWithDigit) && (i > 0 || lead(g.rows[len(g.rows)-1]) > 0):
			g.joinCells(i, words)
		case words > 1 && words < int(r.size) && i > 0:
			return fault(r.line, "table.not_value", message.Quoted(g.cell(r, words-1)))
		}
	}
	return g.err
}

func startsWithDigit(word string) bool { return word != "" && word[0]-'0' <= 9 }

// joinCells makes one cell of a row's first few.
func (g *grid) joinCells(i, count int) {
	cells := g.cells(g.rows[i])
	g.rows[i] = g.rewritten(g.rows[i], append([]string{strings.Join(cells[:count], " ")}, cells[count:]...))
}

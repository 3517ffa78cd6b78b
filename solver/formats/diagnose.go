package formats

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// diagnosedBytes is how much of a text Diagnose looks at.
const diagnosedBytes = 64 << 10

var (
	graphviz    = paste.Lazy(`(?m)^\s*(?:strict )?(?:di)?graph\b[^\n(=]*\{`)
	twoColumns  = paste.Lazy(`^(?:\W*[01][ ,\t]*[01][^\w\]\n]*(?:[\]\n]\W*|$)){2,}$`)
	quotedNames = paste.Lazy(`[[{(]\s*['"]\pL[^'"\n]*['"]\s*(?:: *[[{(]|, *['"]\pL[^'"\n]*['"][])])`)
)

// Diagnose says what a text looks like, and what to do, when no format was named and Fitting
// lists none. It gives nil where the reader of boards has the answer, or a better message.
func Diagnose(ctx context.Context, source []byte) error {
	text := firstText(source)
	_, err := notation.NewReader(strings.NewReader(text), notation.Options{}).NextContext(ctx)
	bad, _ := errors.AsType[*notation.Error](err)
	_, asks := errors.AsType[*notation.AmbiguousError](err)
	if err == nil || bad != nil && bad.TooLarge || strings.Contains(text, "*") && !errors.Is(err, notation.ErrNoBoard) {
		return nil
	}
	s := survey(text)
	switch most := func(lines int) bool { return lines > 1 && lines*2 > s.lines }; {
	case isOtherMatrixMarket([]byte(s.first)):
		return fault(0, "formats.matrix_market")
	case graphviz().MatchString(text):
		return fault(0, "formats.graphviz")
	case most(s.marked):
		return pairsFault(ctx, text, tidy)
	case s.costRows > 1 && s.costs && s.costRows*3 > s.lines:
		return fault(0, "formats.costs")
	case !utf8.ValidString(text) && most(s.narrow+s.wide):
		return fault(0, "read.not_utf8")
	case quotedNames().MatchString(text) && s.listed*2 > s.lines:
		return fault(0, "formats.program_list")
	case most(s.wide):
		return fault(0, "formats.table")
	case most(s.narrow + s.wide):
		return pairsFault(ctx, text, named)
	case most(s.numbers) && s.costs && !asks:
		return fault(0, "formats.no_fit")
	case !asks && twoColumns().MatchString(text):
		return fault(0, "formats.narrow_digits")
	}
	return nil
}

// firstText gives whole lines from the start of a text or, in a zip or a .prob file, of its first test.
func firstText(source []byte) string {
	files, _ := paste.Files(bytes.NewReader(source), Chat.longest())
	first := slices.IndexFunc(files, func(f paste.File) bool { return f.Input })
	if first < 0 {
		return ""
	}
	file, err := files[first].Open()
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(notation.Decode(file), diagnosedBytes))
	if len(source) >= diagnosedBytes {
		text = text[:bytes.LastIndexByte(text, '\n')+1]
	}
	return string(text)
}

// pairsFault gives what stops a text from being read as pairs, if only that nobody named the format.
func pairsFault(ctx context.Context, text string, m manner) error {
	pairs, _ := Find("pairs")
	for _, err := range pairs.read(ctx, strings.NewReader(text), Chat, m) {
		if err != nil && !errors.Is(err, ErrNoData) {
			return err
		}
	}
	return fault(0, "formats.name_pairs")
}

// lineCounts counts a text's lines of each kind.
type lineCounts struct {
	first        string
	lines        int
	marked       int  // with a colon or a dash between names
	narrow, wide int  // with words, in two columns or in more
	listed       int  // with quoted items
	numbers      int  // with nothing else
	costRows     int  // with three numbers or more; MATLAB's rows share a line
	costs        bool // some number is neither a size nor a cell of a board of digits
}

func survey(text string) (s lineCounts) {
	if blocks := notation.Blocks(text); len(blocks) > 0 {
		text = strings.Join(blocks, "\n")
	}
	lines := namedLines{rest: text}
	for line := lines.next().text; line != ""; line = lines.next().text {
		if s.lines++; s.lines == 1 {
			s.first = line
		}
		_, rights, how := splitPairs(line)
		words := strings.FieldsFunc(line, func(c rune) bool { return isListGap(c) || c < utf8.RuneSelf && isGap[c] })
		numbers := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isNumber(word) })
		worded := len(numbers) < len(words) && strings.ContainsFunc(line, func(c rune) bool { return unicode.IsLetter(c) && !strings.ContainsRune("xXoObB", c) })
		wide := len(rights) > 1 && how == byColumns || strings.Count(line, "|") > 2
		row := len(numbers) > 2 || len(numbers) == 2 && (wide || strings.Contains(line, "."))
		switch {
		case how.isMarked() && len(rights) > 0 && !wide && !strings.ContainsAny(line, "{"):
			s.marked++
		case row && len(numbers)*2 > len(words):
			s.costRows += max(1, strings.Count(line, "; "))
		}
		s.wide += count(worded && wide)
		s.narrow += count(worded && !wide && how == byColumns)
		s.listed += count(strings.ContainsAny(line, `'"{}[]`))
		s.numbers += count(len(numbers) == len(words))
		if row || s.lines > 1 && s.numbers == s.lines && s.costRows == 0 {
			s.costs = s.costs || strings.ContainsAny(strings.Join(numbers, ""), "3456789.")
		}
	}
	return s
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

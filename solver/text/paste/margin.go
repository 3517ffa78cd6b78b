package paste

import (
	"bytes"
	"regexp"
	"strconv"
	"unicode/utf8"
)

// longestProse is the longest line that is searched for titles, emphasis and remarks.
const longestProse = 4 << 10

// Margin is what stood before a line's text.
type Margin struct {
	Labelled bool
	Label    int  // the line's own number
	Mark     byte // a bullet or a comment sign that could also be data
	Remark   bool // the whole line is a comment
	Comment  bool // it is within /* */
}

// margins is what earlier lines say about the next one's margin.
type margins struct {
	comment int  // in /* */, the column of the opening star
	gutter  bool // the comment's lines start with a star in that column
	mark    byte // the last line's
	sticky  byte // a mark that stood before numbers, and so stands before their data too
	columns bool // the expected output stands to the right of the input
	output  bool
}

var (
	outputTitle = Lazy(`(?i)^\W*(?:(?:sample|example|expected|my|your|correct|actual)[ _]?|样例|期望)?(?:output|expected|answer|received|输出|答案)[^a-z]*$`)
	twoColumns  = Lazy(`(?i)(?:input|输入).*(?:  |\t).*(?:output|输出)`)
	twoNumbers  = Lazy(`^\W*(?:\w ?= ?)?\d+\W+(?:\w ?= ?|x ?)?\d+\W*$|^\W*\d+x\d+$`)
	rightColumn = Lazy(`(?:  |\t)\s*(?:Case\W*)?\d[\d :]*$`)
	// A hash may be data, so it is tried last.
	remarkSigns = [...]func() *regexp.Regexp{Lazy(`[\s,](?://|/\* |<-)`), Lazy(`[\s,]# `)}
)

// strip takes quote signs, comment signs, bullets and a number off a line, in any order, and then what follows its data.
func (s *Scanner) strip(text []byte) Line {
	line, start := Line{Number: s.lines.number, Fenced: s.fenced}, cap(text)
	guttered := false
	for range 16 { // deeper than any real margin, and it keeps the work linear
		text = bytes.Trim(text, " \t")
		var rest []byte
		if len(text) == 0 {
			break
		} else if column := start - cap(text); s.comment > 0 && column == s.comment && line.Mark == 0 && s.isGutter(text, line.Labelled) {
			s.gutter, guttered, rest = true, true, text[1:]
		} else if rest = s.cutSign(text, column, &line.Margin); len(rest) == len(text) && line.Mark == 0 && !guttered && s.isMark(text) {
			line.Mark, line.Remark, rest = text[0], line.Remark || text[0] == '#', text[1:]
		}
		if len(rest) == len(text) && !line.Labelled && s.Label != nil {
			rest = s.Label(text)
			line.Labelled = len(rest) < len(text)
			line.Label, _ = strconv.Atoi(string(bytes.TrimFunc(text[:len(text)-len(rest)], func(c rune) bool { return c < '0' || c > '9' })))
			line.Label = min(line.Label, 1e9)
		}
		if len(rest) == len(text) {
			break
		}
		text = rest
	}
	line.Comment = s.comment > 0
	if body, closed := bytes.CutSuffix(text, []byte("*/")); closed && (line.Comment || len(body) == 0 && !s.data['/']) {
		if s.comment, s.gutter, text = 0, false, body; len(bytes.Trim(body, "*")) == 0 {
			text = nil
		}
	}
	if s.mark = line.Mark; line.Mark != s.sticky {
		s.sticky = 0
	}
	if line.Mark != 0 && len(text) < 32 && twoNumbers().Match(text) {
		s.sticky = line.Mark
	}
	line.Text = bytes.Trim(s.underTitle(s.uncomment(s.unbold(text))), " \t")
	line.Output = s.output
	return line
}

// cutSign drops a sign that is never data.
func (s *Scanner) cutSign(text []byte, column int, m *Margin) []byte {
	if s.data[text[0]] {
		return text
	}
	if rest, ok := bytes.CutPrefix(text, []byte("/*")); ok {
		if n := s.commentLength(text); n > 0 && n < len(text) {
			return text
		}
		s.comment, m.Remark = column+1, m.Remark || bytes.HasSuffix(text, []byte("*/"))
		if banner := bytes.TrimLeft(rest, "*"); len(banner) == 0 || banner[0] == ' ' {
			s.gutter = len(banner) < len(rest)
			return banner
		}
		return rest
	}
	for _, sign := range [...]string{">", "///", "//", "- ", "-- ", "+ ", "• ", "% "} {
		if !hasPrefix(text, sign) && (len(text) < 2 || string(text)+" " != sign) {
			continue
		}
		rest := text[min(len(sign), len(text)):]
		// Before spaced data a dash may be an item, so it counts as a mark, of which a line has one.
		if next := s.word(rest); (sign == "- " || sign == "+ ") && isSingle(next) && !isDigit(next[0]) {
			if m.Mark != 0 {
				return text
			}
			m.Mark = text[0]
		}
		m.Remark = m.Remark || text[0] == '/'
		return rest
	}
	return text
}

func isSingle(word []byte) bool { return len(word) <= utf8.UTFMax && utf8.RuneCount(word) == 1 }

// isGutter tells whether a star under the one that opened the comment only carries that on.
func (s *Scanner) isGutter(text []byte, labelled bool) bool {
	if text[0] != '*' || len(text) > 1 && text[1] != ' ' && text[1] != '\t' {
		return false
	}
	next := s.word(text[1:])
	return s.gutter || utf8.RuneCount(next) > 1 || !labelled && (len(next) == 0 || isDigit(next[0]))
}

// isMark recognises a diff's +, and a lone * or # unless it is the first of several single characters.
func (s *Scanner) isMark(text []byte) bool {
	if text[0] == '+' && len(text) > 1 && !s.data['+'] {
		return s.data[text[1]] || s.sticky == '+' || len(text) < 32 && twoNumbers().Match(text)
	} else if string(text) == "+" {
		return s.mark == '+'
	} else if string(text) == "*" || string(text) == "#" {
		return text[0] == s.sticky
	} else if !hasPrefix(text, "* ") && !hasPrefix(text, "# ") {
		return false
	}
	next := s.word(text[1:])
	if !isSingle(next) || text[0] == s.sticky {
		return len(next) > 0
	}
	// Numbers may follow a mark; one digit among single characters is a typo.
	further := s.word(text[cap(text)-cap(next)+len(next):])
	return isDigit(text[2]) && !s.data[text[2]] && (text[0] == s.mark || text[0] == '*' && s.gutter || len(further) > 0 && !isSingle(further) || bytes.ContainsAny(text[3:], "0123456789"))
}

// commentLength measures the "/* ... */" that starts text. Without its spaces, it could be data between slashes.
func (s *Scanner) commentLength(text []byte) int {
	end := bytes.Index(text, []byte("*/"))
	if !hasPrefix(text, "/* ") || s.data['/'] || end < len("/* ") || s.data[text[end-1]] {
		return 0
	}
	return end + len("*/")
}

// uncomment drops a comment that follows data, and turns the signs of any other into brackets.
func (s *Scanner) uncomment(text []byte) []byte {
	if len(text) > longestProse || !bytes.ContainsAny(text, `/"'>`) && s.foreign(text) == 0 {
		return text
	}
	text = bytes.TrimSuffix(text, []byte("-->"))
	for _, sign := range remarkSigns {
		at := sign().FindIndex(text)
		if at == nil {
			continue
		}
		head, remark := bytes.TrimRight(text[:at[0]+1], " \t"), text[at[0]+1:]
		listed := bytes.ContainsAny(head, `"'`) && bytes.Count(head, []byte(`"`))%2 == 0 && (bytes.HasSuffix(head, []byte(",")) || !bytes.ContainsAny(remark, `"'`))
		worded := s.foreign(remark) > 1 && (remark[0] != '#' || !isSingle(s.word(head)))
		if label := Span(head, isDigit) == len(head); !label && len(s.word(head)) > 0 && (listed || worded && s.foreign(head) == 0) && (remark[0] == '#' || !s.data[remark[0]]) {
			return head
		}
	}
	for rest := text; ; {
		from := bytes.Index(rest, []byte("/* "))
		if from < 0 || s.commentLength(rest[from:]) == 0 {
			return text
		}
		end := from + s.commentLength(rest[from:])
		copy(rest[from:], "( ")
		copy(rest[end-len("*/"):], " )")
		rest = rest[end:]
	}
}

// underTitle follows the titles of a sample, and drops an output that stands beside its input.
func (s *Scanner) underTitle(text []byte) []byte {
	if s.columns && len(text) <= longestProse {
		if at := rightColumn().FindIndex(text); at != nil {
			return text[:at[0]]
		}
	}
	if len(text) <= longestProse && s.foreign(text) > 2 {
		s.columns = twoColumns().Match(text)
		s.output = outputTitle().Match(text)
	}
	return text
}

// EndOutput says that data has come, so that the next lines are no longer a sample's output.
func (s *Scanner) EndOutput() { s.output = false }

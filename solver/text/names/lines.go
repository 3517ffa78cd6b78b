// Package names cuts lines of people's words into names, as in "Ann: tea, coffee".
//
// Package paste folds look-alikes and takes out markup, which would change names. So this
// package has its own few rules for what surrounds the data.
package names

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const digits = "0123456789"

var (
	hashRemark  = paste.Lazy(` # \D.*`) // unlike "Room # 3"
	inputTitle  = paste.Lazy(`(?i)^\W*(?:(?:sample|example) ?)?(?:input|sample|example|输入样例|样例输入|样例|输入)[ #\d]*[:：]?\W*$`)
	outputTitle = paste.Lazy(`(?i)^\W*(?:(?:sample|example|expected) ?)?(?:output|输出样例|样例输出|输出)[ #\d]*[:：]?\**$`)
)

// Line is a line that may hold pairs.
type Line struct {
	Number int
	Text   string
	Listed bool // it had a bullet or a number
}

// Lines gives lines without their margins, comments and a sample's titles and output.
type Lines struct {
	rest   string
	number int
	output bool
}

// NewLines reads a text whose first line has that number.
func NewLines(text string, first int) *Lines { return &Lines{rest: text, number: first - 1} }

// IsTitle recognises the title of a sample's input or output.
func IsTitle(text string) bool {
	return inputTitle().MatchString(text) || outputTitle().MatchString(text)
}

// IsOutputTitle recognises the title of a sample's output.
func IsOutputTitle(text string) bool {
	return len(text) < 40 && strings.ContainsAny(text, "pP输") && outputTitle().MatchString(text)
}

// Rest is the text after the last line that was given.
func (n *Lines) Rest() string { return n.rest }

// Next gives the next line, or one with no text at the end.
func (n *Lines) Next() Line {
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
		text = Trim(text)
		listed := false
		for _, margin := range [...]string{"> ", "- ", "* ", "• "} {
			rest, cut := strings.CutPrefix(text, margin)
			text, listed = rest, listed || cut && margin != "> "
		}
		if rest, numbered := strings.CutPrefix(strings.TrimLeft(text, digits), ". "); numbered && strings.ContainsAny(rest, ":：-–—→") {
			text, listed = rest, true
		}
		short := len(text) < 40 && strings.ContainsAny(text, "pP样输") // spares most lines the patterns
		switch {
		case strings.Trim(text, "-=>/*,; \t\x1a") == "" || strings.HasPrefix(text, "//"):
		case strings.HasPrefix(strings.TrimLeft(text, "#")+" ", " "):
		case short && outputTitle().MatchString(text):
			n.output = true
		case short && inputTitle().MatchString(text):
			n.output = false
		case !n.output:
			return Line{n.number, text, listed}
		}
	}
	return Line{}
}

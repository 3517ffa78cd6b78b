package codec

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Checker gives a program's output word by word. It reads on past a broken rule, for
// the claims of later cases, but not past a fault of form.
type Checker struct {
	checked problem.Checked
	rest    string
	current int
	lost    bool
}

// Case is the number of the case that is being checked, from 1.
func (c *Checker) Case() int { return c.current }

// Lost tells whether it has given up.
func (c *Checker) Lost() bool { return c.lost }

// AtEnd tells whether the output has no more words.
func (c *Checker) AtEnd() bool { return strings.TrimSpace(c.rest) == "" }

// Broke records a broken rule, if it is the first.
func (c *Checker) Broke(rule message.Message) {
	if c.checked.Fault.ID == "" {
		c.checked.Fault, c.checked.Case = rule, c.current
	}
}

// GiveUp records a fault of form, and reads no further.
func (c *Checker) GiveUp(why message.Message) {
	c.checked.Malformed = c.checked.Malformed || c.checked.Fault.ID == ""
	c.Broke(why)
	c.lost, c.rest = true, ""
}

// GiveUpInstead is GiveUp for a fault of form that explains any rule which seemed broken.
func (c *Checker) GiveUpInstead(why message.Message) {
	c.checked.Fault = message.Message{}
	c.GiveUp(why)
}

func (c *Checker) takeUntil(end func(rune) bool) (taken string) {
	c.rest = strings.TrimLeftFunc(c.rest, unicode.IsSpace)
	at := strings.IndexFunc(c.rest, end)
	if at < 0 {
		at = len(c.rest)
	}
	taken, c.rest = c.rest[:at], c.rest[at:]
	return taken
}

func (c *Checker) needed(text string) string {
	if text == "" {
		c.GiveUp(message.New("output.short"))
	}
	return text
}

// Skip takes that text, if it comes next.
func (c *Checker) Skip(text string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(c.rest), text)
	if found {
		c.rest = rest
	}
	return found
}

// Word takes the next word.
func (c *Checker) Word() string { return c.needed(c.takeUntil(unicode.IsSpace)) }

// Line takes the next line that is not blank.
func (c *Checker) Line() string {
	return strings.TrimSpace(c.needed(c.takeUntil(func(r rune) bool { return r == '\n' })))
}

// Parse gives the number that a word must be, in its one spelling.
func (c *Checker) Parse(word string) int64 {
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil || word != strconv.FormatInt(n, 10) {
		c.GiveUp(message.New("output.not_number", paste.Shown(word)))
	}
	return n
}

// Number takes the next number.
func (c *Checker) Number() int64 { return c.Parse(c.Word()) }

// Record notes what the output claims of this case.
func (c *Checker) Record(claim string) {
	if !c.lost {
		c.checked.Claims = append(c.checked.Claims, claim)
	}
}

// Claim takes the next number as the case's value.
func (c *Checker) Claim() int64 {
	n := c.Number()
	c.Record(strconv.FormatInt(n, 10))
	return n
}

// Index counts a number of the span from 0. Any other number breaks a rule, and gives 0.
func (c *Checker) Index(number int64, s Span) (_ int32, ok bool) {
	if !s.Has(number) {
		c.Broke(message.New("output.range", number, s.First, s.Last()))
		return 0, false
	}
	return int32(number - int64(s.First)), true
}

// EdgeSet is for checking that each listed pair is in the input.
func EdgeSet(edges []matching.Edge) map[matching.Edge]bool {
	set := make(map[matching.Edge]bool, len(edges))
	for _, e := range edges {
		set[e] = true
	}
	return set
}

package formats

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Checked is what a program's output says. It is right if it has no Fault and makes
// the same Claims as WriteAnswer's output: so any best list passes.
type Checked struct {
	Claims []string // each case's number, or its yes or no, as far as the output could be read
	// Fault is the first rule that a list breaks, or else how the output departs from the judge's form.
	Fault     message.Message
	Case      int  // the one that Fault is in, from 1
	Malformed bool // the Fault is one of form
}

// Check reads an output as f's judge does, and holds its lists to the rules. It solves nothing.
func (f Format) Check(text string, cases []reduce.Instance) Checked {
	o := &output{rest: text}
	for i := 0; i < len(cases) && !o.lost; i++ {
		o.current = i + 1
		f.checkCase(o, cases[i])
	}
	return o.finish()
}

// Claim gives what an output would say of a case whose Best were that number.
func (f Format) Claim(in reduce.Instance, number int64) string {
	switch f.answer {
	case everyRow:
		return verdict(number == int64(in.(*reduce.Matrix).Rows), "Yes", "No")
	case everyCell:
		return verdict(2*number == int64(in.(*reduce.Dominoes).FreeCells()), "YES", "NO")
	}
	return strconv.FormatInt(number, 10)
}

// YesOrNo tells whether f's answer is a word and not a number.
func (f Format) YesOrNo() bool { return f.answer == everyRow || f.answer == everyCell }

func (f Format) checkCase(o *output, in reduce.Instance) {
	if rest, said := strings.CutPrefix(strings.TrimSpace(o.rest), f.noPairs); said && f.noPairs != "" {
		o.rest = rest
		o.note("0")
		return
	}
	switch f.answer {
	case everyRow:
		o.either("Yes", "No")
	case everyCell:
		o.either("YES", "NO")
	case pairList, namedPairs:
		f.checkPairs(o, in.(*reduce.Graph))
	case lineList:
		checkLines(o, in.(*reduce.Matrix))
	case tileGrid:
		f.checkTiles(o, in.(*reduce.Dominoes))
	case pathList:
		checkPaths(o, in.(*reduce.Paths))
	case cellList, columnList:
		f.checkAssignment(o, in.(*reduce.Assignment))
	default:
		o.claim()
	}
}

// output gives a program's output word by word. It reads on past a broken rule, for
// the claims of later cases, but not past a fault of form.
type output struct {
	Checked
	rest    string
	current int
	lost    bool
}

func (o *output) broke(rule message.Message) {
	if o.Fault.ID == "" {
		o.Fault, o.Case = rule, o.current
	}
}

func (o *output) giveUp(why message.Message) {
	o.Malformed = o.Malformed || o.Fault.ID == ""
	o.broke(why)
	o.lost, o.rest = true, ""
}

func (o *output) takeUntil(end func(rune) bool) (taken string) {
	o.rest = strings.TrimLeftFunc(o.rest, unicode.IsSpace)
	at := strings.IndexFunc(o.rest, end)
	if at < 0 {
		at = len(o.rest)
	}
	taken, o.rest = o.rest[:at], o.rest[at:]
	return taken
}

func (o *output) next() string { return o.takeUntil(unicode.IsSpace) }

func (o *output) needed(text string) string {
	if text == "" {
		o.giveUp(message.New("output.short"))
	}
	return text
}

func (o *output) word() string { return o.needed(o.next()) }

func (o *output) line() string { return o.needed(o.takeUntil(func(c rune) bool { return c == '\n' })) }

func (o *output) parse(word string) int64 {
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil || word != strconv.FormatInt(n, 10) {
		o.giveUp(message.New("output.not_number", paste.Shown(word)))
	}
	return n
}

func (o *output) number() int64 { return o.parse(o.word()) }

func (o *output) note(claim string) {
	if !o.lost {
		o.Claims = append(o.Claims, claim)
	}
}

func (o *output) claim() int64 {
	n := o.number()
	o.note(strconv.FormatInt(n, 10))
	return n
}

func (o *output) either(yes, no string) {
	word := o.word()
	if word != yes && word != no {
		o.giveUp(message.New("output.not_word", paste.Shown(word), yes, no))
	}
	o.note(word)
}

// index counts a number from 0, and tells whether it is one of so many from first.
func (o *output) index(number int64, first, size int) (int32, bool) {
	if number < int64(first) || number >= int64(first+size) {
		o.broke(message.New("output.range", number, first, first+size-1))
		return 0, false
	}
	return int32(number - int64(first)), true
}

func (o *output) finish() Checked {
	if word := o.next(); word != "" {
		o.giveUp(message.New("output.extra", paste.Shown(word)))
	}
	return o.Checked
}

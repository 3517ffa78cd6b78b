package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const longestName = 200

// namer numbers one side's names in the order in which they come, and keeps the first spelling of each.
type namer struct {
	names   *[]string
	numbers map[string]int32
	limits  Limits
	err     error
}

func newNamer(names *[]string, l Limits) namer { return namer{names, map[string]int32{}, l, nil} }

// tidy puts a name on one line, with single spaces and nothing invisible.
func tidy(name string) string {
	if !strings.Contains(name, "  ") && !strings.ContainsFunc(name, func(c rune) bool { return c < ' ' || c > '~' }) {
		return name
	}
	return strings.Join(strings.Fields(strings.Map(func(c rune) rune {
		if !unicode.IsSpace(c) && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c) || c == '\u200b' || c == '\ufeff' || c == '\u00ad') {
			return -1
		}
		return c
	}, name)), " ")
}

var abbreviated = paste.Lazy(`(?i)(?:(?:^|[ .])\pL|\.\pL+|\b(?:jr|sr|dr|prof|st|rd|ave|inc|ltd|co|corp|dept|etc|al))\.$`)

// withoutStop drops a final full stop, but leaves an ellipsis.
func withoutStop(name string) string {
	for _, stop := range [...]string{".", "。"} {
		if rest, cut := strings.CutSuffix(name, stop); cut && rest != "" && !strings.HasSuffix(rest, stop) {
			return strings.TrimSpace(rest)
		}
	}
	return name
}

// nameKey is the same for "tea." and "Tea". Key keeps the stop, since the heading "No." is not the answer "no".
func nameKey(name string) string { return Key(withoutStop(name)) }

// number gives 0 once there is an error.
func (n *namer) number(name string) int32 {
	name = tidy(name)
	key := nameKey(name)
	v, known := n.numbers[key]
	switch {
	case known:
		if first := (*n.names)[v]; first != name && withoutStop(name) == name && withoutStop(first) != first && !abbreviated().MatchString(first) {
			(*n.names)[v] = withoutStop(first)
		}
	case n.err != nil:
	case name == uncomputed:
		n.err = message.New("table.uncomputed")
	case name == "" || utf8.RuneCountInString(name) > longestName:
		n.err = message.New("table.bad_name", message.Quoted(name+" "), longestName)
	case len(*n.names) == n.limits.Names:
		n.err = n.limits.manyNames()
	default:
		v = int32(len(*n.names))
		n.numbers[strings.Clone(key)], *n.names = v, append(*n.names, strings.Clone(name)) // or they would keep the whole text alive
	}
	return v
}

func (n *namer) find(name string) (int32, bool) {
	v, known := n.numbers[nameKey(tidy(name))]
	return v, known
}

func (r *reader) allow(person, option int32, cost int64) {
	if len(r.t.Pairs) == r.limits.Pairs {
		r.err = r.limits.manyPairs()
	} else if r.err == nil {
		r.t.Pairs = append(r.t.Pairs, Pair{person, option, cost})
	}
}

// failed tells whether there is no use in reading on.
func (r *reader) failed() bool {
	return r.err != nil || r.persons.err != nil || r.chosen.err != nil || r.ctx.Err() != nil
}

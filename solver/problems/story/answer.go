package story

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// A Choice is an edge, with its ends as indexes of names and its number. Or else A is one of these.
const (
	aKind   = -1 - iota // B is its index
	aCopy               // the second side is a copy of the first
	aMethod             // B is the method
)

const (
	copyWord  = "copies"
	maxNumber = 999
	maxEdges  = 200 // more than any graph here has, with each edge written twice
)

func (in *Instance) choiceOf(e edge) problem.Choice {
	return problem.Choice{A: int32(slices.Index(in.names, e.from)), B: int32(slices.Index(in.names, e.to)), Amount: int64(e.number)}
}

func (in *Instance) edgeOf(c problem.Choice) edge {
	return edge{ends{in.names[c.A], in.names[c.B]}, int(c.Amount)}
}

// parts sorts an answer's choices.
func (in *Instance) parts(a problem.Answer) (sides []kind, chosen []method, edges []edge) {
	for _, c := range a {
		switch c.A {
		case aKind:
			sides = append(sides, in.kinds[c.B])
		case aMethod:
			chosen = append(chosen, method(c.B))
		case aCopy:
		default:
			edges = append(edges, in.edgeOf(c))
		}
	}
	if len(sides) > 0 && slices.Contains(a, problem.Choice{A: aCopy}) {
		sides = append(sides, sides[0])
	}
	return sides, chosen, edges
}

// answerOf undoes read.
func (in *Instance) answerOf(m model) (a problem.Answer) {
	for i, side := range m.sides {
		if i > 0 && side.word == m.sides[0].word {
			a = append(a, problem.Choice{A: aCopy})
		} else {
			a = append(a, problem.Choice{A: aKind, B: int32(in.kindIndex(side.word))})
		}
	}
	a = append(a, problem.Choice{A: aMethod, B: int32(m.method)})
	for _, e := range m.edges {
		a = append(a, in.choiceOf(e))
	}
	return a
}

// worded lists the choices that are not edges.
func (in *Instance) worded() (sides, all problem.Answer) {
	for i := range in.kinds {
		sides = append(sides, problem.Choice{A: aKind, B: int32(i)})
	}
	for m := range methods {
		all = append(all, problem.Choice{A: aMethod, B: int32(m)})
	}
	return append(sides, problem.Choice{A: aCopy}), all
}

// Name implements problem.Rules.
func (in *Instance) Name(c problem.Choice) string {
	switch c.A {
	case aKind:
		return in.kinds[c.B].word
	case aCopy:
		return copyWord
	case aMethod:
		return method(c.B).word()
	}
	return in.edgeOf(c).String()
}

// Label implements problem.Modeller.
func (in *Instance) Label(c problem.Choice) message.Message {
	switch c.A {
	case aKind, aCopy:
		return message.New("things." + in.Name(c))
	case aMethod:
		return method(c.B).label()
	}
	return message.Message{}
}

var (
	joiner  = paste.Lazy(`\s*(?:->|[-–—−>→])\s*`)
	equals  = paste.Lazy(`\s*[=:]\s*`)
	anyEdge = paste.Lazy(`^([^-=]+)-([^-=]+)(?:=(.*))?$`)
)

// plain has one spelling for what people type in several ways.
func plain(text string) string {
	text = strings.ToLower(strings.Join(strings.Fields(paste.FoldString(text)), " "))
	return equals().ReplaceAllString(joiner().ReplaceAllString(text, "-"), "=")
}

// Parse implements problem.Rules. It takes a button's label, in any language, for its word.
func (in *Instance) Parse(text string) (a problem.Answer, _ error) {
	worded := slices.Concat(in.worded())
	for word := range strings.FieldsFuncSeq(in.unlabelled(plain(text), worded), func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(",;、。", c) }) {
		var c problem.Choice
		if i := slices.IndexFunc(worded, func(c problem.Choice) bool { return in.Name(c) == word }); i >= 0 {
			c = worded[i]
		} else if e, err := in.parseEdge(word, worded); err != nil {
			return nil, err
		} else {
			c = in.choiceOf(e)
		}
		if !slices.Contains(a, c) {
			a = append(a, c)
		}
		if len(a) > maxEdges {
			return nil, message.New("story.too_long", maxEdges)
		}
	}
	return a, nil
}

func (in *Instance) unlabelled(text string, worded problem.Answer) string {
	var swaps [][2]string
	for _, c := range worded {
		swaps = append(swaps, [2]string{in.Name(c), in.Name(c)}) // so that no label is found inside a word
		for _, language := range message.Languages() {
			swaps = append(swaps, [2]string{plain(language.Pattern(in.Label(c))), " " + in.Name(c) + " "})
		}
	}
	slices.SortStableFunc(swaps, func(a, b [2]string) int { return len(b[0]) - len(a[0]) })
	var pairs []string
	for _, swap := range swaps {
		pairs = append(pairs, swap[:]...)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

func (in *Instance) parseEdge(word string, worded problem.Answer) (edge, error) {
	parts := anyEdge().FindStringSubmatch(word)
	if parts == nil {
		return edge{}, message.New("story.unknown_word", paste.Shown(word), message.List(problem.Names(in, worded), len(worded)))
	}
	for end := 1; end <= 2; end++ {
		i := slices.IndexFunc(in.names, func(name string) bool { return strings.EqualFold(name, parts[end]) })
		if i < 0 {
			return edge{}, message.New("story.unknown_name", paste.Shown(parts[end]), message.List(in.names, len(in.names)))
		}
		parts[end] = in.names[i]
	}
	e := edge{ends{parts[1], parts[2]}, bare}
	switch number, err := strconv.Atoi(parts[3]); {
	case !strings.Contains(word, "="):
	case parts[3] == "inf" || parts[3] == "∞":
		e.number = unlimited
	case err != nil || number < 0 || number > maxNumber:
		return e, message.New("story.bad_number", paste.Shown(word), maxNumber)
	default:
		e.number = number
	}
	return e, nil
}

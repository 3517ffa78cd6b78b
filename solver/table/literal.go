package table

import (
	"encoding/json"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// A literal is parsed without knowing its language: brackets nest, commas part, and a colon or an equals sign follows a key.

type nodeKind uint8

const (
	atomNode  nodeKind = iota
	keyNode            // its value is the next node
	breakNode          // a semicolon or a line's end, which ends a row in MATLAB
	groupNode          // its text is the word before its bracket, as in "c("
)

// node is kept small, since there may be millions. A group's members follow it.
type node struct {
	from, to uint32 // in the text
	end      uint32 // the node after its last member
	kind     nodeKind
}

type tree struct {
	text  string
	nodes []node // the first is a group of the whole text
	fault int    // where a bracket or a string is left open, or -1
}

const (
	deepest = 32
	opening = "([{"
	closing = ")]}"
	ending  = opening + closing + ",;\n=，"
)

// typeName is what stands before a literal's brace in Go or Java, or in a declaration in C.
var typeName = paste.Lazy(`^(?:\[\w*\])+ ?(?:[\w.]*\{|\w* ?=)`)

// parse gives no tree if it would have more than most nodes.
func parse(text string, most int) *tree {
	room := min(most, strings.Count(text, ",")+strings.Count(text, " ")+2*strings.Count(text, "]")) + 2
	t := &tree{text: text, nodes: append(make([]node, 0, room), node{kind: groupNode}), fault: -1}
	open := []int{0}
	for at := 0; at < len(text) && t.fault < 0; {
		if len(t.nodes) > most {
			return nil
		}
		rest, last := text[at:], &t.nodes[len(t.nodes)-1]
		c, size := utf8.DecodeRuneInString(rest)
		afterAtom := last.kind == atomNode && int(t.nodes[open[len(open)-1]].end) < len(t.nodes)
		switch {
		case c == ';' || c == '\n':
			if afterAtom {
				t.add(breakNode, at, at)
			}
		case c == ',' || c == '，' || unicode.IsSpace(c):
		case c == '#' || c == '%' || strings.HasPrefix(rest, "//"):
			size = paste.Span(rest, func(b byte) bool { return b != '\n' })
		case c == ':' || c == '=' || strings.HasPrefix(rest, "<-") || strings.HasPrefix(rest, "->"):
			if size = paste.Span(rest[:min(len(rest), 2)], func(b byte) bool { return strings.IndexByte(":=<>", b) >= 0 }); c == '<' || c == '-' {
				size = 2
			}
			if afterAtom {
				last.kind = keyNode
			}
		case c == '[' && typeName().MatchString(rest[:min(len(rest), 80)]):
			if size = strings.IndexAny(rest, "{="); afterAtom && int(last.to) == at {
				last.to += uint32(size)
			}
		case strings.ContainsRune(opening, c):
			if afterAtom && strings.Trim(text[last.to:at], " ") == "" && !isQuote(rune(text[last.from])) {
				last.kind = groupNode
			} else {
				t.add(groupNode, at, at)
			}
			if open = append(open, len(t.nodes)-1); len(open) > deepest {
				t.fault = at
			}
		case strings.ContainsRune(closing, c) && len(open) == 1:
			t.fault = at
		case strings.ContainsRune(closing, c):
			t.nodes[open[len(open)-1]].end, open = uint32(len(t.nodes)), open[:len(open)-1]
			t.nodes[open[len(open)-1]].end = uint32(len(t.nodes)) // for now, so that no later sign takes a member for its atom
		case isQuote(c):
			if size = quotedSize(rest); size == 0 {
				t.fault = at
			}
			t.add(atomNode, at, at+size)
		default:
			size = t.addBare(at, most)
		}
		at += size
	}
	if t.nodes[0].end = uint32(len(t.nodes)); len(open) > 1 && t.fault < 0 {
		t.fault = int(t.nodes[open[len(open)-1]].from)
	}
	return t
}

func (t *tree) add(kind nodeKind, from, to int) {
	t.nodes = append(t.nodes, node{uint32(from), uint32(to), uint32(len(t.nodes) + 1), kind})
}

func isQuote(c rune) bool { return c == '"' || c == '\'' || c == '“' || c == '‘' }

// quotedSize gives the length of the string that starts a text, or 0 if its line does not close it.
func quotedSize(text string) int {
	quote, size := utf8.DecodeRuneInString(text)
	if quote > unicode.MaxASCII {
		quote++ // the closing mark follows the opening one in Unicode
	}
	escaped := false
	for at, c := range text[size:] {
		if c == '\n' {
			break
		} else if c == quote && !escaped {
			return size + at + utf8.RuneLen(c)
		}
		escaped = c == '\\' && !escaped
	}
	return 0
}

// addBare adds unquoted words as one name, or numbers one by one, and gives their length.
func (t *tree) addBare(at, most int) int {
	rest, size := t.text[at:], 0
	for i, c := range rest {
		isTime := c == ':' && i > 0 && startsWithDigit(rest[i-1:]) && len(rest) > i+2 && startsWithDigit(rest[i+1:]) && startsWithDigit(rest[i+2:]) && !isNumber(rest[max(i-4, 0):i])
		if i > 0 && (strings.ContainsRune(ending, c) || c == ':' && !isTime || rest[i-1] == ' ' && (c == '#' || c == '%' || c == '/' || isQuote(c)) || strings.HasPrefix(rest[i:], "<-") || strings.HasPrefix(rest[i:], "->")) {
			break
		} else if !unicode.IsSpace(c) {
			size = i + utf8.RuneLen(c)
		}
	}
	words := rest[:size]
	for word := range strings.FieldsSeq(words) {
		if len(word) == size || !isValue(word) && word != "..." {
			t.add(atomNode, at, at+size)
			return size
		}
	}
	for word := range strings.FieldsSeq(words) {
		start := size - len(words) + strings.Index(words, word)
		if words = rest[start+len(word) : size]; len(t.nodes) <= most {
			t.add(atomNode, at+start, at+start+len(word))
		}
	}
	return size
}

// word gives a node's text, without its quotation marks.
func (t *tree) word(n int) string {
	word := t.text[t.nodes[n].from:t.nodes[n].to]
	bare := unquoted(word)
	if bare != word && strings.Contains(bare, `\`) {
		_ = json.Unmarshal([]byte(`"`+strings.ReplaceAll(bare, `\'`, "'")+`"`), &bare) // an escape that JSON lacks stays as written
	}
	return bare
}

// member is a value in a group, with the node of its key, or 0.
type member struct{ key, value int }

// members gives those of a group one by one. A break has none.
func (t *tree) members(group int) iter.Seq[member] {
	return func(yield func(member) bool) {
		key := 0
		for n := group + 1; n < int(t.nodes[group].end); n = int(t.nodes[n].end) {
			switch t.nodes[n].kind {
			case keyNode:
				key = n
			case atomNode, groupNode:
				if !yield(member{key, n}) {
					return
				}
				key = 0
			case breakNode:
			}
		}
	}
}

func (t *tree) isGroup(n int) bool { return t.nodes[n].kind == groupNode }

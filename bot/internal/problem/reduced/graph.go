package reduced

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// graph's answer is edges, such as 1-2. Where vertices have names they are typed
// as "Ann - tea", or by their places as L1-R2.
type graph struct {
	edges
	g *reduce.Graph
}

func (g graph) name(p pick) string {
	if g.g.Left.Names != nil {
		return fmt.Sprintf("L%d-R%d", p.Left+1, p.Right+1)
	}
	return g.tell(p)
}

func (g graph) tell(p pick) string {
	return message.Quoted(g.g.Left.Name(p.Left)) + "-" + message.Quoted(g.g.Right.Name(p.Right))
}

// numbers reads whole numbers with any punctuation between them.
func numbers(text string, example message.Message) (list []int32, _ error) {
	for word := range strings.FieldsFuncSeq(width.Fold.String(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		n, err := strconv.ParseInt(word, 10, 31)
		if err != nil {
			return nil, message.New("reduced.not_a_number", message.Quoted(word)).And("reduced.write", example)
		}
		list = append(list, int32(n))
	}
	return list, nil
}

var byPlace = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(\W*L\d+\W*R\d+)+\W*$`) })

func (g graph) parse(text string) (picks []pick, _ error) {
	first, example := pick{Left: int32(g.g.Left.First), Right: int32(g.g.Right.First)}, message.New("reduced.like_pairs")
	if g.g.Left.Names != nil {
		if !byPlace().MatchString(text) {
			return g.parseNames(text)
		}
		first, text = pick{Left: 1, Right: 1}, strings.NewReplacer("L", " ", "R", " ").Replace(strings.ToUpper(text))
	}
	list, err := numbers(text, example)
	if len(list)%2 == 1 && int(list[0]) == len(list)/2 { // a judge's output starts with the count
		list = list[1:]
	}
	if len(list)%2 == 1 {
		return nil, message.New("reduced.odd", list[len(list)-1]).And("reduced.write", example)
	}
	for ends := range slices.Chunk(list, 2) {
		p := pick{Left: ends[0] - first.Left, Right: ends[1] - first.Right}
		if !g.has(p) {
			return nil, message.New("reduced.no_edge", fmt.Sprint(ends[0], "-", ends[1]))
		}
		picks = append(picks, p)
	}
	return distinct(picks), err
}

// parseNames tries each place in an item for the end of the left name, since names may hold dashes.
func (g graph) parseNames(text string) (picks []pick, _ error) {
	index := func(names []string) map[string]int32 {
		m := make(map[string]int32, len(names))
		for i, name := range names {
			m[width.Fold.String(name)] = int32(i)
		}
		return m
	}
	lefts, rights := index(g.g.Left.Names), index(g.g.Right.Names)
	const gap = " \t\r-–—:>→"
	for item := range strings.FieldsFuncSeq(width.Fold.String(text), func(r rune) bool { return strings.ContainsRune("\n,;、", r) }) {
		found := strings.TrimSpace(item) == ""
		for at, r := range message.Clip(item, 500) {
			if found || !strings.ContainsRune(gap, r) {
				continue
			}
			left, isLeft := lefts[strings.TrimSpace(item[:at])]
			right, isRight := rights[strings.TrimSpace(strings.TrimLeft(item[at:], gap))]
			if p := (pick{Left: left, Right: right}); isLeft && isRight && g.has(p) {
				picks, found = append(picks, p), true
			}
		}
		if !found {
			return nil, message.New("reduced.no_edge", message.Quoted(item)).And("reduced.write", message.New("reduced.like_names"))
		}
	}
	return distinct(picks), nil
}

func (g graph) fault(picks []pick) (message.Message, []matching.Edge) {
	switch pair, onLeft := sharing(picks); {
	case pair == nil:
		return message.Message{}, nil
	case onLeft:
		return message.New("reduced.left_twice", g.tell(pair[0]), g.tell(pair[1]), message.Quoted(g.g.Left.Name(pair[0].Left))), pair
	default:
		return message.New("reduced.right_twice", g.tell(pair[0]), g.tell(pair[1]), message.Quoted(g.g.Right.Name(pair[0].Right))), pair
	}
}

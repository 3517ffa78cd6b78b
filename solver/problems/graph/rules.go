package graph

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/table"
)

// rules take edges, such as 1-2. Where vertices have names they are typed as
// "Ann - tea", or by their places as L1-R2.
type rules struct {
	reduction.Pairs
	in *Instance
}

// Rules implements problem.Instance.
func (g *Instance) Rules(ctx context.Context) (problem.Rules, error) {
	reduced, err := g.Reduce(ctx)
	tables := g.story.tables()
	words := problem.Wording{Tables: tables, Size: message.New(tables[0]+".size", g.Left.Size, g.Right.Size), Tell: g.tell}
	if g.story == courses {
		words.Remark = g.committee
	}
	return rules{reduction.Pairs{Reduced: reduction.Reduced{Graph: reduced, Instance: g, Words: words, Vertex: g.vertex}}, g}, err
}

func (g *Instance) vertex(onLeft bool, v int32) string {
	if onLeft {
		return message.Quoted(g.Left.Name(v))
	}
	return message.Quoted(g.Right.Name(v))
}

func (g *Instance) tell(c problem.Choice) string {
	return g.vertex(true, c.A) + "-" + g.vertex(false, c.B)
}

func (r rules) Name(c problem.Choice) string {
	if r.in.Left.Names != nil {
		return fmt.Sprintf("L%d-R%d", c.A+1, c.B+1)
	}
	return r.in.tell(c)
}

var byPlace = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(\W*L\d+\W*R\d+)+\W*$`) })

func (r rules) Parse(text string) (a problem.Answer, _ error) {
	firstLeft, firstRight, example := int32(r.in.Left.First), int32(r.in.Right.First), r.Words.Say("like_pairs")
	if r.in.Left.Names != nil {
		if !byPlace().MatchString(text) {
			return r.parseNames(text)
		}
		firstLeft, firstRight, text = 1, 1, strings.NewReplacer("L", " ", "R", " ").Replace(strings.ToUpper(text))
	}
	list, err := problem.ParseNumbers(text, example)
	if len(list)%2 == 1 && int(list[0]) == len(list)/2 { // a judge's output starts with the count
		list = list[1:]
	}
	if len(list)%2 == 1 {
		return nil, problem.WriteItLike(message.New("problem.odd", list[len(list)-1]), example)
	}
	for ends := range slices.Chunk(list, 2) {
		c := problem.Choice{A: ends[0] - firstLeft, B: ends[1] - firstRight}
		if !r.Has(c) {
			return nil, r.Words.Say("no_edge", fmt.Sprint(ends[0], "-", ends[1]))
		}
		a = append(a, c)
	}
	return a.Distinct(), err
}

// parseNames tries each place in an item for the end of the left name, since names may hold dashes.
func (r rules) parseNames(text string) (a problem.Answer, _ error) {
	index := func(names []string) map[string]int32 {
		m := make(map[string]int32, len(names))
		for i, name := range names {
			m[table.Key(name)] = int32(i)
		}
		return m
	}
	lefts, rights := index(r.in.Left.Names), index(r.in.Right.Names)
	const gap = " \t\r-–—:>→"
	for item := range strings.FieldsFuncSeq(width.Fold.String(text), func(c rune) bool { return strings.ContainsRune("\n,;、", c) }) {
		found := strings.TrimSpace(item) == ""
		for at, symbol := range message.Clip(item, 500) {
			if found || !strings.ContainsRune(gap, symbol) {
				continue
			}
			left, isLeft := lefts[table.Key(strings.TrimSpace(item[:at]))]
			right, isRight := rights[table.Key(strings.TrimSpace(strings.TrimLeft(item[at:], gap)))]
			if c := (problem.Choice{A: left, B: right}); isLeft && isRight && r.Has(c) {
				a, found = append(a, c), true
			}
		}
		if !found {
			return nil, problem.WriteItLike(r.Words.Say("no_edge", message.Quoted(item)), message.New("graph.like_names"))
		}
	}
	return a.Distinct(), nil
}

func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	switch two, onLeft := reduction.Sharing(a); {
	case two == nil:
		return r.Value(a), nil
	case onLeft:
		return r.Value(a), &problem.Fault{Text: r.Words.Say("left_twice", r.in.tell(two[0]), r.in.tell(two[1]), r.in.vertex(true, two[0].A)), At: two}
	default:
		return r.Value(a), &problem.Fault{Text: r.Words.Say("right_twice", r.in.tell(two[0]), r.in.tell(two[1]), r.in.vertex(false, two[0].B)), At: two}
	}
}

func (r rules) Resembles(other problem.Rules) bool {
	o, ok := other.(rules)
	return ok && o.in.Weight() <= 100*r.in.Weight() && r.FewEdgesDiffer(o.Graph)
}

// Proof implements problem.Provable. Vertices with names go by their places, as in the picture.
func (r rules) Proof() problem.Rules {
	firsts := [...]int{r.in.Left.First, r.in.Right.First}
	if r.in.Left.Names != nil {
		firsts = [...]int{1, 1}
	}
	return reduction.Lettered{Covering: reduction.Covering{Of: r.Reduced, Table: "graph_cover", Edge: r.in.tell}, Words: [...]string{"L", "R"}, Firsts: firsts}
}

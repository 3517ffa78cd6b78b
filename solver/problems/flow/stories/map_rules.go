package stories

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// longestRoute is how many characters of a route a sentence shows.
const longestRoute = 100

// mapRules is what the rules of streets and of teleporters share. A Choice is the two ends of an edge.
type mapRules struct {
	in  *Map
	net flow.Network
}

// Rules implements problem.Instance.
func (m *Map) Rules(context.Context) (problem.Rules, error) {
	r := mapRules{m, m.network()}
	if m.TwoWay {
		return policeRules{r}, nil
	}
	return routesRules{r}, nil
}

// table has the story's sentences.
func (r mapRules) table() string {
	if r.in.TwoWay {
		return "police"
	}
	return "routes"
}

func (r mapRules) Wording() problem.Wording {
	return problem.Wording{Tables: []string{r.table()}, Size: message.New(r.table()+".size", r.in.Vertices)}
}

func (mapRules) Name(c problem.Choice) string { return fmt.Sprint(c.A+1, "-", c.B+1) }

func (r mapRules) arcOf(c problem.Choice) int {
	arc, _ := findArc(r.net, c.A, c.B)
	return arc
}

// listed tells whether people see an arc. They see only one of a street's two.
func (r mapRules) listed(arc flow.Arc) bool { return !r.in.TwoWay || arc.From <= arc.To }

// Choices has a group for each vertex.
func (r mapRules) Choices(problem.Answer) (groups []problem.Answer, _ [][]string) {
	groups = make([]problem.Answer, r.in.Vertices)
	for _, arc := range r.net.Arcs {
		if r.listed(arc) {
			groups[arc.From] = append(groups[arc.From], problem.Choice{A: arc.From, B: arc.To})
		}
	}
	return slices.DeleteFunc(groups, func(group problem.Answer) bool { return group == nil }), nil
}

var arrows = paste.Lazy(`[ \t]*[-–—>→]+[ \t]*`)

// parseChains reads runs of vertices, such as 1-3-4 2-5, or a line of numbers for each.
func (r mapRules) parseChains(text string) (chains [][]int32, _ error) {
	for line := range strings.FieldsFuncSeq(arrows().ReplaceAllString(width.Fold.String(text), "-"), func(c rune) bool { return strings.ContainsRune("\n;/)]", c) }) {
		words := []string{line}
		if strings.Contains(line, "-") {
			words = strings.FieldsFunc(line, func(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == '、' || c == '､' })
		}
		for _, word := range words {
			chain, err := problem.ParseNumbers(word, message.New(r.table()+".like"))
			if err != nil {
				return nil, err
			}
			// A number alone is one of the counts in a judge's output.
			if len(chain) > 1 {
				chains = append(chains, chain)
			} else if len(chain) == 1 && strings.Contains(line, "-") {
				return nil, problem.WriteItLike(message.New("problem.odd", chain[0]), message.New(r.table()+".like"))
			}
		}
	}
	return chains, nil
}

// edge gives the choice between two vertices as people number them.
func (r mapRules) edge(from, to int32) (problem.Choice, error) {
	if _, found := findArc(r.net, from-1, to-1); !found {
		return problem.Choice{}, message.New(r.table()+".no_edge", from, to)
	}
	return problem.Choice{A: from - 1, B: to - 1}, nil
}

func spell(route []int32) string {
	var text []byte
	for _, v := range route {
		text = append(strconv.AppendInt(text, int64(v)+1, 10), '-')
	}
	return string(text[:len(text)-1])
}

// shortestRoute leads from the source to the sink of a map's network along arcs with capacity, or is nil.
func shortestRoute(n flow.Network) (route []int32) {
	before := slices.Repeat([]int32{matching.None}, n.Vertices)
	before[n.Source] = n.Source
	for queue := []int32{n.Source}; len(queue) > 0; queue = queue[1:] {
		for i, _ := findArc(n, queue[0], 0); i < len(n.Arcs) && n.Arcs[i].From == queue[0]; i++ {
			if arc := n.Arcs[i]; arc.Capacity > 0 && before[arc.To] == matching.None {
				before[arc.To], queue = arc.From, append(queue, arc.To)
			}
		}
	}
	if before[n.Sink] == matching.None {
		return nil
	}
	for v := n.Sink; v != n.Source; v = before[v] {
		route = append(route, v)
	}
	route = append(route, n.Source)
	slices.Reverse(route)
	return route
}

// draw shows the map with a view's marks. Squares are vertices to point out, and colours are by arc.
func (r mapRules) draw(v problem.View, squares []int32, colours map[int]int) scene.Scene {
	arcMarks, vertexMarks := make([]scene.Mark, len(r.net.Arcs)), make([]scene.Mark, r.in.Vertices)
	var used scene.Mark
	for mark, choices := range marksOf(v) {
		for _, c := range choices {
			arcMarks[r.arcOf(c)], used = arcMarks[r.arcOf(c)]|mark, used|mark
		}
	}
	for _, vertex := range squares {
		vertexMarks[vertex], used = scene.Covered, used|scene.Covered
	}
	say := r.Wording().Say
	s := scene.Scene{
		Key:  used.Key(scene.Meanings{scene.Paired: say("key_chosen"), scene.Covered: say("key_side"), scene.Wrong: say("key_wrong")}),
		Text: scene.Lazy(longestEntry*len(r.in.Edges)+1, func() scene.Text { return r.text(arcMarks, vertexMarks) }),
	}
	if !scene.Layers.Holds(r.in.Vertices, len(r.in.Edges)) {
		return s
	}
	picture := &scene.Graph{Layout: scene.Layers}
	for vertex, marks := range vertexMarks {
		picture.Vertices = append(picture.Vertices, scene.Vertex{Label: fmt.Sprint(vertex + 1), Marks: marks})
	}
	rank := r.ranks()
	for i, arc := range r.net.Arcs {
		e := scene.Edge{From: int(arc.From), To: int(arc.To), Marks: arcMarks[i], Directed: !r.in.TwoWay, Colour: colours[i]}
		if r.in.TwoWay && rank[e.From] > rank[e.To] {
			e.From, e.To = e.To, e.From
		}
		if arc.Capacity > 1 {
			e.Label = fmt.Sprint("x", arc.Capacity)
		}
		if r.listed(arc) && arc.From != arc.To {
			picture.Edges = append(picture.Edges, e)
		}
	}
	s.Panels = []scene.Panel{picture}
	return s
}

// ranks order the vertices by their distance from the first, with the last at the end, so that streets lead down the picture.
func (r mapRules) ranks() []int {
	rank, order := make([]int, r.in.Vertices), []int32{r.net.Source}
	for i := 0; i < len(order); i++ {
		for _, arc := range r.net.Arcs {
			if arc.From == order[i] && arc.To != r.net.Sink && !slices.Contains(order, arc.To) {
				order = append(order, arc.To)
			}
		}
	}
	for v := range rank {
		if rank[v] = slices.Index(order, int32(v)); rank[v] < 0 {
			rank[v] = len(rank) + v
		}
	}
	return rank
}

// longestEntry is the most bytes that an edge takes in text: two vertices and their marks.
const longestEntry = 32

// text has a line for each vertex, with where its edges lead.
func (r mapRules) text(arcMarks, vertexMarks []scene.Mark) scene.Text {
	var lines strings.Builder
	from, joint := int32(matching.None), " >"
	if r.in.TwoWay {
		joint = ":"
	}
	for i, arc := range r.net.Arcs {
		if !r.listed(arc) {
			continue
		}
		if arc.From != from {
			from = arc.From
			fmt.Fprint(&lines, "\n", from+1, vertexMarks[from].Suffix(), joint)
		}
		lines.WriteString(strings.Repeat(" "+arcMarks[i].Around(fmt.Sprint(arc.To+1, vertexMarks[arc.To].Suffix())), int(arc.Capacity)))
	}
	return scene.Literal(strings.TrimPrefix(lines.String(), "\n"))
}

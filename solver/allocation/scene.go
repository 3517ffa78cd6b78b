package allocation

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Scene draws the allowed pairs, with the chosen ones and the shortages marked. A picture holds no
// names, so its text is the List with a number for each person and a letter for each option.
// There is none if it would be illegible, or if every pair is allowed, when it would show nothing.
func (a *Allocation) Scene() (_ scene.Scene, helps bool) {
	g := &scene.Graph{Layout: scene.TwoColumns}
	if a.Buddies {
		g.Layout = scene.Springs
	}
	if len(a.Pairs) == 0 || len(a.Pairs) == len(a.People)*len(a.Options) || !g.Layout.Holds(max(len(a.People), len(a.Options)), len(a.Pairs)) {
		return scene.Scene{}, false
	}
	add := func(names []string, side scene.Side, label func(int) string) (labelled []string) {
		needed := slices.ContainsFunc(names, needsLabel)
		for i, name := range names {
			v := scene.Vertex{Label: name, Side: side}
			if needed {
				v.Label, name = label(i), label(i)+" "+name
			}
			g.Vertices, labelled = append(g.Vertices, v), append(labelled, name)
		}
		return labelled
	}
	people := add(a.People, scene.Left, func(i int) string { return strconv.Itoa(i + 1) })
	options, firstOption := people, 0
	if !a.Buddies {
		options, firstOption = add(a.Options, scene.Right, grid.ColumnName), len(people)
	}
	for _, p := range a.Pairs {
		e := scene.Edge{From: int(p.Person), To: firstOption + int(p.Option)}
		if a.Given[p.Person] == p.Option {
			e.Marks = scene.Paired
			g.Vertices[e.From].Marks, g.Vertices[e.To].Marks = scene.Paired, scene.Paired
		}
		g.Edges = append(g.Edges, e)
	}
	legend := message.New("allocation.legend")
	for i, s := range a.Shortages {
		if i == 0 {
			legend = scene.Entries(legend, message.New("allocation.legend_short"))
		}
		for _, person := range s.People {
			g.Vertices[person].Marks |= scene.Ringed
		}
	}
	// The text is the picture's key, so it also has whoever and whatever is in no pair.
	lines := a.lines(people, options)
	for i, v := range g.Vertices {
		if !v.Marks.Has(scene.Paired) && i < len(people) {
			lines = append(lines, []string{people[i], "-"})
		} else if !v.Marks.Has(scene.Paired) {
			lines = append(lines, []string{"-", options[i-firstOption]})
		}
	}
	return scene.Scene{Panels: []scene.Panel{g}, Text: scene.Literal(aligned(lines)), Legend: legend}, true
}

// needsLabel is false for a name that fits in a vertex, as a row's number does.
func needsLabel(name string) bool { return len(name) > 2 || utf8.RuneCountInString(name) < len(name) }

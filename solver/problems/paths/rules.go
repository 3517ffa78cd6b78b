package paths

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// rules take arcs, such as 1-3. A vertex that none touches is a path by itself.
type rules struct {
	reduction.Pairs
	in *Instance
}

// Rules implements problem.Instance.
func (p *Instance) Rules(ctx context.Context) (problem.Rules, error) {
	g, err := p.Reduce(ctx)
	words := problem.Wording{Tables: []string{name}, Size: message.New("paths.size", p.Vertices),
		Items: func(ctx context.Context, a problem.Answer) ([]string, error) { return p.spell(ctx, g, a) }}
	if p.Overlap {
		words.Tables = []string{"overlapping_paths", name}
	}
	vertex := func(_ bool, v int32) string { return fmt.Sprint(v + 1) }
	return rules{reduction.Pairs{Reduced: reduction.Reduced{Graph: g, Instance: p, Words: words, Vertex: vertex}}, p}, err
}

// spell writes out the whole paths of a legal answer, which read better than their arcs.
func (p *Instance) spell(ctx context.Context, g *reduction.Graph, a problem.Answer) ([]string, error) {
	m, err := matching.FromPairs(g.Graph, reduction.EdgesOf(a))
	if err != nil {
		return nil, err
	}
	paths, err := p.Paths(ctx, m)
	spelled := make([]string, len(paths))
	for i, path := range paths {
		var text []byte
		for _, v := range path {
			text = append(strconv.AppendInt(text, int64(v)+1, 10), '-')
		}
		spelled[i] = string(text[:len(text)-1])
	}
	return spelled, err
}

func (rules) Name(c problem.Choice) string { return fmt.Sprint(c.A+1, "-", c.B+1) }

var arrows = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[ \t]*[-–—>→]+[ \t]*`) })

// Parse takes whole paths too: 1-3-4, or a line of numbers.
func (r rules) Parse(text string) (a problem.Answer, _ error) {
	visited := map[int32]bool{}
	for line := range strings.FieldsFuncSeq(arrows().ReplaceAllString(width.Fold.String(text), "-"), func(c rune) bool { return strings.ContainsRune("\n,;/", c) }) {
		chains := []string{line}
		if strings.Contains(line, "-") {
			chains = strings.Fields(line)
		}
		for _, chain := range chains {
			path, err := r.parsePath(chain)
			if err != nil {
				return nil, err
			}
			// A path that may overlap passes over the vertices that earlier ones took in.
			if r.in.Overlap && len(path) > 2 {
				path = slices.DeleteFunc(path, func(v int32) bool { return visited[v] })
			}
			for i, v := range path {
				if visited[v] = true; i > 0 {
					a = append(a, problem.Choice{A: path[i-1] - 1, B: v - 1})
				}
			}
		}
	}
	return a.Distinct(), nil
}

func (r rules) parsePath(text string) ([]int32, error) {
	path, err := problem.ParseNumbers(text, message.New("paths.like"))
	for i := 1; i < len(path); i++ {
		if !r.Has(problem.Choice{A: path[i-1] - 1, B: path[i] - 1}) {
			return nil, message.New("paths.no_arc", path[i-1], path[i])
		}
	}
	return path, err
}

func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	switch two, onLeft := reduction.Sharing(a); {
	case two == nil:
		return r.Value(a), nil
	case onLeft:
		return r.Value(a), &problem.Fault{Text: message.New("paths.leaves_twice", r.Name(two[0]), r.Name(two[1]), two[0].A+1), At: two}
	default:
		return r.Value(a), &problem.Fault{Text: message.New("paths.enters_twice", r.Name(two[0]), r.Name(two[1]), two[0].B+1), At: two}
	}
}

// Proof implements problem.Provable. A vertex's left copy is its way out, and its right copy its way in.
func (r rules) Proof() problem.Rules {
	cover := reduction.Covering{Of: r.Reduced, Table: "paths_cover", Edge: r.Name}
	return reduction.Lettered{Covering: cover, Words: [...]string{"out", "in"}, Firsts: [...]int{1, 1}}
}

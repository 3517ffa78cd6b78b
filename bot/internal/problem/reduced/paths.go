package reduced

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// paths' answer is arcs. A vertex that none touches is a path by itself.
type paths struct {
	edges
	dag *reduce.Paths
}

func (paths) name(p pick) string   { return fmt.Sprint(p.Left+1, "-", p.Right+1) }
func (r paths) tell(p pick) string { return r.name(p) }

var arrows = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[ \t]*[-–—>→]+[ \t]*`) })

// parse takes whole paths too: 1-3-4, or a line of numbers.
func (r paths) parse(text string) (picks []pick, _ error) {
	visited := map[int32]bool{}
	for line := range strings.FieldsFuncSeq(arrows().ReplaceAllString(width.Fold.String(text), "-"), func(r rune) bool { return strings.ContainsRune("\n,;/", r) }) {
		for _, chain := range choose(strings.Contains(line, "-"), strings.Fields(line), []string{line}) {
			path, err := numbers(chain, message.New("reduced.like_paths"))
			if err != nil {
				return nil, err
			}
			for i := 1; i < len(path); i++ {
				if !r.has(pick{Left: path[i-1] - 1, Right: path[i] - 1}) {
					return nil, message.New("reduced.no_arc", path[i-1], path[i])
				}
			}
			// A path that may overlap passes over the vertices that earlier ones took in.
			if r.dag.Overlap && len(path) > 2 {
				path = slices.DeleteFunc(path, func(v int32) bool { return visited[v] })
			}
			for i, v := range path {
				if visited[v] = true; i > 0 {
					picks = append(picks, pick{Left: path[i-1] - 1, Right: v - 1})
				}
			}
		}
	}
	return distinct(picks), nil
}

func (r paths) fault(picks []pick) (message.Message, []matching.Edge) {
	switch pair, onLeft := sharing(picks); {
	case pair == nil:
		return message.Message{}, nil
	case onLeft:
		return message.New("reduced.leaves_twice", r.tell(pair[0]), r.tell(pair[1]), pair[0].Left+1), pair
	default:
		return message.New("reduced.enters_twice", r.tell(pair[0]), r.tell(pair[1]), pair[0].Right+1), pair
	}
}

func (r paths) describe(ctx context.Context, picks []pick) (message.Message, error) {
	m, err := matching.FromPairs(r.Graph, picks)
	if err != nil {
		return message.Message{}, err
	}
	all, err := r.dag.Paths(ctx, m)
	return listed(len(all), func(i int) string {
		var steps []string
		for _, v := range all[i][:min(len(all[i]), 30)] {
			steps = append(steps, fmt.Sprint(v+1))
		}
		return message.Clip(strings.Join(steps, "-"), 58)
	}), err
}

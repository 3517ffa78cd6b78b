package paths

import (
	"bufio"
	"cmp"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

var formats = []*problem.Format{pathsFormat, airraidFormat, treasureFormat}

// Elements implements problem.ElementCounter.
func (p *Instance) Elements() int {
	elements := 2*p.Vertices + len(p.Arcs)
	if p.Overlap {
		// The reduction may join any two vertices that have arcs. Four edges take as much memory as a cell.
		joined := min(p.Vertices, len(p.Arcs)+1)
		elements += min(joined*joined/2, p.MaxEdges) / 4
	}
	return elements
}

func withoutOverlap(p *Instance) (*Instance, bool) { return p, !p.Overlap }

func withOverlap(p *Instance) (*Instance, bool) { return p, p.Overlap }

// readArcs reads a header of that shape, which has the counts of vertices and arcs, and then the arcs.
func readArcs(r *codec.Reader, header string, overlap bool) (*Instance, error) {
	var vertices, count int
	if err := r.Header(header, &vertices, &count); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.AtLeast(1, vertices), r.AtLeast(0, count), r.Admit(r.Limits.CheckGraph(vertices, count), 2*vertices+count)); err != nil {
		return nil, err
	}
	arcs, lineOf, err := r.PairsWithLines(count, codec.FromOne(vertices), codec.FromOne(vertices))
	if err != nil {
		return nil, err
	}
	p := &Instance{Vertices: vertices, Arcs: arcs, Overlap: overlap, MaxEdges: r.Limits.Edges}
	arc, err := p.Cycle(r.Context())
	if err == nil && arc >= 0 {
		err = codec.Fault(lineOf(arc), "formats.cycle", arcs[arc].Left+1, arcs[arc].Right+1)
	}
	return p, err
}

func writeArcs(w *bufio.Writer, p *Instance) {
	codec.Line(w, p.Vertices, len(p.Arcs))
	codec.WritePairs(w, p.Arcs, 1, 1)
}

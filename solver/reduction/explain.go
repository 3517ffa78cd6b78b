package reduction

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const (
	// Page is the name of the page that shows how a problem becomes a graph.
	Page      = "reduction"
	edgesPage = "edges"
)

// Pages implements problem.Explainer.
func (r Reduced) Pages() (pages []problem.Page) {
	for _, name := range [...]string{Page, problem.StepsPage, PhasesPage, problem.ProofPage, edgesPage} {
		page := problem.Page{Name: name, Title: message.New("page." + name)}
		if name == problem.StepsPage && !hasSteps(r.Instance) || name == PhasesPage && r.drawnGraph(Marks{}).Drawn == nil {
			page.Unfit = message.New("reduction.unfit", page.Title, r.Words.Size)
		}
		pages = append(pages, page)
	}
	return pages
}

// explanation is an instance being explained through its graph. All its pages but that of the phases show the same matching.
type explanation struct {
	Reduced
	start, end *matching.Matching
}

// Explain implements problem.Explainer.
func (r Reduced) Explain(ctx context.Context, attempt problem.Answer, page string, step int) (out problem.Explanation, err error) {
	if r.Independent {
		attempt = nil
	}
	e := explanation{Reduced: r}
	if e.start, err = matching.FromPairs(r.Graph.Graph, EdgesOf(attempt)); err != nil {
		return out, err
	}
	switch e.end, err = r.maximum(ctx, e.start); {
	case err != nil:
	case page == problem.StepsPage:
		out = e.steps(step)
	case page == PhasesPage:
		out, err = r.drawnGraph(marksOf(e.start)).Explain(ctx, step)
	case page == problem.ProofPage:
		out.Figure, err = e.proof(ctx)
	case page == edgesPage:
		out.Figure, err = e.classes(ctx)
	default:
		lefts, rights := r.Size()
		out.Figure = e.figure(r.Words.Say("reduction").Line("reduction.sides", lefts, rights, e.end.Count(), e.best()), marksOf(e.end))
	}
	return out, err
}

func marksOf(m *matching.Matching) Marks { return Marks{Pairs: slices.Collect(m.Pairs())} }

func (e explanation) figure(text message.Message, m Marks) problem.Figure {
	m.WithGraph = true
	return problem.Figure{Text: text, Scene: e.Instance.Scene(e.Graph, m)}
}

func (e explanation) best() message.Message {
	return e.Words.Quantity(int64(e.Instance.Answer(e.end.Count())))
}

func (e explanation) vertices(onLeft bool, list []int32) message.Message {
	return problem.Listed(len(list), func(i int) string { return e.Vertex(onLeft, list[i]) })
}

func (e explanation) edge(edge matching.Edge) string {
	return e.Vertex(true, edge.Left) + "-" + e.Vertex(false, edge.Right)
}

func (e explanation) edges(list []matching.Edge) message.Message {
	return problem.Listed(len(list), func(i int) string { return e.edge(list[i]) })
}

func (e explanation) proof(ctx context.Context) (problem.Figure, error) {
	cover, err := e.end.Cover(ctx)
	if err != nil {
		return problem.Figure{}, err
	}
	m := marksOf(e.end)
	var outside Vertices
	m.Cover, outside = e.Split(cover)
	text := message.Lines(message.New("reduction.cover", e.end.Count(), e.vertices(true, m.Cover.Left), e.vertices(false, m.Cover.Right)), e.Words.Say("proof", e.best()))
	if e.Independent {
		m.Pieces = outside
		return e.figure(text, m), nil
	}
	lefts, rights, err := e.end.HallSet(ctx)
	if m.Ring, m.RingMeans = (Vertices{lefts, rights}), message.New("reduction.ring_hall"); len(lefts) > 0 {
		text = text.Line("reduction.hall", len(lefts), e.vertices(true, lefts), len(rights), e.vertices(false, rights), len(lefts)-len(rights))
	}
	return e.figure(text, m), err
}

func (e explanation) classes(ctx context.Context) (problem.Figure, error) {
	classes, err := e.end.Classes(ctx)
	if err != nil {
		return problem.Figure{}, err
	}
	var in [3][]matching.Edge
	for _, edge := range e.Edges() {
		in[classes.Of(edge)] = append(in[classes.Of(edge)], edge)
	}
	text := message.New("reduction.classes", e.edges(in[matching.Always]), e.edges(in[matching.Sometimes]), e.edges(in[matching.Never]))
	return e.figure(text, Marks{Class: classes.Of}), nil
}

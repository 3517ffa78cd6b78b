package stories

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

const reductionPage = "reduction"

// told is a story told as a network, for the pages of Explain.
type told struct {
	network.Network
	words problem.Wording
	start flow.Flow // from which the steps go on, or nil
	// conclude says what a greatest flow means for the story.
	conclude func(maximum) message.Message
}

func (t told) pages() []problem.Page {
	return []problem.Page{
		{Name: reductionPage, Title: message.New("page.reduction")},
		t.StepsPage(t.words.Size),
		{Name: problem.ProofPage, Title: message.New("page.proof")},
	}
}

func (t told) explain(ctx context.Context, page string, step int) (out problem.Explanation, _ error) {
	switch page {
	case problem.StepsPage:
		out = t.Steps(t.start, step)
		animate := out.Animation
		out.Animation = func() (scene.Animation, error) {
			a, err := animate()
			frame := a.Frame
			a.Frame = func(step int, searching bool) scene.Scene { return t.uncluttered(frame(step, searching)) }
			a.Legend = scene.Entries(a.Legend, t.bareArcs())
			return a, err
		}
	case problem.ProofPage:
		f, err := t.Greatest(ctx, t.start)
		if err != nil {
			return out, err
		}
		out.Figure = t.Proof(f)
		out.Text = message.Lines(out.Text, t.conclude(maximum{t.Network.Network, f}))
	default:
		out.Figure = problem.Figure{Text: t.words.Say("reduction"), Scene: t.Draw(t.MarksOf(nil))}
	}
	out.Scene = t.uncluttered(out.Scene)
	return out, nil
}

// uncluttered leaves the capacity that most arcs share out of a picture, where their labels would hide each other.
func (t told) uncluttered(s scene.Scene) scene.Scene {
	for _, panel := range s.Panels {
		edges := panel.(*scene.Graph).Edges
		for i, e := range edges {
			switch amount, unbounded := strings.CutSuffix(e.Label, "/inf"); {
			case t.Unbounded == 0 && slices.Contains([]string{"1", "0/1", "1/1"}, e.Label), e.Label == "inf", e.Label == "0/inf":
				edges[i].Label = ""
			case unbounded:
				edges[i].Label = amount
			}
		}
	}
	s.Legend = scene.Entries(s.Legend, t.bareArcs())
	return s
}

func (t told) bareArcs() message.Message {
	if t.Unbounded > 0 {
		return message.New("stories.bare_unbounded")
	}
	return message.New("stories.bare_unit")
}

// withEnds adds the source's name and the sink's. They are capitals, since a table may be s or t.
func withEnds(names []string) []string { return append(names, "S", "T") }

func (r mapRules) told(start flow.Flow) told {
	w := r.Wording()
	return told{network.Network{Network: r.net}, w, start, func(m maximum) message.Message {
		routes := routesOf(m.Network, withoutOpposites(m))
		return w.Say("proof", w.Quantity(m.Value()), problem.Listed(len(routes), func(i int) string { return spell(routes[i]) }))
	}}
}

func (r mapRules) Pages() []problem.Page { return r.told(nil).pages() }

func (r policeRules) Explain(ctx context.Context, _ problem.Answer, page string, step int) (problem.Explanation, error) {
	return r.told(nil).explain(ctx, page, step)
}

func (r routesRules) Explain(ctx context.Context, attempt problem.Answer, page string, step int) (problem.Explanation, error) {
	return r.told(r.flowOf(attempt)).explain(ctx, page, step)
}

func (r dinnerRules) told(start flow.Flow) told {
	var names []string
	for group := range r.rows {
		names = append(names, strconv.Itoa(group+1))
	}
	for table := range r.cols {
		names = append(names, grid.ColumnName(table))
	}
	return told{network.Network{Network: r.in.network(nil), Names: withEnds(names)}, r.Wording(), start, func(m maximum) message.Message {
		return r.remark(dinnerSolution{m, r.in}.seating())
	}}
}

func (r dinnerRules) Pages() []problem.Page { return r.told(nil).pages() }

func (r dinnerRules) Explain(ctx context.Context, attempt problem.Answer, page string, step int) (problem.Explanation, error) {
	return r.told(r.in.flowOf(attempt)).explain(ctx, page, step)
}

func (r gridRules) told() told {
	n := network.Network{Network: r.in.network(), Unbounded: slices.Max(r.in.Numbers) + 1}
	for i, arc := range n.Arcs {
		if arc.From != n.Source && arc.To != n.Sink {
			n.Arcs[i].Capacity = n.Unbounded
		}
	}
	for cell := range r.in.Numbers {
		n.Names = append(n.Names, r.Name(r.in.choice(cell)))
	}
	n.Names = withEnds(n.Names)
	return told{n, r.Wording(), nil, func(m maximum) message.Message {
		s := gridSolution{m, r.in}
		return message.New("gridsum.proof", m.Value(), sum(r.in.Numbers), s.Value(), problem.Told(r, s.taken()))
	}}
}

func (r gridRules) Pages() []problem.Page { return r.told().pages() }

func (r gridRules) Explain(ctx context.Context, _ problem.Answer, page string, step int) (problem.Explanation, error) {
	return r.told().explain(ctx, page, step)
}

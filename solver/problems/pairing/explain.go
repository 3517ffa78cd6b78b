package pairing

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Pages implements problem.Explainer. The problem reduces to no other, so it has no page for that.
func (r rules) Pages() []problem.Page {
	steps := problem.Page{Name: problem.StepsPage, Title: message.New("page.steps")}
	if r.in.Weight() > problem.MaxRoundWeight {
		steps.Unfit = message.New("reduction.unfit", steps.Title, r.Wording().Size)
	}
	return []problem.Page{steps, {Name: problem.ProofPage, Title: message.New("page.proof")}}
}

// Explain implements problem.Explainer. The proof is of the matching on which the steps end.
func (r rules) Explain(ctx context.Context, attempt problem.Answer, page string, step int) (problem.Explanation, error) {
	if page == problem.StepsPage {
		return r.walkFrom(attempt).page(step), nil
	}
	proof, err := r.proof(ctx, attempt)
	return problem.Explanation{Figure: proof}, err
}

func (r rules) proof(ctx context.Context, attempt problem.Answer) (problem.Figure, error) {
	best, err := r.in.maximum(ctx, pairsOf(attempt))
	if err != nil {
		return problem.Figure{}, err
	}
	pairs := answerOf(best.Pairs())
	m, quantity := marksOf(pairs), r.Wording().Quantity(int64(len(pairs)))
	barrier, parts := best.Barrier()
	for _, v := range barrier {
		m.vertices[v] = scene.Covered
	}
	m.colourParts(parts)
	f := problem.Figure{Text: message.New("pairing.perfect", quantity), Scene: r.scene(m)}
	if len(parts) == 0 {
		return f, nil
	}
	listed := problem.Listed(len(parts), func(i int) string { return "(" + r.joined(parts[i], " ") + ")" })
	f.Text = message.New("pairing.no_barrier", len(parts), listed)
	if len(barrier) > 0 {
		f.Text = message.New("pairing.barrier", len(barrier), r.listed(barrier), len(parts), listed)
	}
	f.Text, f.Scene.Legend = f.Text.Line("pairing.bound", len(parts)-len(barrier), r.in.Vertices, quantity), message.New("pairing.legend_parts")
	return f, nil
}

func (r rules) listed(vertices []int32) message.Message {
	return problem.Listed(len(vertices), func(i int) string { return r.label(vertices[i]) })
}

// joined spells a path or a part, and leaves out the middle of a long one.
func (r rules) joined(vertices []int32, gap string) string {
	const ends = 7
	if len(vertices) > 2*ends+1 {
		return r.joined(vertices[:ends], gap) + gap + "…" + gap + r.joined(vertices[len(vertices)-ends:], gap)
	}
	labels := make([]string, len(vertices))
	for i, v := range vertices {
		labels[i] = r.label(v)
	}
	return strings.Join(labels, gap)
}

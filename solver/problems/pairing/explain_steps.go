package pairing

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// The lines of pairing.pseudocode at which a step can end.
const (
	contractLine = 5
	flipLine     = 7
	dropLine     = 10
)

// walk is the textbook algorithm's way from someone's pairs to the most.
type walk struct {
	rules
	start problem.Answer
	steps []blossom.Step
}

func (r rules) walkFrom(start problem.Answer) walk {
	return walk{r, start, r.in.startingFrom(pairsOf(start)).Steps()}
}

// after gives the pairs once so many steps are done.
func (w walk) after(steps int) problem.Answer {
	if steps == 0 {
		return w.start
	}
	return changeAlong(w.steps[steps-1].Path).Apply(answerOf(w.steps[steps-1].Pairs))
}

func (w walk) page(wanted int) (out problem.Explanation) {
	out.Pseudocode = problem.Pseudocode{Listing: message.New("pairing.pseudocode"), Line: 1}
	if len(w.steps) == 0 {
		out.Figure = problem.Figure{Text: message.New("pairing.no_steps"), Scene: w.scene(marksOf(w.start))}
		return out
	}
	for _, step := range w.steps {
		title := message.Join(w.label(step.Root))
		if step.Bridge != nil {
			title = message.New("pairing.blossom_step", title)
		}
		out.Steps = append(out.Steps, title)
	}
	out.Step, out.Animation = min(max(wanted, 1), len(w.steps)), w.animation
	step := w.steps[out.Step-1]
	text := message.New("pairing.step", out.Step, len(w.steps), w.label(step.Root))
	if out.Step == 1 {
		text = text.Line("pairing.steps_rule")
	}
	var happens message.Message
	happens, out.Pseudocode.Line = w.tell(step)
	text = message.Lines(text, happens)
	if pairs := w.Wording().Quantity(int64(len(w.after(out.Step)))); out.Step < len(w.steps) {
		out.Text = text.Line("pairing.so_far", pairs)
	} else {
		out.Text = text.Line("pairing.steps_done", pairs)
	}
	if out.Scene = w.searching(step); step.Bridge != nil && out.Scene.Panels != nil {
		out.Scene.Beside, out.Scene.Legend = contracted(out.Scene.Panels[0].(*scene.Graph), step.Base), message.New("pairing.legend_contracted")
	}
	return out
}

// tell says how a step ends, and at which line.
func (w walk) tell(step blossom.Step) (message.Message, int) {
	root, path := w.label(step.Root), w.joined(step.Path, "-")
	switch {
	case step.Bridge != nil:
		base := step.Base[step.Bridge.U]
		var members []int32
		for v, its := range step.Base {
			if its == base {
				members = append(members, int32(v))
			}
		}
		return message.New("pairing.step_blossom", w.Name(choice(step.Bridge.U, step.Bridge.V)), w.listed(members), w.label(base)), contractLine
	case step.Path == nil && step.Tried == nil:
		return message.New("pairing.step_alone", root), dropLine
	case step.Path == nil:
		return message.New("pairing.step_stuck", problem.Told(w, answerOf(step.Tried)), root), dropLine
	case len(step.Path) == 2:
		return message.New("pairing.step_free", w.label(step.Path[1]), path), flipLine
	}
	change := changeAlong(step.Path)
	text := message.New("pairing.step_path", path, problem.Told(w, change.Add), problem.Told(w, change.Drop))
	if i := slices.IndexFunc(change.Drop, func(c problem.Choice) bool { return step.Base[c.A] == step.Base[c.B] }); i >= 0 {
		text = text.Line("pairing.step_through", w.label(step.Base[change.Drop[i].A]))
	}
	return text, flipLine
}

// searching shows a step's tree, with a colour for each blossom.
func (w walk) searching(step blossom.Step) scene.Scene {
	m, blossoms := marksOf(answerOf(step.Pairs)), 0
	m.vertices[step.Root] = scene.Ringed
	m.mark(scene.Tried, answerOf(step.Tried))
	m.markChange(changeAlong(step.Path))
	for v, base := range step.Base {
		if int(base) == v {
			continue
		}
		if m.colours[base] == 0 {
			blossoms++
			m.colours[base] = blossoms
		}
		m.colours[int32(v)] = m.colours[base]
	}
	s := w.scene(m)
	if blossoms > 0 {
		s.Legend = message.New("pairing.legend_blossom")
	}
	return s
}

func (w walk) animation() (scene.Animation, error) {
	frame := func(step int, searching bool) scene.Scene {
		// After a blossom, the same search goes on.
		if step > 0 && (searching || w.steps[step-1].Bridge != nil) {
			return w.searching(w.steps[step-1])
		}
		return w.scene(marksOf(w.after(step)))
	}
	legend := scene.Entries(key(scene.Paired|scene.Tried|scene.Added|scene.Dropped|scene.Ringed), message.New("pairing.legend_blossom"))
	return scene.Animation{Steps: len(w.steps), Frame: frame, Legend: legend}, nil
}

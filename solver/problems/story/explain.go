package story

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Pages implements problem.Explainer.
func (*Instance) Pages() []problem.Page {
	return []problem.Page{{Name: problem.Model, Title: message.New("story.page")}}
}

// Explain implements problem.Explainer. It tells the story, and shows its own model.
func (in *Instance) Explain(context.Context, problem.Answer, string, int) (problem.Explanation, error) {
	own := in.answerOf(in.own())
	return problem.Explanation{Figure: problem.Figure{Text: message.Lines(in.say("question"), in.remark(own)), Scene: in.Scene(problem.View{Answer: own})}}, nil
}

package problem

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Rules may also be any of these. Package reduction supplies most of them to a problem that
// a maximum matching settles.

// Playable Rules can be played in a round, by tapping, and with hints.
type Playable interface {
	// Choices lists what there is to tap, in groups such as rows. If the choices lie on a board,
	// layout has their names in its rows; any other word there is a blocked cell.
	Choices(draft Answer) (groups []Answer, layout [][]string)
	// Complete gives a best answer among those that have the fixed choices, which are legal.
	// With none fixed, it is the one that all replies show.
	Complete(ctx context.Context, fixed Answer) (Answer, error)
}

// Improver gives a smallest change that improves a legal answer which is not a best one.
type Improver interface {
	Improve(context.Context, Answer) (Change, error)
}

// Hinter knows a better hint than the next choice of a best answer. The Change's Text is stored.
type Hinter interface {
	NextMove(ctx context.Context, a Answer, goal, best int64) (Change, error)
}

// Grader grades an answer that breaks no rule and is not right, where counting its choices will not do.
type Grader interface {
	Grade(a Answer, best int64) Grade
}

// Modeller Rules are those of a story, whose answer is a model of it. They are Playable too,
// and their Wording has a Remark that explains the model which Complete gives.
type Modeller interface {
	Grader
	// Next asks for what a model still lacks, or tells that it can be judged. It gives nothing away.
	Next(Answer) (ask message.Message, whole bool)
	// Label is what to call a choice on a button, or is zero if its name will do.
	Label(Choice) message.Message
	// Example shows how a model is typed, and is no help with this one.
	Example() string
	// Hints lead from a draft to a right model, each telling more. They are stored.
	Hints(Answer) []message.Message
}

// Themed is an Instance of a problem that has several themes, such as stories. A session repeats none that it need not.
type Themed interface{ Theme() string }

// Dual Rules have a second kind of answer with the same best value, as a cover is to a matching.
type Dual interface{ Dual() Rules }

// Provable Rules have a proof that people can pick in a round, such as a cover. Unlike a Dual's
// answers, its own look like ordinary ones, so only a round that asks for them reads them.
type Provable interface{ Proof() Rules }

// Recognizer is the second kind of Rules of a Dual, if it knows its answers by their shape even when they are mistyped.
type Recognizer interface{ Recognizes(text string) bool }

// Comparable Rules let the spoiler lock know an instance by more than its id.
type Comparable interface {
	// Components is empty if the instance does not reduce to a graph.
	Components() Components
	// Resembles tells whether the other is a near copy, in the same problem.
	Resembles(other Rules) bool
}

// Fragmented Rules have a reduction that breaks an instance into a few small components,
// which unrelated instances of the problem often have too.
type Fragmented interface {
	// Whole gives the components of the instance before it is broken up.
	Whole() Components
}

// Explainer has the pages of Explain.
type Explainer interface {
	Pages() []Page
	// Explain writes a page that fits, starting from a legal attempt. Steps count from 1, and are brought into range.
	Explain(ctx context.Context, attempt Answer, page string, step int) (Explanation, error)
}

// The pages that other replies link to, where an Explainer has them.
const (
	StepsPage = "steps"
	ProofPage = "proof"
)

// Page is one page of an explanation.
type Page struct {
	Name  string // buttons carry it
	Title message.Message
	// Unfit says why it would be unreadable for this instance, or is zero.
	Unfit message.Message
}

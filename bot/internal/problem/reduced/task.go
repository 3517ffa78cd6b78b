package reduced

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	placeKind = "place"
	// maxRoundWeight is that of a field of 50×50.
	maxRoundWeight = 2500
	// maxRoundID bounds what is stored, since names make an id long.
	maxRoundID = 32 << 10
)

// task asks for a best answer.
type task struct {
	*instance
	rules
	best []pick
}

func newTask(ctx context.Context, p problem.Puzzle) (task, error) {
	r, best, err := p.(*puzzle).best(ctx)
	return task{p.(*puzzle).instance, r, best}, err
}

func set(ctx context.Context, puzzles []problem.Puzzle, number int) (problem.Task, error) {
	if puzzles[0].Weight() > maxRoundWeight || len(puzzles[0].ID()) > maxRoundID {
		return nil, message.New("reduced.too_large_for_round", number)
	}
	t, err := newTask(ctx, puzzles[0])
	if err == nil && len(t.best) == 0 {
		err = message.New("reduced.nothing_to_pick", number)
	}
	return t, err
}

func load(puzzles []problem.Puzzle, _ problem.Record) (problem.Task, error) {
	return newTask(context.Background(), puzzles[0])
}

func (t task) Record() problem.Record {
	return problem.Record{Kind: placeKind, Counts: strconv.Itoa(t.value(t.best))}
}

func (t task) Puzzles() []problem.Puzzle { return []problem.Puzzle{&puzzle{instance: t.instance}} }
func (t task) Rules() message.Message    { return t.say("rules") }
func (task) Tries() int                  { return 0 }
func (t task) goal() message.Message     { return t.say("n", t.value(t.best)) }
func (t task) Pose() problem.Figure      { return figure(t.say("ask", t.goal()), t.scene(nil), false) }

func (t task) Read(text string) (problem.Answer, error) {
	picks, err := t.parse(strings.ReplaceAll(text, "`", " "))
	return names(t.rules, picks), err
}

func (t task) picks(a problem.Answer) []pick {
	picks, _ := t.parse(a.String()) // Read has accepted them
	return picks
}

func (t task) Judge(a problem.Answer) problem.Verdict {
	picks := t.picks(a)
	have, off := t.say("n", t.value(picks)), len(t.best)-len(picks)
	part, whole := len(picks), len(t.best)
	switch fault, _ := t.fault(picks); {
	case len(picks) == 0:
		return problem.Verdict{Text: t.say("ask", t.goal())}
	case !fault.IsZero():
		return problem.Verdict{Text: message.New("verdict.illegal", fault)}
	case unfinished(t.rules, picks) > 0:
		return problem.Verdict{Text: message.New("reduced.rows_left", unfinished(t.rules, picks))}
	case t.value(picks) == t.value(t.best):
		return problem.Verdict{Grade: problem.Right, Text: message.New("reduced.right", have)}
	case off == 0: // an assignment is one off if a single exchange makes it a best one
		add, drop, err := t.better(context.Background(), picks)
		off = choose(err == nil && len(add) == 2 && t.value(picks)-t.value(drop)+t.value(add) == t.value(t.best), 1, 2)
		// Its share is that of the smaller total in the larger, for costs of either sign.
		mine, best := t.value(picks), t.value(t.best)
		whole = max(mine, -mine, best, -best)
		part = whole - max(mine-best, best-mine)
	}
	return problem.Verdict{Grade: problem.GradeOfShare(off, part, whole), Text: message.New("reduced.legal", have, t.goal())}
}

func (t task) PartCredit() (near, weak message.Message) {
	switch t.variant {
	case "assignment", "houses":
		return message.New("credit.one_exchange"), message.New("credit.total")
	case "paths", "routes":
		return message.New("credit.one_off"), message.New("credit.share_of_arcs")
	case "antennas":
		return message.New("credit.one_off"), message.New("credit.share_of_pairs")
	}
	return message.New("credit.one_off"), message.New("credit.share")
}

func (t task) Draw(a problem.Answer, v problem.Verdict) problem.Figure {
	scene := t.scene(t.picks(a))
	_, scene.Wrong = t.fault(t.picks(a))
	return figure(v.Text, scene, false)
}

func (t task) Input(a problem.Answer) problem.Input {
	groups, board := t.offer()
	in := problem.Input{Board: board, Label: t.say("field"), Value: a.String()}
	for _, group := range groups {
		in.Picks = append(in.Picks, names(t.rules, group))
	}
	all := slices.Concat(in.Picks...)
	in.Example = all[0] + " " + all[len(all)-1]
	in.Hint = message.Join(in.Example)
	return in
}

func (t task) Hint(ctx context.Context, a problem.Answer, _, ahead int) (message.Message, error) {
	return problem.HintByMoves(ctx, t, a, ahead, t.nextMove)
}

// nextMove keeps each pick that some best answer has along with those kept before
// it, and adds one more of that answer. Just any free pick will not do: that is greedy.
func (t task) nextMove(ctx context.Context, a problem.Answer) (problem.Move, error) {
	picks, best := t.picks(a), t.best
	clash := func(picks ...pick) bool { fault, _ := t.fault(picks); return !fault.IsZero() }
	var kept, astray []pick
	for _, p := range picks {
		with := append(slices.Clone(kept), p)
		if !clash(with...) {
			whole, err := t.complete(ctx, with)
			if err != nil {
				return problem.Move{}, err
			}
			if t.value(whole) == t.value(t.best) {
				kept, best = with, whole
				continue
			}
		}
		astray = append(astray, p)
	}
	wanted := slices.DeleteFunc(slices.Clone(best), func(p pick) bool { return slices.Contains(kept, p) })
	if len(wanted) == 0 {
		return problem.Move{Text: message.New("hint.drop", told(t.rules, astray)), Drop: names(t.rules, astray)}, nil
	}
	// A move that mends a mistake helps the most.
	add := wanted[max(slices.IndexFunc(wanted, func(p pick) bool { return len(astray) > 0 && clash(p, astray[0]) }), 0)]
	drop := slices.DeleteFunc(astray, func(p pick) bool { return !clash(p, add) })
	text := message.New("hint.pick", t.tell(add))
	if len(drop) > 0 {
		text = message.New("hint.pick_instead", t.tell(add), told(t.rules, drop))
	}
	return problem.Move{Text: text, Add: names(t.rules, []pick{add}), Drop: names(t.rules, drop)}, nil
}

func (t task) Solution(ctx context.Context) (_ problem.Figure, err error) {
	answer := told(t.rules, t.best)
	if r, ok := t.rules.(paths); ok { // whole paths read better than their arcs
		answer, err = r.describe(ctx, t.best)
	}
	return figure(message.New("reduced.solution", t.goal(), answer), answered(t.rules, t.best), false), err
}

package story

import (
	"context"
	"embed"
	"io"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const (
	name     = "story"
	seedBits = 28
)

// Problem is to model a story. It has no formats, since only the bot makes up stories.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Random: random, Examples: examples, Kinds: []problem.Kind{{Name: problem.Model}}}

// examples are single stories, and groups that a lesson draws from. Their fact "story" tells it.
// No step tells a story of an "unseen" group before that group's check.
var examples = map[string]problem.ExampleMaker{
	"shifts": among(&shifts), "courts": among(&courts), "cards": among(&cards), "lockers": among(&lockers),
	"weeds": among(&weeds), "drinks": among(&drinks), "tents": among(&tents), "menu": among(&menu),
	"buses": among(&buses), "taxis": among(&taxis), "cloud": among(&cloud), "orders": among(&orders),

	"matching":        among(&shifts, &courts, &cards, &lockers),
	"unseen_matching": among(&repairs, &prizes),
	"vertices":        among(&weeds, &drinks, &menu, &tents),
	"unseen_vertices": among(&hall, &codes),
	"edges":           among(&crates, &bikes, &talks),
	"flow":            among(&bakeries, &workshops),
	"cut":             among(&orders, &cloud),

	// These share no story, so a check that draws from each tells none twice.
	"mixed1": among(&courts, &hall, &crates, &bikes),
	"mixed2": among(&cards, &drinks, &buses, &talks),
	"mixed3": among(&lockers, &menu, &codes, &prizes, &taxis),
}

func among(group ...*story) problem.ExampleMaker {
	return func(_ context.Context, seed int64) (*problem.Example, error) {
		in := pick(group, problem.Easy, seed)
		return &problem.Example{Instance: in, Facts: map[string]any{"story": in.say("question")}}, nil
	}
}

// random tells any story at any level, or else the level would hint at the method. A story has its own size.
func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	if _, err := problem.ParseLevel(level.String()); err != nil {
		return nil, err
	}
	if err := size.Check(); err != nil && size != (problem.Size{}) {
		return nil, err
	}
	return pick(stories, min(level, problem.Hard), seed), nil
}

func pick(group []*story, level problem.Level, seed int64) *Instance {
	random := seeded.New(seed, int(level))
	return newInstance(group[random.Below(len(group))], level, int64(random.Below(1<<seedBits)))
}

// ID implements problem.Instance. The story's number is mixed with the seed, so that ids do not tell stories apart at a glance.
func (in *Instance) ID() string {
	var b idcode.Bits
	b.Put(uint64(in.seed), seedBits)
	b.Put(uint64(in.seed)^uint64(slices.Index(stories, in.story)<<2|int(in.level)), 14)
	return b.ID(name)
}

func parseID(id string, _ problem.Limits) (problem.Instance, error) {
	return problem.ParseID(id, name, func(b *idcode.Bits) problem.Instance {
		seed := b.Get(seedBits)
		both := int((b.Get(14) ^ seed) % (1 << 14))
		if !b.Require(both>>2 < len(stories) && both&3 != 0) {
			return nil
		}
		return newInstance(stories[both>>2], problem.Level(both&3), int64(seed))
	})
}

// Theme implements problem.Themed.
func (in *Instance) Theme() string { return in.name }

// Weight implements problem.Instance.
func (in *Instance) Weight() int { return 8 * len(in.names) }

// Rules implements problem.Instance.
func (in *Instance) Rules(context.Context) (problem.Rules, error) { return in, nil }

// Solve implements problem.Instance.
func (in *Instance) Solve(context.Context) (problem.Solution, error) { return solution{in}, nil }

type solution struct{ of *Instance }

func (s solution) Value() int64 { return int64(s.of.best) }

func (s solution) Answer(ctx context.Context) (problem.Answer, error) { return s.of.Complete(ctx, nil) }

func (s solution) WriteJSON(_ context.Context, w io.Writer) error {
	return problem.WriteJSON(w, struct {
		Value int      `json:"value"`
		Model []string `json:"model"`
	}{s.of.best, problem.Names(s.of, s.of.answerOf(s.of.own()))})
}

// PlainFormat implements problem.FormatChooser: a story's id is answered with its number.
func (*Instance) PlainFormat() *problem.Format {
	return &problem.Format{Name: name, Title: name, Output: codec.Number()}
}

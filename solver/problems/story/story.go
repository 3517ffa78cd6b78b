// Package story has the stories of modelling. A story names no reduction, and its answer is a
// model: the vertices, the edges, and the method by which the story's number follows from them.
//
// A story says only what its plans are: things to pair (pairing.go) or to choose (choosing.go).
// A model is right if its matchings, flows or cuts are just those plans, with the same values.
// Instances are small enough to try them all (compare.go), so a wrong model has a counterexample.
package story

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// story is the file story_NAME.go. Its sentences are the table story_NAME: see messages.en.toml.
type story struct {
	name     string
	greatest bool // it asks for the greatest value, and not the least
	// draw makes up an instance. It never changes, since an id holds only the seed.
	draw func(*draft)

	// These are of the model that hints and solutions show. The same kind twice is two copies of it.
	sides  []string
	method method
}

// stories are numbered by their place here, which ids hold. So a new one goes last.
var stories = []*story{
	&shifts, &weeds, &buses, &menu, &taxis, &bakeries, &orders, &lockers, &drinks, &tents,
	&crates, &bikes, &workshops, &cloud, &courts, &hall, &codes, &talks, &cards, &repairs, &prizes,
}

// Instance is a story with its numbers.
type Instance struct {
	*story
	level problem.Level
	seed  int64

	tables []*scene.Table // a row for each thing
	board  *board         // in place of tables
	kinds  []kind
	names  []string // of the source, the sink and all the things
	plans  plans
	edges  []edge // of the story's own model
	best   int
}

// kind is some of a story's things, which may or may not make a good side. Kinds can overlap.
type kind struct {
	word   string // as it is typed, and its key in the table "things"
	things []string
}

// plans are all that could be done in a story.
type plans interface {
	// values gives that of each plan which the story allows.
	values() []int
	// edges gives those of the story's own model, but for any that the story has drawn itself.
	edges(*Instance) []edge
	// interpretations gives each way to take a model's solutions for plans, or else why there is none.
	interpretations(*Instance, model) ([][]outcome, message.Message)
	// optimum gives the one that a model's method finds, of the amounts of its solutions.
	optimum(m model, amounts []int) int
}

// newInstance draws until the numbers suit the story.
func newInstance(s *story, level problem.Level, seed int64) *Instance {
	random := seeded.New(seed, slices.Index(stories, s), int(level))
	for {
		in := &Instance{story: s, level: level, seed: seed, names: []string{source, sink}}
		d := draft{Instance: in, random: random, n: min(int(level)+2, 5)}
		s.draw(&d)
		if in.edges = append(in.edges, in.plans.edges(in)...); d.unsuitable || !in.worthBuilding() {
			continue
		}
		if in.best = slices.Min(in.plans.values()); s.greatest {
			in.best = slices.Max(in.plans.values())
		}
		if in.best > 0 {
			seeded.Shuffle(random, in.kinds) // the first ones would be the sides
			return in
		}
	}
}

// worthBuilding wants few enough edges to tap, and too many to guess.
func (in *Instance) worthBuilding() bool {
	first, last := in.things(in.sides[0]), in.things(in.sides[len(in.sides)-1])
	inner := slices.DeleteFunc(slices.Clone(in.edges), edge.atTerminal)
	vertices := slices.Compact(slices.Sorted(slices.Values(slices.Concat(first, last))))
	alone := slices.ContainsFunc(vertices, func(v string) bool {
		return !slices.ContainsFunc(inner, func(e edge) bool { return e.from == v || e.to == v })
	})
	complete := len(inner) == len(first)*len(last)
	return !alone && len(inner) >= max(4, len(vertices)-2) && len(inner) <= len(vertices)+3 && len(first)*len(last) >= 6 && (in.method.numbered() || !complete)
}

func (in *Instance) kindIndex(word string) int {
	return slices.IndexFunc(in.kinds, func(k kind) bool { return k.word == word })
}

func (in *Instance) things(word string) []string { return in.kinds[in.kindIndex(word)].things }

func (s *story) table() string { return "story_" + s.name }

// say gives one of the story's own sentences.
func (s *story) say(key string, args ...any) message.Message {
	return message.New(s.table()+"."+key, args...)
}

func arguments(names []string) (args []any) {
	for _, name := range names {
		args = append(args, name)
	}
	return args
}

package flow

import (
	"embed"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/flow/stories"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "flow"

// Problem is the greatest flow.
var Problem = &problem.Problem{
	Name: name, ParseID: parseID, Random: random, Examples: examples, Formats: slices.Concat(networkFormats, stories.Formats),
	Stories: stories.All,
	Kinds:   []problem.Kind{{Name: problem.Place}, {Name: problem.Improve, Prepare: stuckStart}, {Name: problem.Cover}, problem.Coding(name, maxflowFormat, random, 50)},
}

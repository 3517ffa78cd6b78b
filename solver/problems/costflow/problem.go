package costflow

import (
	"embed"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "costflow"

// Problem is the cheapest flow.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Random: random, Examples: examples, Formats: formats,
	Kinds: []problem.Kind{{Name: problem.Place}, {Name: problem.Improve, Prepare: blindStart}, problem.Coding(name, mincostFormat, random, 50)}}

package flow

import (
	"embed"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/flow/stories"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "flow"

// Problem is the greatest flow.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Formats: append([]*problem.Format{maxflowFormat}, stories.Formats...)}

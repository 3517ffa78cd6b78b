package codec

import (
	"embed"

	"github.com/bombgrid/bombgrid/solver/message"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

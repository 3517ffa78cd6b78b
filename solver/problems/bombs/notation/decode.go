package notation

import (
	"io"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Decode is paste.Decode.
func Decode(r io.Reader) io.Reader { return paste.Decode(r) }

package problem

import (
	"context"
	"encoding/json"
	"io"

	"github.com/bombgrid/bombgrid/solver/scene"
)

// Solution is an instance solved. It makes its lists only when they are asked for.
type Solution interface {
	// Value is the number that the problem asks for.
	Value() int64
	Answer(context.Context) (Answer, error)
	// WriteJSON writes one line, with the answer and then its proof. Its shape is a public contract.
	WriteJSON(context.Context, io.Writer) error
}

// SelfDrawing is a Solution that can be drawn in less memory than its Answer would take.
type SelfDrawing interface {
	Scene(context.Context) (scene.Scene, error)
}

// WriteJSON writes an object on one line, with people's names as they are.
func WriteJSON(w io.Writer, object any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

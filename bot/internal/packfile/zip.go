// Package packfile sends a test pack as a zip and reads the answers that come back.
package packfile

import (
	"errors"
	"io"

	"github.com/bombgrid/bombgrid/solver/generate"
)

// Zip packs a seed's tests.
func Zip(seed int64) ([]byte, error) { return nil, errors.ErrUnsupported }

// Answers is what a program made of a pack.
type Answers struct {
	Seed     int64
	HasSeed  bool
	Outcomes []generate.Outcome
	Ran      []bool
}

// ReadAnswers reads answers.txt.
func ReadAnswers(r io.Reader) (Answers, error) { return Answers{}, errors.ErrUnsupported }

// Package judge runs a person's own program on a test pack, on their machine.
package judge

import (
	"context"
	"errors"
	"io"
	"time"
)

// WritePack writes a seed's tests.
func WritePack(dir string, seed int64) (count int, err error) { return 0, errors.ErrUnsupported }

// Options says what to judge.
type Options struct {
	Command        []string
	Seed           int64
	Timeout        time.Duration
	Stdout, Stderr io.Writer
	Dir            string
}

// Run judges the command.
func Run(ctx context.Context, o Options) (passed bool, err error) {
	return false, errors.ErrUnsupported
}

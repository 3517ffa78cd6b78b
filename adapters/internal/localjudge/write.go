package localjudge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bombgrid/bombgrid/solver/judge"
)

// WriteTests writes a seed's tests to dir as 01.in, 01.out and so on, and gives
// their number. If a different file has one of those names, it writes nothing.
func WriteTests(ctx context.Context, dir string, suite *judge.Suite, seed int64) (count int, err error) {
	tests, err := suite.Generate(ctx, seed)
	if err != nil {
		return 0, err
	}
	type file struct{ path, text string }
	var missing []file
	for i, test := range tests {
		stem := filepath.Join(dir, fmt.Sprintf("%02d", i+1))
		for _, f := range []file{{stem + ".in", test.Input}, {stem + ".out", test.Answer}} {
			switch old, err := os.ReadFile(f.path); {
			case errors.Is(err, fs.ErrNotExist):
				missing = append(missing, f)
			case err != nil:
				return 0, fmt.Errorf("cannot write the tests there: %w", err)
			case string(old) != f.text:
				return 0, fmt.Errorf("%s already holds something else, so nothing was written: choose another folder, or remove the old tests", f.path)
			}
		}
	}
	if err := os.MkdirAll(filepath.Clean(dir), 0o777); err != nil {
		return 0, fmt.Errorf("cannot make the folder for the tests: %w", err)
	}
	for _, f := range missing {
		if err := os.WriteFile(f.path, []byte(f.text), 0o666); err != nil {
			return 0, fmt.Errorf("cannot write the tests there: %w", err)
		}
	}
	return len(tests), nil
}

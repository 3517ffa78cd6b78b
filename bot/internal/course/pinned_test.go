package course

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/bombgrid/bombgrid/bot/internal/store"
)

var update = flag.Bool("update", false, "rewrite testdata/examples.txt")

// A person's seed and choice are stored, so a seed gives the same example, with its choices in the same places, for good.
func TestPinnedExamples(t *testing.T) {
	const path = "testdata/examples.txt"
	var got strings.Builder
	for _, lesson := range IDs() {
		for step := 1; step <= Steps(lesson); step++ {
			fmt.Fprintf(&got, "%d.%d", lesson, step)
			for seed := range int64(2) {
				e, err := exerciseAt(t.Context(), store.Bookmark{Lesson: lesson, Step: step, Seed: seed})
				must(t, err)
				fmt.Fprint(&got, " ", e.puzzle.ID())
				for i, c := range e.choices {
					if e.Right == nil && c.Label.ID == "" {
						fmt.Fprint(&got, " ", c.Label.Args[0])
					}
					if c.Right {
						fmt.Fprintf(&got, " (right: %d)", i+1)
					}
				}
			}
			fmt.Fprintln(&got)
		}
	}
	if *update {
		must(t, os.WriteFile(path, []byte(got.String()), 0o600))
	}
	want, err := os.ReadFile(path)
	must(t, err)
	if changes := diff.Diff(path, want, "got", []byte(got.String())); changes != nil {
		t.Errorf("%s", changes)
	}
}

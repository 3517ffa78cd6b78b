package cli

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/problems"
)

func shortHash[T string | []byte](data T) string {
	return fmt.Sprintf("%.6x", sha256.Sum256([]byte(data)))
}

// formatNames lists the formats that have test sets, and the judges that have their own.
func formatNames(t *testing.T) (names []string) {
	for _, line := range strings.Split(strings.TrimSpace(printed(t, "", "formats")), "\n")[1:] {
		if f, _ := problems.FindFormat(strings.Fields(line)[0]); f.Tests != nil {
			names = append(names, f.Name)
		}
	}
	return append(names, "SPOJ MATCHING", "SPOJ MUDDY", "UVa 12668")
}

// People keep test sets, so a seed gives the same tests for good. New ones go after them.
func TestPinnedTestSets(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	for _, format := range formatNames(t) {
		folder := t.TempDir()
		printed(t, "", "tests", "--seed=5", "--format="+format, folder)
		inputs, err := filepath.Glob(filepath.Join(folder, "*.in"))
		must(t, err)
		fmt.Fprint(&got, format, ":")
		for _, name := range inputs {
			in, err := os.ReadFile(name)
			must(t, err)
			out, err := os.ReadFile(strings.TrimSuffix(name, ".in") + ".out")
			must(t, err)
			fmt.Fprint(&got, " ", shortHash(append(in, out...))[:6])
		}
		fmt.Fprintln(&got)
	}
	wantPinned(t, "test_sets.txt", got.String())
}

// unnamed tells what an input with no format is taken for: its answer, or the formats that are offered.
func unnamed(t *testing.T, input string) string {
	var out, notes bytes.Buffer
	command := exec.Command(filepath.Join(binaries, "bombgrid"), "solve")
	command.Dir, command.Env, command.Stdin, command.Stdout, command.Stderr = t.TempDir(), []string{}, strings.NewReader(input), &out, &notes
	_ = command.Run() // its status is pinned
	named := regexp.MustCompile(`--format (\w+)`).FindAllString(notes.String(), -1)
	return fmt.Sprintf("status %d, %.12q %s", command.ProcessState.ExitCode(), out.String(), strings.ReplaceAll(strings.Join(named, ""), "--format", ""))
}

func TestPinnedFormats(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	for _, format := range formatNames(t) {
		for _, level := range []string{"easy", "hard"} {
			input := printed(t, "", "random", "--seed=3", "--level="+level, "--format="+format)
			solve := func(flags ...string) string {
				return printed(t, input, append([]string{"solve", "--format=" + format}, flags...)...)
			}
			fmt.Fprintf(&got, "%s %s: input %s, output %s, json %s, show %s\n  unnamed: %s\n", format, level,
				shortHash(input), shortHash(solve()), shortHash(solve("--json")), shortHash(solve("--show")), unnamed(t, input))
		}
	}
	wantPinned(t, "formats.txt", got.String())
}

func TestPinnedIDs(t *testing.T) {
	t.Parallel()
	var script strings.Builder
	for _, problem := range []string{"bombs", "graph", "dominoes", "knights", "paths", "assignment", "flow", "costflow", "pairing"} {
		for _, options := range []string{"easy seed=1", "medium seed=2", "hard seed=3", "hard 8x8 seed=4"} {
			fmt.Fprintf(&script, "random problem=%s %s\n", problem, options)
		}
	}
	command := exec.Command(filepath.Join(binaries, "bombgrid"), "chat")
	command.Dir, command.Stdin = t.TempDir(), strings.NewReader(script.String())
	command.Env = []string{"DATABASE_URL=ids.db", "TMPDIR=" + command.Dir}
	out, err := command.Output()
	must(t, err)
	// Ids never expire, so these stay, which no seed gives any longer.
	out = append(out, `
graph-3l9gj2crj5pj5jy3dwk4lfr2dqj5tsn36gj32vfcrjp
graph-3fvf9q9f634mcdbndj7wk7wqcgknqqt
dominoes-47r4k32zv4gn9
dominoes-2q2csn2kh2cm6lj2cyj
knights-2q2dzdcf34hwfdy4gnj
paths-2zs4mwgb28m75722yzdnc36g7tfbwlj244
paths-2q4dph8cbdy9khpcmwjmrh
assignment-3vmbz3b3h2nwcyzbkjp4h7q3mvc59k63z2wp2ck84vn`...)
	var got strings.Builder
	for _, id := range regexp.MustCompile(`\b(?:\d+x\d+|[a-z]+)-[2-9b-df-hj-np-tv-z]{6,}\b`).FindAllString(string(out), -1) {
		if strings.HasPrefix(id, "bombgrid-") {
			continue // the folder of the pictures
		}
		fmt.Fprint(&got, id, " ", hashIfLong(printed(t, id, "solve", "--json")))
	}
	wantPinned(t, "ids.txt", got.String())
}

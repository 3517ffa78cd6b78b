package cli

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

var update = flag.Bool("update", false, "rewrite the files in testdata/pinned")

func wantPinned(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", "pinned", name)
	if *update {
		must(t, os.WriteFile(path, []byte(got), 0o600))
	}
	want, err := os.ReadFile(path)
	must(t, err)
	if changes := diff.Diff(path, want, "got", []byte(got)); changes != nil {
		t.Errorf("%s", changes)
	}
}

func printed(t *testing.T, input string, args ...string) string {
	t.Helper()
	command := exec.Command(filepath.Join(binaries, "bombgrid"), args...)
	command.Dir, command.Env, command.Stdin = t.TempDir(), []string{}, strings.NewReader(input)
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return string(out)
}

func hashIfLong(text string) string {
	if len(text) <= 700 {
		return text
	}
	return fmt.Sprintf("sha256 %x\n", sha256.Sum256([]byte(text)))
}

// People's scripts read this output, and a seed names the same boards for good. The
// pinned file is what commit f65d1ea printed, so a difference is a break.
func TestPinnedOutput(t *testing.T) {
	t.Parallel()
	var got strings.Builder
	run := func(input, words string) string {
		out := printed(t, input, strings.Fields(words)...)
		fmt.Fprintf(&got, "$ %s\n%s", words, hashIfLong(out))
		return out
	}
	solve := func(input, words string) {
		for _, flag := range []string{"", " --show", " --json"} {
			run(input, words+flag)
		}
	}
	solve("3 5\n*x*##\n**x**\n*#x#*\n", "solve")
	solve("4\n.X..\n....\nXX..\n....\n0\n", "solve --format=firenet")
	solve("1\n2 3\no#o\n***\n", "solve --format=robots")
	solve("1\n2 3\n*#*\noo*\n", "solve --format=battleships")
	solve("4 4\n*.*.\n.***\n***.\n..*.\n", "solve --format=muddy")
	solve("3\n..o\no.o\n...\n", "solve --format=coingrid")
	for _, options := range []string{
		"--seed=1", "--seed=7 --level=easy", "--seed=7 --level=hard", "--seed=42 --size=7x9 --count=20", "--seed=2027 --level=hard --size=50x50",
	} {
		solve(run("", "random "+options), "solve")
	}
	for _, seed := range []string{"1", "7"} {
		folder := t.TempDir()
		printed(t, "", "tests", "--seed="+seed, folder)
		fmt.Fprintf(&got, "$ tests --seed=%s\n", seed)
		for n := 1; n <= 20; n++ {
			in, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%02d.in", n)))
			must(t, err)
			out, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%02d.out", n)))
			must(t, err)
			fmt.Fprintf(&got, "%02d.in %.8x .out %q\n", n, sha256.Sum256(in), out)
		}
	}
	wantPinned(t, "output.txt", got.String())
}

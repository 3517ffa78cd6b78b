package localjudge

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/solver/problems"
)

// contestant plays each of the three programs. The problem is to count the words of the input.
func contestant(part string, args []string) {
	input, err := io.ReadAll(os.Stdin)
	check(err)
	words := len(strings.Fields(string(input)))
	switch part {
	case "words": // as many as the size, and long ones but for every seventh seed
		seed, _ := strconv.Atoi(args[0])
		size, _ := strconv.Atoi(args[1])
		fmt.Println(strings.Repeat("w"+strings.Repeat("o", seed%7)+" ", size))
	case "print":
		fmt.Print(args[0])
	case "count":
		fmt.Print(" ", words, "\r\n\n")
	case "count to 2":
		fmt.Println(min(words, 2))
	case "count to 10":
		fmt.Println(words, strings.Repeat(" ", max(words-10, 0)<<18))
	case "crash":
		panic("out of range")
	}
}

func part(args ...string) []string {
	return append([]string{os.Args[0], "student", "contestant"}, args...)
}

func TestStressSaysWhichProgramFailed(t *testing.T) {
	words, count, flood := part("words"), part("count"), []string{os.Args[0], "student", "flood"}
	for _, c := range []struct {
		generator, reference, command []string
		says, failing                 string
	}{
		{words, count, part("count to 2"), "Your program fails (wrong answer).|seed 42 and the size 3|it has `2`, and the reference has `3`", "w w w \n"},
		{words, count, part("print", "1 1"), "word 2|the reference has nothing", "w \n"},
		{words, count, part("crash"), "Your program fails (crash).|out of range", "w \n"},
		{words, part("crash"), count, "The reference fails (crash).|out of range", "wo \n"},
		{words, []string{os.Args[0], "student", "named file"}, count, "The reference never read", "wo \n"},
		{part("print", "1 1\n*\n"), flood, count, "The reference printed more than 128 KiB", "1 1\n*\n"},
		{part("crash"), count, count, "The generator fails (crash).|seed 1 and the size 1", ""},
		{part("print", "\n"), count, count, "The generator printed nothing", ""},
		{part("print", "2 2 1\n1 3\n"), nil, count, "The generator fails (invalid input).|Line 2: the second number is 3", ""},
		{part("print", "2 2 2\n1 1\n2 2\n"), nil, part("print", "0"), "Your program fails|cut down|the answer is 1", "1 1 1\n1 1\n"},
		{part("print", "1 1 0\n"), nil, part("crash"), "would not give this input", "1 1 0\n"},
	} {
		t.Run(c.says, func(t *testing.T) {
			t.Parallel()
			j := runJudge(t, stressOptions(t, c.generator, c.reference, c.command))
			for want := range strings.SplitSeq(c.says, "|") {
				if j.passed || j.failing != c.failing || !strings.Contains(j.stdout, want) {
					t.Errorf("want %q and failing.in %q, got %+v", want, c.failing, j)
				}
			}
		})
	}
}

func stressOptions(t *testing.T, generator, reference, command []string) Options {
	suite, err := problems.Suite("dance")
	check(err)
	return Options{Command: command, Generator: generator, Reference: reference, Suite: suite, Seed: 1, Timeout: time.Minute, Dir: t.TempDir()}
}

func TestStressEndsWhereTheReferenceIsOutgrown(t *testing.T) {
	t.Parallel()
	j := runJudge(t, stressOptions(t, part("words"), part("count to 10"), part("count")))
	if !j.passed || j.failing != "" || !strings.Contains(j.stdout, "stop before 15") || !strings.Contains(j.stdout, "All 200 tests passed") {
		t.Errorf("%+v", j)
	}
}

func TestStressTakesAnyBestList(t *testing.T) {
	t.Parallel()
	j := runJudge(t, stressOptions(t, part("print", "2 2 4\n1 1\n1 2\n2 1\n2 2\n"), nil, part("print", "2\n2 1\n1 2\n")))
	if !j.passed || j.stdout != "All 220 tests passed (seed 1).\n" {
		t.Errorf("%+v", j)
	}
}

func TestStressRunsAFileAgain(t *testing.T) {
	for command, passes := range map[string]bool{"count": true, "count to 2": false} {
		o := stressOptions(t, part("crash"), part("count"), part(command))
		o.Input = filepath.Join(o.Dir, "old.in")
		check(os.WriteFile(o.Input, []byte("a b c"), 0o600))
		if j := runJudge(t, o); j.passed != passes || j.failing != "" {
			t.Errorf("%s: %+v", command, j)
		}
	}
}

package testzip

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generated(format string, seed int64) []*judge.TestCase {
	return must(must(problems.Suite(format)).Generate(context.Background(), seed))
}

const defaultTests = 58

func zipOf(format string, seed int64) []byte {
	return must(Zip(i18n.Language{}, format, seed, generated(format, seed)))
}

func unzip(seed int64) fs.FS {
	data := zipOf("", seed)
	return must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
}

func TestZipHoldsTheTestSet(t *testing.T) {
	files := unzip(7)
	read := func(name string) string { return string(must(fs.ReadFile(files, name))) }
	for i, test := range generated("", 7) {
		if name := fmt.Sprintf("%02d", i+1); read(name+".in") != test.Input || read(name+".out") != test.Answer {
			t.Errorf("test %s is not the test set's", name)
		}
	}
	if mode := must(fs.Stat(files, "run.sh")).Mode(); mode&0o111 != 0o111 || strings.Contains(read("run.sh"), "\r") {
		t.Errorf("run.sh has mode %v, or Windows line ends", mode)
	}
	if bat := read("run.bat"); strings.Count(bat, "\n") != strings.Count(bat, "\r\n") {
		t.Error("run.bat has a line without CRLF")
	}
	if !strings.HasPrefix(read("README.txt"), "bombgrid test set 7\r\n") {
		t.Errorf("README.txt:\n%s", read("README.txt"))
	}
	if first, again := zipOf("", 7), zipOf("", 7); !bytes.Equal(first, again) {
		t.Error("one seed gave two zips")
	}
}

func TestReadmeIsInTheAskersLanguage(t *testing.T) {
	for locale, start := range map[string]string{"en": "bombgrid test set 7\r\n\r\nEach of", "zh": "\ufeffbombgrid 测试数据 7\r\n\r\n共"} {
		data := must(Zip(i18n.In(locale), "", 7, generated("", 7)))
		text := string(must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(data), int64(len(data)))), "README.txt")))
		if !strings.HasPrefix(text, start) || !strings.Contains(text, `.\run.bat a.exe        .\run.bat py sol.py`) {
			t.Errorf("%s:\n%s", locale, text)
		}
		// The README and the scripts must not be taken for boards.
		if tests, err := must(problems.Suite("")).Read(t.Context(), bytes.NewReader(data)); len(tests) != defaultTests {
			t.Errorf("%s: the zip reads as %d boards, %v", locale, len(tests), err)
		}
	}
}

// TestMain lets the test binary stand in for an untidy program that prints a board's width.
func TestMain(m *testing.M) {
	if len(os.Args) != 2 || os.Args[1] != "as student" {
		os.Exit(m.Run())
	}
	var rows, cols int
	must(fmt.Scan(&rows, &cols))
	if rows == 2 {
		fmt.Println("debug", 99)
	}
	fmt.Fprintln(os.Stderr, 98)
	if fmt.Print(cols); rows == 3 {
		os.Exit(3)
	}
}

// script prepares to run one of the scripts from a folder beside the unzipped one.
func script(t *testing.T, shell ...string) (cmd *exec.Cmd, answers string) {
	t.Helper()
	if _, err := exec.LookPath(shell[0]); err != nil {
		t.Skipf("this machine has no %s to run the script", shell[0])
	}
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "my tests"), unzip(-7)); err != nil {
		t.Fatal(err)
	}
	cmd = exec.CommandContext(t.Context(), shell[0], shell[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GORACE=atexit_sleep_ms=0", "LIMIT=60")
	return cmd, filepath.Join(dir, "answers.txt")
}

func checkScript(t *testing.T, shell ...string) {
	t.Helper()
	cmd, answers := script(t, append(shell, must(os.Executable()), "as student")...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	expect(t, string(must(os.ReadFile(answers))), "pack -7: 1 debug+99+2 5 1 ! ! 3 5 5 7 10 20 35 37 50 50 50 50 50 50 "+
		"1 1 2 debug+99+1 debug+99+2 4 1 50 1 50 1 "+strings.Repeat("50 ", 12)+"14 15 49 50 50 debug+99+2 debug+99+2 ! ! ! 3 6 6 8 8")
}

func TestShellScript(t *testing.T) { checkScript(t, "sh", "my tests/run.sh") }

func TestShellScriptSeesHowAProgramEnds(t *testing.T) {
	for program, want := range map[string]string{
		"exec sleep 600":   "late late late",
		"echo 1":           strings.Repeat("unread ", defaultTests),
		"read n; exec yes": strings.Repeat("flood ", defaultTests),
	} {
		cmd, answers := script(t, "sh", "my tests/run.sh", "sh", "-c", program)
		if strings.HasPrefix(want, "late") {
			cmd.Env = append(cmd.Env, "LIMIT=1")
		}
		must(cmd.CombinedOutput())
		if got := brief(must(ReadAnswers(bytes.NewReader(must(os.ReadFile(answers)))))); got != "pack -7: "+strings.TrimSpace(want) {
			t.Errorf("%s: %s", program, got)
		}
	}
}

func TestBatchScript(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("run.bat needs Windows")
	}
	checkScript(t, "cmd", "/c", "call", `my tests\run.bat`)
}

func TestShellScriptNeedsAProgram(t *testing.T) {
	for want, args := range map[string][]string{"Give the command": nil, "Cannot find a.out": {"a.out"}} {
		cmd, answers := script(t, append([]string{"sh", "my tests/run.sh"}, args...)...)
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("%v: %v\n%s", args, err, out)
		}
		if _, err := os.Stat(answers); err == nil {
			t.Errorf("%v wrote answers.txt", args)
		}
	}
}

func TestTheLargestPacksFitAnUpload(t *testing.T) {
	for _, format := range []string{"yosupo", "samiam", "assignment"} {
		if size := len(zipOf(format, 1)); size > 8<<20 {
			t.Errorf("the set for %s takes %d bytes", format, size)
		}
	}
}

func TestShellScriptKeepsALongList(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("this machine has no sh to run the script")
	}
	set := generated("yosupo", 1)
	data, dir := must(Zip(i18n.Language{}, "yosupo", 1, set)), t.TempDir()
	if err := os.CopyFS(dir, must(zip.NewReader(bytes.NewReader(data), int64(len(data))))); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "sh", "run.sh", "sh", "-c", `cat >seen; for f in *.in; do cmp -s seen $f && exec cat ${f%in}out; done`)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "LIMIT=60")
	must(cmd.CombinedOutput())
	answers := must(ReadAnswers(bytes.NewReader(must(os.ReadFile(filepath.Join(dir, "answers.txt"))))))
	for i, test := range set {
		if r := test.Judge(answers.Runs[i+1]); r.Verdict != judge.Right || answers.Format != "yosupo" {
			t.Errorf("test %d of %q: %v", i+1, answers.Format, r.Explanation)
		}
	}
}

package packfile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/solver/generate"
)

// A mark is what the scripts write around the program's outputs:
//
//	[bombgrid pack 7]
//	[bombgrid format dance]    (if it has one)
//	[bombgrid size 58]
//	[bombgrid test 01]
//	3
//	[bombgrid exit 0]
//
// Marks need no line of their own, and hold nothing that a chat takes for formatting.
var markPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\[bombgrid[\s\pZ]+(pack|format|size|test|late|unread|exit)[\s\pZ]+(-?\d+|[a-z][a-z\d]*)\]`)
})

const (
	packMark   = "pack"
	testMark   = "test"
	exitMark   = "exit"
	sizeMark   = "size"
	formatMark = "format"
	// These two may stand before an exit mark.
	lateMark   = "late"
	unreadMark = "unread"
)

func mark(kind string, value any) string { return fmt.Sprintf("[bombgrid %s %v]", kind, value) }

const finished = "Wrote answers.txt. Give it to /bombgrid judge."

// heading gives the lines that write the marks before the first test.
func (p pack) heading(line string) string {
	text := fmt.Sprintf(line, mark(packMark, p.seed))
	if p.format != "" {
		text += fmt.Sprintf(line, mark(formatMark, p.format))
	}
	return text + fmt.Sprintf(line, mark(sizeMark, len(p.names)))
}

// outputLimits gives the shell's word for how many bytes of a test's output to keep, one
// past its limit, and the line that sets that word if the tests differ.
func (p pack) outputLimits() (word, setting string) {
	word = strconv.Itoa(generate.MaxOutput + 1)
	for i, limit := range p.limits {
		if limit != generate.MaxOutput {
			setting += fmt.Sprintf("%s) most=%d ;; ", p.names[i], limit+1)
		}
	}
	if setting == "" {
		return word, ""
	}
	return "$most", fmt.Sprintf("    case $n in %s*) most=%s ;; esac\n", setting, word)
}

func (p pack) shellScript() string {
	most, setMost := p.outputLimits()
	return `#!/bin/sh
# Runs your program on every test, and writes what it prints to answers.txt.
if [ $# -eq 0 ]; then
  echo "Give the command that starts your program: sh run.sh ./a.out" >&2
  exit 2
fi
if ! command -v "$1" >/dev/null; then
  printf 'Cannot find %s. A program in this folder needs ./ before its name.\n' "$1" >&2
  exit 2
fi
tests=$(dirname "$0")
if [ ! -f "$tests/` + p.names[0] + `.in" ]; then
  echo "Unzip the tests into the folder that holds this script." >&2
  exit 2
fi
seconds=${LIMIT:-` + strconv.Itoa(generate.TimeLimit) + `}
case $seconds in *[!0-9]*)
  echo "LIMIT is a whole number of seconds: LIMIT=10 sh run.sh ./a.out" >&2
  exit 2
esac
if timeout -k 1 9 true 2>/dev/null; then
  limited() { timeout -k 1 "$seconds" "$@"; }
elif command -v perl >/dev/null; then # macOS has no timeout
  limited() { perl -e 'alarm shift; exec { $ARGV[0] } @ARGV; exit 127' "$seconds" "$@"; }
else
  limited() { "$@"; }
fi
# Takes the exit status, the bytes of input that were left, and how many there were.
finish() {
  case $1 in 124 | 142)
    echo "` + mark(lateMark, "$seconds") + `"
    late=$((late + 1))
  esac
  [ "$2" != "$3" ] || echo "` + mark(unreadMark, 1) + `"
  echo "` + mark(exitMark, "$1") + `"
}
late=0
{
` + p.heading("  echo \"%s\"\n") + `  for n in ` + strings.Join(p.names, " ") + `; do
    echo "Test $n" >&2
    echo "` + mark(testMark, "$n") + `"
` + setMost + `    finish $(cat "$tests/$n.in" | {
      { limited "$@" 3>&- 4>&-; echo $? >&4; } | head -c ` + most + ` >&3
      wc -c
    } 4>&1) $(wc -c <"$tests/$n.in")
    [ $late -lt ` + strconv.Itoa(generate.MaxTimeouts) + ` ] || break
  done
} >answers.txt 3>&1 || exit
echo "` + finished + `"
`
}

// batchScript has no loop and no block, where cmd would expand the exit code too
// early and trip over brackets in a path. Without call, a command that is itself
// a batch file would never come back. An input is unread if its header is still there.
// The heading loses its first >, so that it starts the file afresh.
func (p pack) batchScript() string {
	var tests strings.Builder
	for i, name := range p.names {
		fmt.Fprintf(&tests, "call :test %s \"%s\" <\"%%tests%%%[1]s.in\"\n", name, p.headers[i])
	}
	return `@echo off
rem Runs your program on every test, and writes what it prints to answers.txt.
setlocal
set "tests=%~dp0"
if "%~1"=="" goto usage
if not exist "%tests%` + p.names[0] + `.in" goto usage
set bombgrid_command=%*
` + p.heading(">>answers.txt echo %s\n")[1:] + tests.String() + `
echo ` + finished + `
exit /b 0

:test
echo Test %1
>>answers.txt echo ` + mark(testMark, "%1") + `
call %bombgrid_command% >>answers.txt
set "bombgrid_exit=%errorlevel%"
set "bombgrid_left=-"
set /p bombgrid_left=
set bombgrid_left | findstr /b /c:"bombgrid_left=%~2" >nul
if not errorlevel 1 >>answers.txt echo ` + mark(unreadMark, 1) + `
>>answers.txt echo ` + mark(exitMark, "%bombgrid_exit%") + `
exit /b 0

:usage
echo Unzip everything, open a terminal, and give the command that starts your program:
echo   .\run.bat a.exe
echo   .\run.bat py sol.py
pause
exit /b 2
`
}

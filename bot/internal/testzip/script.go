package testzip

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/solver/judge"
)

// A marker is what the scripts write around the program's outputs:
//
//	[bombgrid pack 7]
//	[bombgrid format dance]    (if it has one)
//	[bombgrid size 58]
//	[bombgrid test 01]
//	3
//	[bombgrid exit 0]
//
// Markers need no line of their own, and hold nothing that a chat takes for formatting.
var markerPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\[bombgrid[\s\pZ]+(pack|homework|format|size|test|late|unread|exit)[\s\pZ]+(-?\d+|[a-z][a-z\d]*)\]`)
})

const (
	seedMarker   = "pack"
	testMarker   = "test"
	exitMarker   = "exit"
	sizeMarker   = "size"
	formatMarker = "format"
	// A homework's test set has this in place of its seed: an h, and the homework's id.
	homeworkMarker = "homework"
	// These two may stand before an exit marker.
	lateMarker   = "late"
	unreadMarker = "unread"
)

func marker(kind string, value any) string { return fmt.Sprintf("[bombgrid %s %v]", kind, value) }

const finished = "Wrote answers.txt. Give it to /bombgrid judge."

// heading gives the lines that write the markers before the first test.
func (t testSet) heading(line string) string {
	text := fmt.Sprintf(line, marker(seedMarker, t.seed))
	if t.homework != "" {
		text = fmt.Sprintf(line, marker(homeworkMarker, "h"+t.homework))
	}
	if t.format != "" {
		text += fmt.Sprintf(line, marker(formatMarker, t.format))
	}
	return text + fmt.Sprintf(line, marker(sizeMarker, len(t.names)))
}

// outputLimits gives the shell's word for how many bytes of a test's output to keep, one
// past its limit, and the line that sets that word if the tests differ.
func (t testSet) outputLimits() (word, setting string) {
	word = strconv.Itoa(judge.MaxOutput + 1)
	for i, limit := range t.limits {
		if limit != judge.MaxOutput {
			setting += fmt.Sprintf("%s) most=%d ;; ", t.names[i], limit+1)
		}
	}
	if setting == "" {
		return word, ""
	}
	return "$most", fmt.Sprintf("    case $n in %s*) most=%s ;; esac\n", setting, word)
}

func (t testSet) shellScript() string {
	most, setMost := t.outputLimits()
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
if [ ! -f "$tests/` + t.names[0] + `.in" ]; then
  echo "Unzip the tests into the folder that holds this script." >&2
  exit 2
fi
seconds=${LIMIT:-` + strconv.Itoa(judge.TimeLimit) + `}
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
    echo "` + marker(lateMarker, "$seconds") + `"
    late=$((late + 1))
  esac
  [ "$2" != "$3" ] || echo "` + marker(unreadMarker, 1) + `"
  echo "` + marker(exitMarker, "$1") + `"
}
late=0
{
` + t.heading("  echo \"%s\"\n") + `  for n in ` + strings.Join(t.names, " ") + `; do
    echo "Test $n" >&2
    echo "` + marker(testMarker, "$n") + `"
` + setMost + `    finish $(cat "$tests/$n.in" | {
      { limited "$@" 3>&- 4>&-; echo $? >&4; } | head -c ` + most + ` >&3
      wc -c
    } 4>&1) $(wc -c <"$tests/$n.in")
    [ $late -lt ` + strconv.Itoa(judge.MaxTimeouts) + ` ] || break
  done
} >answers.txt 3>&1 || exit
echo "` + finished + `"
`
}

// batchScript has no loop and no block, where cmd would expand the exit code too
// early and trip over brackets in a path. Without call, a command that is itself
// a batch file would never come back. An input is unread if its header is still there.
// The heading loses its first >, so that it starts the file afresh.
func (t testSet) batchScript() string {
	var tests strings.Builder
	for i, name := range t.names {
		fmt.Fprintf(&tests, "call :test %s \"%s\" <\"%%tests%%%[1]s.in\"\n", name, t.headers[i])
	}
	return `@echo off
rem Runs your program on every test, and writes what it prints to answers.txt.
setlocal
set "tests=%~dp0"
if "%~1"=="" goto usage
if not exist "%tests%` + t.names[0] + `.in" goto usage
set bombgrid_command=%*
` + t.heading(">>answers.txt echo %s\n")[1:] + tests.String() + `
echo ` + finished + `
exit /b 0

:test
echo Test %1
>>answers.txt echo ` + marker(testMarker, "%1") + `
call %bombgrid_command% >>answers.txt
set "bombgrid_exit=%errorlevel%"
set "bombgrid_left=-"
set /p bombgrid_left=
set bombgrid_left | findstr /b /c:"bombgrid_left=%~2" >nul
if not errorlevel 1 >>answers.txt echo ` + marker(unreadMarker, 1) + `
>>answers.txt echo ` + marker(exitMarker, "%bombgrid_exit%") + `
exit /b 0

:usage
echo Unzip everything, open a terminal, and give the command that starts your program:
echo   .\run.bat a.exe
echo   .\run.bat py sol.py
pause
exit /b 2
`
}

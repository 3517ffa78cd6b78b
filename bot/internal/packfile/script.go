package packfile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/generate"
)

// A mark is what the scripts write around the program's outputs:
//
//	[bombgrid pack 7]
//	[bombgrid size 48]
//	[bombgrid test 01]
//	3
//	[bombgrid exit 0]
//
// Marks need no line of their own, and hold nothing that a chat takes for formatting.
var markPattern = regexp.MustCompile(`\[bombgrid[\s\pZ]+(pack|size|test|late|unread|exit)[\s\pZ]+(-?\d+)\]`)

const (
	packMark = "pack"
	testMark = "test"
	exitMark = "exit"
	sizeMark = "size"
	// These two may stand before an exit mark.
	lateMark   = "late"
	unreadMark = "unread"
)

func mark(kind string, value any) string { return fmt.Sprintf("[bombgrid %s %v]", kind, value) }

const finished = "Wrote answers.txt. Give it to /bombgrid judge."

func shellScript(seed int64, names []string) string {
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
if [ ! -f "$tests/` + names[0] + `.in" ]; then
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
  echo "` + mark(packMark, seed) + `"
  echo "` + mark(sizeMark, len(names)) + `"
  for n in ` + strings.Join(names, " ") + `; do
    echo "Test $n" >&2
    echo "` + mark(testMark, "$n") + `"
    finish $(cat "$tests/$n.in" | {
      { limited "$@" 3>&- 4>&-; echo $? >&4; } | head -c ` + strconv.Itoa(generate.MaxOutput+1) + ` >&3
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
func batchScript(seed int64, names, headers []string) string {
	var tests strings.Builder
	for i, name := range names {
		fmt.Fprintf(&tests, "call :test %s \"%s\" <\"%%tests%%%[1]s.in\"\n", name, headers[i])
	}
	return `@echo off
rem Runs your program on every test, and writes what it prints to answers.txt.
setlocal
set "tests=%~dp0"
if "%~1"=="" goto usage
if not exist "%tests%` + names[0] + `.in" goto usage
set bombgrid_command=%*
>answers.txt echo ` + mark(packMark, seed) + `
>>answers.txt echo ` + mark(sizeMark, len(names)) + "\n" + tests.String() + `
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

package packfile

import (
	"fmt"
	"regexp"
	"strings"
)

// A mark is what the scripts write around the program's outputs:
//
//	[bombgrid pack 7]
//	[bombgrid test 01]
//	3
//	[bombgrid exit 0]
//
// Marks need no line of their own, and hold nothing that a chat takes for formatting.
var markPattern = regexp.MustCompile(`\[bombgrid\s+(pack|test|exit)\s+(-?\d+)\]`)

const (
	packMark = "pack"
	testMark = "test"
	exitMark = "exit"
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
{
  echo "` + mark(packMark, seed) + `"
  for n in ` + strings.Join(names, " ") + `; do
    echo "Test $n" >&2
    echo "` + mark(testMark, "$n") + `"
    "$@" <"$tests/$n.in"
    echo "` + mark(exitMark, "$?") + `"
  done
} >answers.txt || exit
echo "` + finished + `"
`
}

// batchScript has no loop and no block, where cmd would expand the exit code too
// early and trip over brackets in a path. Without call, a command that is itself
// a batch file would never come back.
func batchScript(seed int64, names []string) string {
	var tests strings.Builder
	for _, name := range names {
		tests.WriteString(`
echo Test ` + name + `
>>answers.txt echo ` + mark(testMark, name) + `
call %* <"%tests%` + name + `.in" >>answers.txt
>>answers.txt echo ` + mark(exitMark, "%errorlevel%") + "\n")
	}
	return `@echo off
rem Runs your program on every test, and writes what it prints to answers.txt.
setlocal
set "tests=%~dp0"
if "%~1"=="" goto usage
if not exist "%tests%` + names[0] + `.in" goto usage
>answers.txt echo ` + mark(packMark, seed) + "\n" + tests.String() + `
echo ` + finished + `
exit /b 0

:usage
echo Unzip everything, open a terminal, and give the command that starts your program:
echo   .\run.bat a.exe
echo   .\run.bat py sol.py
pause
exit /b 2
`
}

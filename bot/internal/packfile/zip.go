// Package packfile sends a test pack as a zip, and reads back the answers.txt
// that the zip's scripts write on the student's own machine.
package packfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/solver/generate"
)

// Zip packs a seed's tests with a README and the two scripts. The right answers
// go in too: they are no secret, and let a student check a mend without the bot.
func Zip(format string, seed int64, tests []generate.Case) ([]byte, error) {
	p := pack{format: format, seed: seed}
	var files []file
	for i, test := range tests {
		name := fmt.Sprintf("%02d", i+1)
		header, _, _ := strings.Cut(test.Input(), "\n")
		p.names, p.headers, p.limits = append(p.names, name), append(p.headers, header), append(p.limits, generate.OutputLimit(test))
		files = append(files,
			file{name + ".in", test.Input(), plain},
			file{name + ".out", test.Answer(), plain})
	}
	return archive(append(files,
		file{"README.txt", withCRLF(p.readme()), plain},
		file{"run.sh", p.shellScript(), executable},
		file{"run.bat", withCRLF(p.batchScript()), plain}))
}

// pack is what the README and the scripts need to know.
type pack struct {
	format         string // "" for the bomb puzzle
	seed           int64
	names, headers []string // each test's file name without its ending, and its first line
	limits         []int    // on each test's output
}

type file struct {
	name, text string
	mode       fs.FileMode
}

const (
	plain      fs.FileMode = 0o644
	executable fs.FileMode = 0o755
)

func archive(files []file) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		// A fixed date keeps a seed's zip the same from one request to the next.
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = io.WriteString(entry, f.text)
		}
		if err != nil {
			return nil, fmt.Errorf("zip %s: %w", f.name, err)
		}
	}
	if err := w.Close(); err != nil {
		return nil, fmt.Errorf("finish the zip: %w", err)
	}
	return out.Bytes(), nil
}

func withCRLF(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

func (p pack) readme() string {
	about, unit := aboutBoards, "board"
	if p.format != "" {
		about, unit = fmt.Sprintf(aboutFormat, p.format), "test"
	}
	return fmt.Sprintf(readme, p.seed, len(p.names), about, generate.TimeLimit, unit)
}

const aboutBoards = `is one board, and its .out file holds the right
answer. Your program reads a board from standard input and prints the
most bombs that it takes.`

const aboutFormat = `is an input in the format "%s", and its .out
file holds a right output. Where that is a list, any other best list passes
too. Your program reads standard input and prints to standard output.`

const readme = `bombgrid test pack %d

Each of the %d .in files %s

1. Unzip everything into one folder, and open a terminal where your program is.

2. Give the script the command that starts your program.

     Linux, macOS:  sh run.sh ./a.out      sh run.sh python3 sol.py
     Windows:       .\run.bat a.exe        .\run.bat py sol.py

   If the tests are in another folder, put its path before the script's name.
   run.sh allows %d seconds a test; for more, write: LIMIT=10 sh run.sh ./a.out
   run.bat has no limit. If a test hangs, press Ctrl-C and go on to step 3.

3. The script writes answers.txt in the folder that you ran it from. Give that
   file, or its text, to /bombgrid judge. The bot shows the first %s that you
   get wrong, and names the mistake if it is a classic one.
`

// Package testzip sends a test set as a zip, and reads back the answers.txt
// that the zip's scripts write on the student's own machine.
package testzip

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Zip packs a seed's tests with a README and the two scripts. The right answers
// go in too: they are no secret, and let a student check a mend without the bot.
func Zip(l i18n.Language, format string, seed int64, tests []*judge.TestCase) ([]byte, error) {
	return testSet{format: format, seed: seed}.zip(l, tests)
}

// HomeworkZip packs the tests of the homework with that id, without their seed and their answers.
func HomeworkZip(l i18n.Language, format, id string, tests []*judge.TestCase) ([]byte, error) {
	return testSet{format: format, homework: id}.zip(l, tests)
}

func (t testSet) zip(l i18n.Language, tests []*judge.TestCase) ([]byte, error) {
	var files []file
	for i, test := range tests {
		name := fmt.Sprintf("%02d", i+1)
		header, _, _ := strings.Cut(test.Input, "\n")
		t.names, t.headers, t.limits = append(t.names, name), append(t.headers, header), append(t.limits, test.OutputLimit())
		if files = append(files, file{name + ".in", test.Input, plain}); t.homework == "" {
			files = append(files, file{name + ".out", test.Answer, plain})
		}
	}
	return archive(append(files,
		file{"README.txt", withCRLF(t.readme(l)), plain},
		file{"run.sh", t.shellScript(), executable},
		file{"run.bat", withCRLF(t.batchScript()), plain}))
}

// testSet is what the README and the scripts need to know.
type testSet struct {
	format         string // "" for the default format
	seed           int64
	homework       string   // its id, in place of the seed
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

func (t testSet) readme(l i18n.Language) string {
	about := message.New("readme.default_inputs", len(t.names))
	if t.format != "" {
		about = message.New("readme.inputs", len(t.names), t.format)
	}
	name := message.Join(strconv.FormatInt(t.seed, 10))
	if t.homework != "" {
		name, about = message.New("program.readme_name"), message.New("program.readme", len(t.names))
	}
	text := l.Plain(message.New("readme.text", name, about, judge.TimeLimit)) + "\n"
	if utf8.RuneCountInString(text) < len(text) {
		text = "\ufeff" + text // or an older Notepad takes it for the local code page
	}
	return text
}

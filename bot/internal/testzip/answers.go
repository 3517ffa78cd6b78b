package testzip

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// maxAnswers leaves room for plenty of debug output.
const maxAnswers = 8 << 20

// unmarkedSizes are those that the default format's test set has had in one release or
// another. Bare numbers do not say which they are for, nor did the first scripts.
var unmarkedSizes = [...]int{20, 48, 58}

// Answers is what was seen of a program on a test set.
type Answers struct {
	Seed     int64
	HasSeed  bool
	Homework string            // its id, if they are for a homework's test set
	Format   string            // the test set's, if it has one and the seed is there
	Listed   bool              // they are bare numbers, with no markers
	Size     int               // how many tests the test set had, as an earlier release made fewer
	HasSize  bool              // if not, Size is the first of unmarkedSizes that they fit
	Runs     map[int]judge.Run // by the test's number
}

// ReadAnswers reads answers.txt or its pasted text, or a bare list of numbers
// for the tests in order. Its errors are fit to show.
func ReadAnswers(r io.Reader) (Answers, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxAnswers+1))
	if err != nil {
		return Answers{}, fmt.Errorf("read the answers: %w", err)
	}
	if len(data) > maxAnswers {
		return Answers{}, message.New("answers.too_long", maxAnswers>>20)
	}
	// With readable markers it is text, even if the program printed zero bytes.
	if !markerPattern().Match(data) {
		if data, err = io.ReadAll(paste.Decode(bytes.NewReader(data))); err != nil {
			return Answers{}, message.New("answers.not_text")
		}
	}
	a := Answers{Size: unmarkedSizes[0], Runs: map[int]judge.Run{}}
	if markerPattern().Match(data) {
		err = a.readMarked(string(data))
	} else {
		a.Listed = true
		err = a.readList(unwrapped(string(data)))
	}
	if err == nil && len(a.Runs) == 0 {
		err = message.New("answers.none")
	}
	for number := range a.Runs {
		for _, size := range append(unmarkedSizes[1:], judge.MaxTests) {
			if number > a.Size {
				a.Size = size
			}
		}
	}
	return a, err
}

// HasMarkers tells whether a text is what the scripts write.
func HasMarkers(text string) bool { return markerPattern().MatchString(text) }

// wrapping matches a code block's backticks with their language, and what cannot be seen.
var wrapping = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("```[a-zA-Z]+[\r\n]|[`\\p{Cc}\\p{Cf}]+")
})

func unwrapped(text string) string { return wrapping().ReplaceAllString(text, " ") }

// readMarked leaves what stands between a test's markers just as the program printed it.
func (a *Answers) readMarked(text string) (err error) {
	test, run := 0, judge.Run{} // the one that has had no exit marker yet, if any
	fresh := false
	unfinished := func(output string) {
		if test != 0 { // With no answer either, the script was stopped here.
			run.Output += unwrapped(output)
			run.Late = run.Late || strings.TrimSpace(run.Output) == ""
			a.Runs[test] = run
		}
	}
	for err == nil {
		at := markerPattern().FindStringSubmatchIndex(text)
		if at == nil {
			unfinished(text)
			break
		}
		before, kind, value := text[:at[0]], text[at[2]:at[3]], text[at[4]:at[5]]
		if fresh && kind != testMarker { // The output ends at the first marker after the test's own.
			run.Output = before
		}
		fresh = kind == testMarker
		switch text = text[at[1]:]; kind {
		case seedMarker:
			err = a.readSeed(value)
		case homeworkMarker:
			a.Homework = strings.TrimPrefix(value, "h")
		case formatMarker:
			a.Format = value
		case sizeMarker:
			a.Size, err = testNumber(value)
			a.HasSize = true
		case testMarker:
			unfinished(before)
			run = judge.Run{}
			if test, err = testNumber(value); err == nil {
				if _, twice := a.Runs[test]; twice {
					err = message.New("answers.twice", test)
				}
			}
		case lateMarker:
			run.Late = true
		case unreadMarker:
			run.Unread = true
		case exitMarker:
			if value != "0" {
				run.Crash = message.Quoted(value)
			}
			if test != 0 {
				a.Runs[test], test = run, 0
			}
		}
	}
	return err
}

func (a *Answers) readSeed(value string) error {
	seed, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return message.New("answers.bad_seed", message.Quoted(value))
	}
	if a.HasSeed && seed != a.Seed {
		return message.New("answers.two_seeds", a.Seed, seed)
	}
	a.Seed, a.HasSeed = seed, true
	return nil
}

func testNumber(value string) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > judge.MaxTests {
		return 0, message.New("answers.bad_test", message.Quoted(value))
	}
	return n, nil
}

func (a *Answers) readList(text string) error {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == ';' }) {
		switch _, err := strconv.Atoi(word); {
		case err != nil && len(a.Runs) == 0:
			return message.New("answers.none")
		case err != nil:
			return message.New("answers.not_number", len(a.Runs)+1)
		case len(a.Runs) == unmarkedSizes[len(unmarkedSizes)-1]:
			return message.New("answers.too_many", len(a.Runs))
		}
		a.Runs[len(a.Runs)+1] = judge.Run{Output: word}
	}
	return nil
}

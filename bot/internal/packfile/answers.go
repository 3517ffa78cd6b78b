package packfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// maxAnswers leaves room for plenty of debug output.
const maxAnswers = 8 << 20

// Answers is what a program made of a pack. Both lists have an entry for every test.
type Answers struct {
	Seed     int64
	HasSeed  bool
	Outcomes []generate.Outcome
	Ran      []bool // whether the text held the test at all
	Extra    bool   // some answer was picked out of other output, which a real judge would refuse
}

var errNoAnswers = errors.New("found no answers: give the answers.txt that run.sh or run.bat wrote, or one number for each test")

// ReadAnswers reads answers.txt or its pasted text, or a bare list of numbers
// for the tests in order. Its errors are fit to show.
func ReadAnswers(r io.Reader) (Answers, error) {
	text, err := readText(r)
	if err != nil {
		return Answers{}, err
	}
	a := Answers{Outcomes: make([]generate.Outcome, generate.PackSize), Ran: make([]bool, generate.PackSize)}
	if markPattern.MatchString(text) {
		err = a.readMarked(text)
	} else {
		err = a.readList(text)
	}
	if err != nil {
		return Answers{}, err
	}
	return a, nil
}

// fence matches a code block's backticks, and the language that may follow them.
var fence = regexp.MustCompile("```[a-zA-Z]+\n|`+")

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxAnswers+1))
	if err != nil {
		return "", fmt.Errorf("read the answers: %w", err)
	}
	if len(data) > maxAnswers {
		return "", fmt.Errorf("the answers are over %d MiB: take the debug output out of your program and run it again", maxAnswers>>20)
	}
	// With readable marks it is text, even if the program printed zero bytes.
	if !markPattern.Match(data) {
		if data, err = io.ReadAll(notation.Decode(bytes.NewReader(data))); err != nil {
			return "", errors.New("that is not a text file: give the answers.txt that run.sh or run.bat wrote")
		}
	}
	text := strings.Map(func(c rune) rune {
		switch {
		case c == '\r' || c == '\n':
			return '\n'
		case unicode.IsSpace(c) || unicode.In(c, unicode.Cc, unicode.Cf):
			return ' '
		}
		return c
	}, string(data))
	return fence.ReplaceAllString(text, " "), nil
}

func (a *Answers) readMarked(text string) error {
	const noTest = -1
	test := noTest // the one whose output comes before the next mark
	for {
		at := markPattern.FindStringSubmatchIndex(text)
		output, kind, value := text, "", ""
		if at != nil {
			output, kind, value, text = text[:at[0]], text[at[2]:at[3]], text[at[4]:at[5]], text[at[1]:]
		}
		if crashed := kind == exitMark && value != "0"; test != noTest && !crashed {
			a.Outcomes[test] = a.readOutput(output)
		}
		test = noTest
		var err error
		switch kind {
		case packMark:
			err = a.readSeed(value)
		case testMark:
			test, err = a.startTest(value)
		case "":
			if !slices.Contains(a.Ran, true) {
				return errNoAnswers
			}
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (a *Answers) readSeed(value string) error {
	seed, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return fmt.Errorf("there is no pack %.30s: give answers.txt as the script wrote it", value)
	}
	if a.HasSeed && seed != a.Seed {
		return fmt.Errorf("these answers name two packs, %d and %d: give one answers.txt at a time", a.Seed, seed)
	}
	a.Seed, a.HasSeed = seed, true
	return nil
}

func (a *Answers) startTest(value string) (index int, err error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > len(a.Ran) {
		return 0, fmt.Errorf("there is no test %.30s in a pack of %d: give answers.txt as the script wrote it", value, len(a.Ran))
	}
	if a.Ran[n-1] {
		return 0, fmt.Errorf("test %d is there twice: give one answers.txt at a time", n)
	}
	a.Ran[n-1] = true
	return n - 1, nil
}

// readOutput takes the last number that has a line to itself, or else the last number.
func (a *Answers) readOutput(output string) generate.Outcome {
	got := lastNumber(strings.Lines(output))
	if !got.OK {
		got = lastNumber(strings.FieldsSeq(output))
	}
	if got.OK && strings.ContainsAny(strings.TrimSpace(output), " \n") {
		a.Extra = true
	}
	return got
}

func lastNumber(parts iter.Seq[string]) (got generate.Outcome) {
	for part := range parts {
		if n, err := strconv.Atoi(strings.TrimSpace(part)); err == nil {
			got = generate.Outcome{Count: n, OK: true}
		}
	}
	return got
}

func (a *Answers) readList(text string) error {
	count := 0
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(" \n,;", c) }) {
		n, err := strconv.Atoi(word)
		switch {
		case err != nil && count == 0:
			return errNoAnswers
		case err != nil:
			return fmt.Errorf("answer %d is not a number: give only numbers, or the answers.txt that run.sh or run.bat wrote", count+1)
		case count == len(a.Ran):
			return fmt.Errorf("there are more numbers than the pack's %d tests: give one for each, or use run.sh or run.bat", count)
		}
		a.Outcomes[count], a.Ran[count] = generate.Outcome{Count: n, OK: true}, true
		count++
	}
	if count == 0 {
		return errNoAnswers
	}
	return nil
}

package terminal

import (
	"bufio"
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

const (
	ctrlC = 3
	// idle is no key. It is sent whenever the keyboard pauses, to learn what the line holds.
	idle = 0
	// maxTyped is the length at which term.Terminal starts to drop characters.
	maxTyped = 4096
)

// editor keeps the line that is being typed under all that is printed, on a terminal
// in raw mode. term.Terminal does the editing and the history, but it takes every
// character for one column, which Chinese is not. So the line is drawn here.
type editor struct {
	out     io.Writer
	columns func() int

	mu            sync.Mutex
	prompt        string
	before, after string // the cursor
	drawn         int    // columns
}

// readLines gives each line as it is entered, until Ctrl-D or Ctrl-C, which also calls interrupt.
func (e *editor) readLines(in io.Reader, interrupt func(), yield func(string) bool) error {
	t := term.NewTerminal(&keys{in: bufio.NewReader(in), interrupt: interrupt}, "")
	t.History = history{t.History}
	t.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key == idle {
			e.change(func() { e.before, e.after = line[:at], line[at:] })
		}
		if key == '\t' { // a spreadsheet parts its cells with these
			return line[:at] + "\t" + line[at:], at + 1, utf8.RuneCountInString(line) < maxTyped
		}
		return "", 0, false
	}
	for {
		line, err := t.ReadLine()
		e.change(func() { e.before, e.after = "", "" })
		if err == io.EOF { //nolint:errorlint // it is never wrapped
			return nil
		}
		if err != nil || !yield(line) {
			return err
		}
	}
}

// Write prints whole lines above the one that is being typed.
func (e *editor) Write(text []byte) (n int, err error) {
	e.change(func() { _, err = io.WriteString(e.out, strings.ReplaceAll(string(text), "\n", "\r\n")) })
	return len(text), err
}

func (e *editor) setPrompt(prompt string) { e.change(func() { e.prompt = prompt }) }

// change rubs out the line, calls do, and draws the line again, moved sideways if the
// cursor would be off the screen. It needs no escape codes, which old consoles lack.
func (e *editor) change(do func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	room := max(e.columns()-1, 1)
	if e.drawn > 0 {
		_, _ = io.WriteString(e.out, "\r"+strings.Repeat(" ", min(e.drawn, room))+"\r")
	}
	do()
	line := []rune(visible(e.prompt + e.before))
	cursor := len(line)
	line = append(line, []rune(visible(e.after))...)
	start, end := cursor, cursor
	for e.drawn = 0; start > 0 && e.drawn+columnsOf(line[start-1]) <= room; start-- {
		e.drawn += columnsOf(line[start-1])
	}
	for ; end < len(line) && e.drawn+columnsOf(line[end]) <= room; end++ {
		e.drawn += columnsOf(line[end])
	}
	if e.drawn > 0 {
		_, _ = io.WriteString(e.out, string(line[start:end])+"\r"+string(line[start:cursor]))
	}
}

func visible(typed string) string { return printable(strings.ReplaceAll(typed, "\t", " ")) }

func columnsOf(r rune) int { return uniseg.StringWidth(string(r)) }

// keys is what term.Terminal reads, a character at a time, and where its own drawing is dropped.
type keys struct {
	in        *bufio.Reader
	interrupt func()
	last      rune
}

func (k *keys) Read(into []byte) (int, error) {
	if k.in.Buffered() == 0 && k.last != idle {
		k.last = idle
		return utf8.EncodeRune(into, idle), nil
	}
	key, _, err := k.in.ReadRune()
	secondHalf := k.last == '\r' && key == '\n'
	if k.last = key; err != nil || secondHalf {
		return 0, err
	}
	if key == ctrlC {
		k.interrupt()
	}
	return copy(into, string(key)), nil
}

func (*keys) Write(drawing []byte) (int, error) { return len(drawing), nil }

// history leaves out the empty lines that end boards.
type history struct{ term.History }

func (h history) Add(line string) {
	if strings.TrimSpace(line) != "" {
		h.History.Add(line)
	}
}

// edit puts the terminal in raw mode, if in and out are both one. Otherwise the editor is nil.
func edit(in io.Reader, out io.Writer) (e *editor, restore func()) {
	type file interface{ Fd() uintptr }
	keyboard, isFile := in.(file)
	display, alsoFile := out.(file)
	if !isFile || !alsoFile || !term.IsTerminal(int(display.Fd())) {
		return nil, func() {}
	}
	cooked, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return nil, func() {}
	}
	e = &editor{out: out, columns: func() int {
		if columns, _, err := term.GetSize(int(display.Fd())); err == nil && columns > 0 {
			return columns
		}
		return 80
	}}
	return e, func() {
		e.change(func() { e.prompt, e.before, e.after = "", "", "" })
		_ = term.Restore(int(keyboard.Fd()), cooked) // it fails only if the terminal is gone
	}
}

package notation

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const (
	byteOrderMark = "\ufeff"
	steadyBuffer  = 128 << 10
)

func utf16File(text string, bigEndian bool) []byte {
	var order binary.AppendByteOrder = binary.LittleEndian
	if bigEndian {
		order = binary.BigEndian
	}
	var file []byte
	for _, unit := range utf16.Encode([]rune(byteOrderMark + text)) {
		file = order.AppendUint16(file, unit)
	}
	return file
}

func TestDecode(t *testing.T) {
	const text = "1 2\r\n＊💣\r\n"
	for name, file := range map[string][]byte{
		"UTF-8":             []byte(text),
		"UTF-8 with a mark": []byte(byteOrderMark + text),
		"UTF-16 LE":         utf16File(text, false),
		"UTF-16 BE":         utf16File(text, true),
	} {
		for _, in := range []io.Reader{bytes.NewReader(file), iotest.OneByteReader(bytes.NewReader(file))} {
			if got, err := io.ReadAll(paste.Decode(in)); err != nil || string(got) != text {
				t.Errorf("%s gives %q, %v", name, got, err)
			}
		}
	}
	for _, file := range []string{string(utf16File(text, false)[2:]), string(utf16File(text, true)[2:]), "\x89PNG\r\n\x1a\n", "\xff\xd8\xff\xe0", "%PDF-1.7\n*x\n#*", "*x\n#*\n\x00\x00", "\x01\x02\x03\x04", strings.Repeat("text ", 999) + "\x00"} {
		if _, err := read(file, Options{}); !errors.Is(err, paste.ErrNotText) {
			t.Errorf("%.20q gives %v, want paste.ErrNotText", file, err)
		}
	}
}

func TestAFailedReadHidesNoBoardAndMakesNone(t *testing.T) {
	for text, want := range map[string]string{
		"":                  "",
		"1 2\n*#\n":         "*#",
		"1 2\n*#\n2 1\n*\n": "*#",
		"1 2\n*#\n1 2\n*":   "*#",
		"2 2\n*#\n*":        "",
		"*#\n**\n":          "",
		"*#\n**\n\n#":       "*#/**",
	} {
		got, err := readFrom(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrUnexpectedEOF)), Options{})
		if sketch(got) != want || !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%q gives %q, %v; want %q and the reader's error", text, sketch(got), err, want)
		}
	}
}

func TestAnErrorEndsTheInput(t *testing.T) {
	r := newJudgesReader(strings.NewReader("1 2\n*\n1 1\n*"), Options{})
	_, first := r.Next()
	if _, second := r.Next(); first == nil || !errors.Is(second, first) {
		t.Errorf("got %v, then %v", first, second)
	}
}

// endless repeats its text for ever, and counts what was taken.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.taken+i)%len(e.text)]
	}
	e.taken += len(p)
	return len(p), nil
}

func TestLimitsStopTheReading(t *testing.T) {
	for _, c := range []struct {
		name, head, tail, says string
		boards, mostRead       int
	}{
		{"a huge size", "2000000000 2000000000\n", "*", "limit of 10,000 cells", 0, 0},
		{"a size beyond any number", "1 99999999999999999999999\n", "*", "limit of 10,000 cells", 0, 0},
		{"a huge size after a board", "1 1\n*\n101 100\n", "*", "board 2 (line 3): the size 101 by 100", 1, 0},
		{"a huge side", "20000\n", ".\n", "limit of 10,000 cells", 0, steadyBuffer},
		{"a huge id", "101x100-22\n", "\n*", "limit of 10,000 cells", 0, steadyBuffer},
		{"an endless line", "", "*", "limit is 10,000 cells", 0, shortLine + 4096}, // the decoder reads 4 KiB at a time
		{"endless rows", "", "*x#\n", "limit of 10,000 cells", 0, steadyBuffer},
		{"endless spaced rows", "", "* x #\n", "limit of 10,000 cells", 0, steadyBuffer},
	} {
		tail := &endless{text: c.tail}
		got, err := readFrom(io.MultiReader(strings.NewReader(c.head), tail), Options{MaxCells: 10_000})
		if bad, ok := errors.AsType[*Error](err); !ok || !bad.TooLarge || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want a limit that says %q", c.name, err, c.says)
		}
		if len(got) != c.boards || tail.taken > c.mostRead {
			t.Errorf("%s: got %d boards from %d bytes, want %d from at most %d", c.name, len(got), tail.taken, c.boards, c.mostRead)
		}
	}
}

func TestBoardsAtTheLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, sides := range [][2]int{{1, 250_000}, {250_000, 1}, {500, 500}} {
		b := randomBoard(random, sides[0], sides[1])
		for _, text := range []string{Text(b), b.String(), strings.ReplaceAll(Text(b), "\n", "\r\n"), ID(b)} {
			if got, err := read(text, Options{MaxCells: 250_000}); err != nil || len(got) != 1 || !sameBoard(got[0].Board, b) {
				t.Errorf("%.20q gives %d boards, %v", text, len(got), err)
			}
			_, err := read(text, Options{MaxCells: 249_999})
			if bad, ok := errors.AsType[*Error](err); !ok || !bad.TooLarge {
				t.Errorf("%.20q gives %v one cell past the limit", text, err)
			}
		}
	}
}

func TestFastPathHandsOverAtEveryRow(t *testing.T) {
	const rows = 40
	for odd := range rows {
		with := func(row string) string {
			return "40 3\n" + strings.Repeat("*x#\n", odd) + row + "\n" + strings.Repeat("*x#\n", rows-odd-1)
		}
		got, err := read(with("*B#"), Options{})
		if err != nil || len(got[0].Bombs) != 1 || got[0].Bombs[0].Row != odd || got[0].Bombs[0].Col != 1 {
			t.Errorf("a bomb in row %d gives %+v, %v", odd+1, got, err)
		}
		for _, row := range []string{"*?#", "*o#", "*\n#", "*x#*"} {
			_, err := read(with(row), Options{})
			if bad, ok := errors.AsType[*Error](err); !ok || bad.Row != odd+1 || bad.Line != odd+2 {
				t.Errorf("%q as row %d gives %v", row, odd+1, err)
			}
		}
	}
}

// A row that misses the fast path costs a token and a copy.
func TestFastPathTakesEveryRow(t *testing.T) {
	const rows = 300
	text := Text(randomBoard(rand.New(rand.NewPCG(1, 2)), rows, 2000))
	if got := testing.AllocsPerRun(1, func() { _, _ = read(text, Options{}) }); got > rows/3 {
		t.Errorf("%d rows took %v allocations", rows, got)
	}
}

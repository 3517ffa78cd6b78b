package notation

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

// Input that comes a byte at a time never holds a whole board, so it goes through the passes.
func TestShortcutsReadAsThePassesDo(t *testing.T) {
	flaws := []string{"", "\n", " ", "0 0\n", "1 1\n", "2\n", "*", "#", "B", ".", "?", "***\n", "```\n", "Output:\n", "// ", "\r", "int x;\n"}
	everything := func(in io.Reader, o Options) (all string) {
		for r := newJudgesReader(in, o); ; {
			p, err := r.Next()
			if err != nil {
				return fmt.Sprint(all, err, r.Notes())
			}
			all += fmt.Sprintln(p.Board, p.Bombs, p.Format.Name, noteOf(p))
		}
	}
	for seed := range uint64(5000) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := ""
		for range 2 + random.IntN(6) {
			text += Text(randomBoard(random, 1+random.IntN(4), 1+random.IntN(11)))
		}
		for range random.IntN(3) {
			at := random.IntN(len(text))
			if random.IntN(2) == 0 {
				at = strings.LastIndexByte(text[:at], '\n') + 1
			}
			text = text[:at] + flaws[random.IntN(len(flaws))] + text[at+random.IntN(2):]
		}
		if seed%3 == 0 {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		o := Options{MaxCells: 40}
		if seed%4 == 0 {
			o.Format = judges[random.IntN(len(judges))]
		}
		whole, slow := everything(strings.NewReader(text), o), everything(iotest.OneByteReader(strings.NewReader(text)), o)
		if whole != slow {
			t.Fatalf("%q\nwhole: %s\nbyte by byte: %s", text, whole, slow)
		}
	}
}

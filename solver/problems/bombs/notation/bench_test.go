package notation

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
)

func BenchmarkRead(b *testing.B) {
	random := rand.New(rand.NewPCG(7, 8))
	judge := func(boards, rows, cols int) func() string {
		return func() string { return strings.Repeat(Text(randomBoard(random, rows, cols)), boards) }
	}
	repeat := func(text string, n int) func() string { return func() string { return strings.Repeat(text, n) } }
	for _, c := range []struct {
		name    string
		text    func() string
		options Options
		refused bool
	}{
		{name: "one 5x5", text: judge(1, 5, 5)},
		{name: "1000 of 50x50", text: judge(1000, 50, 50)},
		{name: "5 of 2000x2000", text: judge(5, 2000, 2000)},
		{name: "4000000x1", text: judge(1, 4_000_000, 1)},
		{name: "1x25000000", text: judge(1, 1, 25_000_000)},
		{name: "2000x2000 spaced", text: repeat(strings.Repeat("* x # * ", 500)+"\n", 2000)},
		{name: "1000000x1 quoted", text: repeat("> *\n", 1_000_000)},
		{name: "100 MB line", text: repeat("*", 100e6), options: Options{MaxCells: 4e6}, refused: true},
		{name: "huge size", text: repeat("2000000000 2000000000\n*", 1), refused: true},
	} {
		b.Run(c.name, func(b *testing.B) {
			text := c.text()
			b.ReportAllocs()
			for b.Loop() {
				var err error
				for r := newJudgesReader(strings.NewReader(text), c.options); err == nil; {
					_, err = r.Next()
				}
				if errors.Is(err, io.EOF) == c.refused {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkLooksLikeBoard(b *testing.B) {
	for name, text := range map[string]string{"program": program, "board": Text(randomBoard(rand.New(rand.NewPCG(9, 10)), 300, 300))} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				LooksLikeBoard(text)
			}
		})
	}
}

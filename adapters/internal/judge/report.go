package judge

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// shownLines is how much of a program's output is shown.
const shownLines = 20

func size(b *solver.Board) string { return fmt.Sprintf("%d×%d", b.Rows(), b.Cols()) }

func writeSummary(w io.Writer, seed int64, results []result) {
	passed := count(results, accepted)
	if passed == generate.PackSize {
		fmt.Fprintf(w, "All %d tests passed (seed %d).\n", passed, seed)
		return
	}
	fmt.Fprintf(w, "%d of %d tests passed (seed %d).\n", passed, generate.PackSize, seed)
	for _, v := range []verdict{wrongAnswer, badOutput, flooded, crashed, timedOut} {
		var numbers []string
		for i, r := range results {
			if r.verdict == v {
				numbers = append(numbers, strconv.Itoa(i+1))
			}
		}
		if numbers != nil {
			fmt.Fprintf(w, "  %s: %s\n", v, strings.Join(numbers, " "))
		}
	}
	if left := generate.PackSize - len(results); left > 0 {
		fmt.Fprintf(w, "  not run, after %d time-outs: the last %d\n", maxTimeouts, left)
	}
}

func writeFailure(ctx context.Context, w io.Writer, number int, first, smallest result) error {
	b := smallest.Board
	best, err := solver.Solve(ctx, b)
	if err != nil {
		return err
	}
	if b == first.Board {
		fmt.Fprintf(w, "\nTest %d is the smallest failing board found (%s).\n\n", number, smallest.verdict)
	} else {
		fmt.Fprintf(w, "\nThe smallest failing board found (%s), cut down from test %d.\n\n", smallest.verdict, number)
	}
	if b.Rows() <= shownLines/2 { // A taller one would push the rest off the screen.
		writeIndented(w, notation.Text(b))
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "A best placement on this %s board:\n\n", size(b))
	writeIndented(w, render.Grid(b, best.Bombs()))
	fmt.Fprintf(w, "\nThe right answer is %d. Your program %s.\n", smallest.Want, smallest.what)
	if !smallest.got.OK {
		writeStream(w, "output", smallest.stdout)
	}
	writeStream(w, "error output", smallest.stderr)
	return nil
}

func writeAdvice(w io.Writer, results []result, found []generate.Diagnosis) {
	for _, d := range found {
		fmt.Fprintf(w, "\nDiagnosis: %s.\n%s\n", d.Name, d.Advice)
	}
	switch {
	case onlySlow(results):
		fmt.Fprintln(w, "\nLook for an endless loop, or a search that tries every placement. --timeout allows more time.")
	case len(found) == 0 && count(results, wrongAnswer) > 0:
		fmt.Fprintln(w, "\nNo classic mistake fits all of these answers. Trace your program on this board.")
	}
}

func writeStream(w io.Writer, name string, t tail) {
	text := strings.TrimRightFunc(strings.ReplaceAll(string(t.kept), "\r\n", "\n"), unicode.IsSpace)
	if text == "" {
		return
	}
	lines := strings.Split(harmless(text), "\n")
	if t.cut() || len(lines) > shownLines {
		fmt.Fprintf(w, "\nThe end of its %s:\n\n", name)
	} else {
		fmt.Fprintf(w, "\nIts %s:\n\n", name)
	}
	writeIndented(w, strings.Join(lines[max(0, len(lines)-shownLines):], "\n"))
}

// harmless spells out the characters that a terminal would obey or hide.
func harmless(text string) string {
	var out strings.Builder
	for _, c := range text {
		if c == '\n' || c == '\t' || unicode.IsGraphic(c) {
			out.WriteRune(c)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(c), "'"))
		}
	}
	return out.String()
}

func writeIndented(w io.Writer, text string) {
	for line := range strings.Lines(text) {
		fmt.Fprintf(w, "    %s\n", strings.TrimSuffix(line, "\n"))
	}
}

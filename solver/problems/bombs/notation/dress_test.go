package notation

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/bombgrid/bombgrid/solver/text/paste"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

func randomBoard(random *rand.Rand, rows, cols int) *board.Board {
	cells := make([]byte, rows*cols)
	for i := range cells {
		cells[i] = "***x#"[random.IntN(5)]
	}
	// Stars alone may be a banner, and stones alone a rule.
	at := random.IntN(len(cells))
	cells[(at+1)%len(cells)] = '#'
	cells[at] = '*'
	b, err := board.NewBoard(rows, cols, cells)
	if err != nil {
		panic(err)
	}
	return b
}

func widen(c rune) rune {
	if c > ' ' && c <= '~' && c != '`' {
		return c - '!' + '！'
	}
	return c
}

// dresser decorates rows in a random way.
type dresser struct{ *rand.Rand }

func (d dresser) pick(choices ...string) string { return choices[d.IntN(len(choices))] }
func (d dresser) sometimes() bool               { return d.IntN(4) == 0 }

// lines writes the rows, with or without a size line.
func (d dresser) lines(rows []string, height, width int) []string {
	between := d.pick("", "", "", " ", "\t", ",", ", ", ";", " | ")
	wrap := d.pick("%s", "%s", "%s", `"%s",`, "[%s]", "|%s|", "`%s`")
	var lines []string
	if d.IntN(2) == 0 {
		lines = append(lines, fmt.Sprintf(d.pick("%d %d", "%dx%d", "%d, %d", "%d\t%d", "%d × %d", "n=%d m=%d"), height, width))
	}
	for _, row := range rows {
		lines = append(lines, fmt.Sprintf(wrap, strings.Join(strings.Split(row, ""), between)))
	}
	if d.sometimes() {
		lines = strings.Split(strings.Join(lines, "\n\n"), "\n")
	}
	return lines
}

// file puts lines in a message or a file.
func (d dresser) file(lines []string) io.Reader {
	if d.sometimes() {
		lines = slices.Concat([]string{"/*"}, lines, []string{"*/"})
	}
	if d.sometimes() {
		lines = slices.Insert(lines, 0, d.pick("Sample Input", "### 输入 #1", "why is this wrong?", "**My board**"))
	}
	if d.sometimes() {
		lines = append(lines, d.pick("Sample Output", "thank you"), "4")
	}
	quote, comment, tail := d.pick("", "", "> ", ">> ", "    "), d.pick("", "", "// "), d.pick("", "", "  ", "\u200b", "\u00a0")
	number, first := d.pick("", "", "", "%d ", "%3d\t", "%d: ", "%d. "), 1+d.IntN(2)*d.IntN(120)
	for i, line := range lines {
		if line = comment + line + tail; number != "" {
			line = fmt.Sprintf(number, first+i) + line
		}
		lines[i] = quote + line
	}
	text := strings.Join(lines, "\n")
	switch d.IntN(8) {
	case 0:
		text = strings.Map(widen, text)
	case 1:
		text = strings.NewReplacer("*", `\*`, "#", `\#`).Replace(text)
	case 2:
		text = strings.ReplaceAll(text, "x", d.pick("X", "×"))
	}
	text = fmt.Sprintf(d.pick("%s", "%s\n", "```\n%s\n```", "look:\n```text\n%s\n```\nany idea?", "``` %s ```", "```\n%s"), text)
	text = strings.ReplaceAll(text, "\n", d.pick("\n", "\r\n"))
	file := []byte(d.pick("", byteOrderMark) + text)
	if d.sometimes() {
		file = utf16File(text, d.IntN(2) == 0)
	}
	if d.sometimes() {
		return iotest.OneByteReader(bytes.NewReader(file))
	}
	return bytes.NewReader(file)
}

// dressed reads rows in the decorations that a seed chooses, and also gives the text.
func dressed(seed uint64, rows []string, b *board.Board) ([]Puzzle, string, error) {
	d := dresser{rand.New(rand.NewPCG(seed, 1))}
	var file bytes.Buffer
	puzzles, err := readFrom(io.TeeReader(d.file(d.lines(rows, b.Rows(), b.Cols())), &file), Options{})
	text, _ := io.ReadAll(paste.Decode(&file))
	return puzzles, string(text), err
}

func TestAnyBoardReadsBackInAnyDress(t *testing.T) {
	failures := 0
	for seed := uint64(0); seed < 8000 && failures < 10; seed++ {
		random := rand.New(rand.NewPCG(seed, 0))
		b := randomBoard(random, 2+random.IntN(5), 2+random.IntN(5))
		if got, text, err := dressed(seed, strings.Split(b.String(), "\n"), b); err != nil || len(got) != 1 || !sameBoard(got[0].Board, b) {
			t.Errorf("seed %d: %q gives %q, %v", seed, text, sketch(got), err)
			failures++
		}
	}
}

func TestNoTypoGoesUnnoticedInAnyDress(t *testing.T) {
	failures := 0
	for seed := uint64(0); seed < 8000 && failures < 10; seed++ {
		random := rand.New(rand.NewPCG(seed, 0))
		b := randomBoard(random, 2+random.IntN(5), 3+random.IntN(4))
		rows := strings.Split(b.String(), "\n")
		row, col := random.IntN(b.Rows()), random.IntN(b.Cols())
		typo := []string{"", "**", "y", "?", "8", "-", "é"}[random.IntN(7)]
		rows[row] = rows[row][:col] + typo + rows[row][col+1:]
		if got, text, err := dressed(seed, rows, b); err == nil || len(got) > 0 {
			t.Errorf("seed %d: %q gives %q, %v", seed, text, sketch(got), err)
			failures++
		}
	}
}

// reply writes a solved board as the bot does: spaced, or with the column names stacked over unspaced rows.
func reply(b *board.Board, placed []board.Pos, spaced bool) string {
	margin, depth := len(strconv.Itoa(b.Rows())), len(grid.ColumnName(b.Cols()-1))
	cells := b.Cells()
	for _, p := range placed {
		cells[p.Row*b.Cols()+p.Col] = 'B'
	}
	var out strings.Builder
	line := func(label string, cell func(col int) string) {
		fmt.Fprintf(&out, "%*s ", margin, label)
		for col := range b.Cols() {
			if out.WriteString(cell(col)); spaced {
				out.WriteByte(' ')
			}
		}
		out.WriteByte('\n')
	}
	fmt.Fprintf(&out, "%d bombs on this %d×%d board\n", len(placed), b.Rows(), b.Cols())
	for level := range depth {
		line("", func(col int) string { return fmt.Sprintf("%*s", depth, grid.ColumnName(col))[level : level+1] })
	}
	for row := range b.Rows() {
		line(strconv.Itoa(row+1), func(col int) string { return string(cells[row*b.Cols()+col]) })
	}
	return out.String()
}

func TestTheBotsReplyReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, rows := range []int{1, 2, 3, 12, 101} {
		for _, cols := range []int{1, 2, 3, 5, 24, 26, 27, 28, 60, 703, 730} {
			b := randomBoard(random, rows, cols)
			placed := solve(t, b).Bombs()
			for _, text := range []string{reply(b, placed, true), reply(b, placed, false), strings.ToLower(reply(b, placed, false))} {
				got, err := read(text, Options{})
				if err != nil || len(got) != 1 || !sameBoard(got[0].Board, b) || !slices.Equal(got[0].Bombs, placed) || noteOf(got[0]) != "" {
					t.Fatalf("%.200q gives %.200s, %v", text, fmt.Sprint(got), err)
				}
			}
		}
	}
}

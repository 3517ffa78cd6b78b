package notation

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var seeds = flag.Uint64("seeds", 3000, "how many random pastes the rule is tried on")

// readAll gives the boards, and all that was reported.
func readAll(t *testing.T, text string) (boards, reported string) {
	t.Helper()
	var puzzles []Puzzle
	for r := newJudgesReader(strings.NewReader(text), Options{}); ; {
		p, err := r.Next()
		if errors.Is(err, io.EOF) {
			for _, note := range r.Notes() {
				reported += note.Error()
			}
			return sketch(puzzles), reported
		} else if err != nil {
			if m, ok := errors.AsType[message.Message](err); !ok || m.Error() != err.Error() {
				t.Errorf("%q does not unwrap to its message", err)
			}
			return sketch(puzzles), reported + "error: " + err.Error()
		}
		puzzles, reported = append(puzzles, p), reported+noteOf(p)
	}
}

// surround wraps a board's lines in one container.
func (d dresser) surround(lines []string) string {
	text := strings.Join(lines, "\n")
	switch d.IntN(10) {
	case 0:
		return "/**\n * Sample input:\n *\n * " + strings.Join(lines, d.pick("\n * ", "\n * <p>\n * ")) + "\n */"
	case 1:
		return fmt.Sprintf(d.pick("<tt>%s</tt>", `<pre class="in">%s</pre>`, "<!--\n%s\n-->"), text)
	case 2:
		return `{"id":1,"input":` + strconv.Quote(text) + `,"output":"3"},`
	case 3:
		return "```\n" + text + "\n```"
	case 4:
		sign := d.pick("> ", "// ", "    ")
		return sign + strings.Join(lines, "\n"+sign)
	case 5:
		return "Input\n" + text + "\n" + d.pick("Output", "expected:", "**Sample output:**") + "\n" + strconv.Itoa(1+d.IntN(5))
	case 6:
		lines[d.IntN(len(lines))] += d.pick(" // X blocks a rook", "  <- x is soft", " // see # here")
		return strings.Join(lines, "\n")
	}
	return text
}

// TestTheRule mixes boards with what only looks like them. Each must be read, and nothing else;
// a stray row must be read or reported with its line.
func TestTheRule(t *testing.T) {
	for seed, failures := uint64(0), 0; seed < *seeds && failures < 5; seed++ {
		d := dresser{rand.New(rand.NewPCG(seed, 2))}
		var text string
		var want []string
		for range 1 + d.IntN(3) {
			text += "Next, please\n\n" + d.pick("", "* * *", "***", "---", "**Sample input:**", "## Test 2", "**样例输入**", "\xd1\xf9\xc0\xfd",
				"Free is ```*```, soft is ```x``` and hard is ```#```.", "[FAILURE] WA", "************",
				"I think *x* is wrong", "It costs x*x", "**x** soft\n**#** hard", "soft: **x**\nhard: **#**", "**Bob**", "rm *.o", "rated *** by me") + "\n\nHere it is\n"
			b := randomBoard(d.Rand, 2+d.IntN(4), 2+d.IntN(4))
			lines := strings.Split(b.String(), "\n")
			want = append(want, strings.Join(lines, "/"))
			if between := d.pick("", "", " "); between != "" {
				for i, row := range lines {
					lines[i] = strings.Join(strings.Split(row, ""), between)
				}
			}
			if d.IntN(3) > 0 {
				lines = append([]string{fmt.Sprintf(d.pick("%d %d", "%d_%d", "%dx%d"), b.Rows(), b.Cols())}, lines...)
			}
			text += d.surround(lines) + "\n\n"
		}
		stray, line := d.pick("", "", "##", "x#", "xx", "#", "***", "*x"), strings.Count(text, "\n")+3
		text += "And that\n\n" + stray + "\n\nis all of it\n"
		got, reported := readAll(t, text)
		all := strings.Join(want, " ")
		told := stray == "" || strings.Contains(reported, fmt.Sprintf("Line %d ", line))
		if strings.Contains(reported, "error: ") || got != all+" "+stray && (got != all || !told) {
			t.Errorf("seed %d: %q gives %q, %s", seed, text, got, reported)
			failures++
		}
	}
}

func TestWhatIsNoBoardIsReportedOnce(t *testing.T) {
	for text, want := range map[string]string{
		"I think *x* is wrong":        "Line 1 ",
		"x*x is wrong":                "Line 1 ",
		"see ## here":                 "Line 1 ",
		"**x** soft\n**#** hard":      "Lines 1 to 2 ",
		"try [[0,2,0],[0,0,1]] too":   "Line 1 ",
		"*x\n#*\n**x** is soft":       "Line 3 ",
		"*x*\n**#\n**Input**\n*x\n**": "Line 3 ",
	} {
		r, notes := newJudgesReader(strings.NewReader(text), Options{}), ""
		for p, err := r.Next(); err == nil; p, err = r.Next() {
			if notes += noteOf(p); p.Board.Rows() == 1 || p.Board.Cols() == 5 {
				t.Errorf("%q gives the board %q", text, p.Board)
			}
		}
		if notes += fmt.Sprint(r.Notes()); strings.Count(notes, want) != 1 {
			t.Errorf("%q reports %q, want %q once", text, notes, want)
		}
	}
}

func TestDigitsAreReportedOnlyAfterABoardOfDigits(t *testing.T) {
	for text, want := range map[string]int{
		`{"tests":[{"input":"2 2\n*x\n#*","output":"2"}],"timeLimit":1000}`: 0,
		"2 2\n*x\n#*\n\nIt took\n1000\n":                                    0,
		"2 2\n0 1\n2 0\n\nand\n0 0 1\n":                                     1,
	} {
		var o Options
		if !strings.Contains(text, "*") {
			o.Format = named(t, "nrook")
		}
		r, boards := newJudgesReader(strings.NewReader(text), o), 0
		for _, err := r.Next(); err == nil; _, err = r.Next() {
			boards++
		}
		if boards != 1 || len(r.Notes()) != want {
			t.Errorf("%q gives %d boards and the notes %v, want 1 and %d", text, boards, r.Notes(), want)
		}
	}
}

func zipOf(t *testing.T, namesAndTexts ...string) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(namesAndTexts); i += 2 {
		f, err := w.Create(namesAndTexts[i])
		if err == nil {
			_, err = io.WriteString(f, namesAndTexts[i+1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestOrdinaryFilesAndAmbiguousLayouts(t *testing.T) {
	var many []string
	for i := range paste.MaxEntries + 1 {
		many = append(many, strconv.Itoa(i)+"/", "")
	}
	for _, c := range []struct{ name, text, want, says string }{
		{"a bold heading", "**Sample input:**\n", "", "no board found"},
		{"a rule", "Notes\n\n* * *\n\n1 2\n*#", "*#", "Line 3 was not"},
		{"side by side", "* x *    * * #\n# * *    x * *", "", "side by side"},
		{"unspaced, side by side", "*x*  **#\n#**  x**", "", "side by side"},
		{"an arrow", "* * #      B * #\nx * *  ->  x B *", "", "side by side"},
		{"one uneven gap", "* x  *\n# * *", "*x*/#**", ""},
		{"a remark that starts with a symbol", "2\n.X (X blocks it)\n..", "*#/**", "Read with"},
		{"an output over a bare board", "1 2\n**\nOutput\n3\n\n*x#\n#**", "** *x#/#**", ""},
		{"digits under a title", "Sample Input\n2 3 0 0 2 1 0 0", "", "N-Rook"},
		{"joined files", "2 3\n**#\n*#*1 2\n**", "", "add a line break"},
		{"emoji with bombs", "💣 ⬜️ 🧱\n⬜️ 💣 ⬜️", "", "emoji"},
		{"emoji", "⬜⬛⬜\n⬜🟫⬜\n", "", "emoji"},
		{"a side of 2 in a starred comment", "/**\n * 2\n * ..\n * X.\n * 1\n * .\n * 0\n */", "**/#* *", "Read with"},
		{"two columns", "Input    Output\n2 2      2\n*#       1 1\n#*", "*#/#*", ""},
		{"an HTML table", "<table>\n<tr>\n<td>*</td>\n<td>x</td>\n</tr>\n<tr><td>#</td><td>*</td></tr>\n</table>", "*x/#*", ""},
		{"matrices under their sides", "2\n2\n0 0\n0 1\n3\n0 0 1\n0 1 0\n1 0 0\n", "", "a matrix"},
		{"a .prob file in a block", "```json\n{\n  \"tests\": [{\"id\": 1, \"input\": \"1 2\\n\\u002a#\"}, {\"input\": \"\"}]}\n```", "*#", ""},
		{"a .prob file cut short", `{"tests":[{"id":1,"input":"1 2\n*#`, "", "not whole JSON"},
		{"a .prob file in a zip", zipOf(t, "a.prob", `{"tests":[{"input":"1 2\n*"}]}`), "", "`a.prob/test 1`: board 1"},
		{"a zip", zipOf(t, "10.in", "1 1\n#", "2.in", "1 2\n*#", "2.out", "1\n*x", "README", "hello", "__MACOSX/._2.in", "\x00"), "*# #", ""},
		{"a bad file in a zip", zipOf(t, "1.in", "1 1\n#", "2.in", "1 2\n*"), "#", "`2.in`: board 1, row 1"},
		{"an empty input in a zip", zipOf(t, "1.in", "hello"), "", "`1.in`: no board found"},
		{"a damaged file in a zip", zipOf(t, "1.in", "1 1\n*")[:34] + "\xff" + zipOf(t, "1.in", "1 1\n*")[35:], "", "`1.in`: the zip file is damaged"},
		{"a zip cut short", zipOf(t, "1.in", "*")[:40], "", "damaged"},
		{"a zip of too many", zipOf(t, many...), "", "5,000 entries"},
	} {
		if got, reported := readAll(t, c.text); got != c.want || !strings.Contains(reported, c.says) || c.says == "" && reported != "" {
			t.Errorf("%s gives %q, %q; want %q, %q", c.name, got, reported, c.want, c.says)
		}
	}
	got, err := read(zipOf(t, "1.in", "*", "2.in", strings.Repeat("\n", shortLine)), Options{MaxCells: 1})
	if bad, ok := errors.AsType[*Error](err); !ok || !bad.TooLarge || len(got) > 0 {
		t.Errorf("a zip that unpacks past the limit gives %q, %v", sketch(got), err)
	}
}

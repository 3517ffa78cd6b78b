package judge

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// shownLines is how much of a program's output is shown.
const shownLines = 20

// wording holds the ids of the sentences that speak of a board or of an input.
type wording struct{ shrunk, noCause, saved string }

func (r result) wording() wording {
	if _, onBoard := r.Case.(generate.Test); onBoard {
		return wording{"report.shrunk", "report.no_cause", "report.saved"}
	}
	return wording{"report.shrunk_input", "report.no_cause_input", "report.saved_input"}
}

// report writes to a person in their language.
type report struct {
	io.Writer
	locale string
}

// Say gives a message with its code between backticks.
func (w report) Say(id string, args ...any) (text string) {
	for _, span := range bot.Say(w.locale, id, args...) {
		if span.Style == chat.Code {
			span.Text = "`" + span.Text + "`"
		}
		text += span.Text
	}
	return text
}

func (w report) tell(m message.Message) string { return harmless(w.Say(m.ID, m.Args...)) }

// Line writes a message on a line of its own.
func (w report) Line(id string, args ...any) { fmt.Fprintln(w, w.Say(id, args...)) }

func (w report) paragraph(text string) { fmt.Fprintf(w, "\n%s\n", text) }

func (w report) block(text string) {
	fmt.Fprintln(w)
	for line := range strings.Lines(text) {
		fmt.Fprintf(w, "    %s\n", strings.TrimSuffix(line, "\n"))
	}
}

func (w report) summary(source string, tests int, results []result) {
	numbers := map[generate.Verdict][]string{}
	var order []generate.Verdict
	for i, r := range results {
		if r.Verdict != generate.Right && numbers[r.Verdict] == nil {
			order = append(order, r.Verdict)
		}
		numbers[r.Verdict] = append(numbers[r.Verdict], strconv.Itoa(i+1))
	}
	if order == nil {
		w.Line("report.all_passed", tests, source)
		return
	}
	w.Line("report.passed", len(numbers[generate.Right]), tests, source)
	for _, v := range order {
		w.Line("report.failed", w.Say(string(v)), strings.Join(numbers[v], " "))
	}
	if left := tests - len(results); left > 0 {
		w.Line("report.not_run", generate.MaxTimeouts, left)
	}
}

func (w report) failure(ctx context.Context, number int, first, smallest result) error {
	if verdict := w.Say(string(smallest.Verdict)); smallest.Case == first.Case {
		w.paragraph(w.Say("report.first", number, verdict))
	} else {
		w.paragraph(w.Say(smallest.wording().shrunk, verdict, number))
	}
	deed := w.tell(smallest.Deed)
	test, onBoard := smallest.Case.(generate.Test)
	if onBoard {
		if err := w.board(ctx, test.Board); err != nil {
			return err
		}
		w.paragraph(w.Say("report.answer", test.Want, deed))
	} else {
		if input := smallest.Input(); fits(input) {
			w.block(harmless(input))
		}
		if answer := smallest.Answer(); fits(answer) {
			w.stream(w.Say("report.right_output"), answer)
		}
		w.paragraph(w.Say("report.deed", deed))
	}
	if smallest.Verdict != generate.Wrong || !onBoard {
		w.stream(w.Say("report.output"), smallest.Output)
	}
	w.stream(w.Say("report.errors"), smallest.stderr)
	return nil
}

// fits tells whether a text can be shown whole.
func fits(text string) bool {
	return len(text) <= keptOutput && strings.Count(text, "\n") <= shownLines
}

func (w report) board(ctx context.Context, b *board.Board) error {
	best, err := board.Solve(ctx, b)
	if err != nil {
		return err
	}
	if b.Rows() <= shownLines/2 { // A taller one would push the rest off the screen.
		w.block(notation.Text(b))
	}
	w.paragraph(w.Say("report.best", fmt.Sprintf("%d×%d", b.Rows(), b.Cols())))
	w.block(bombs.Marks{Board: b, Bombs: best.Bombs()}.Scene().Text.Plain(nil))
	return nil
}

func (w report) causes(results []result, example result) {
	judged := make([]generate.Result, len(results))
	for i, r := range results {
		judged[i] = r.Result
	}
	found := generate.Causes(judged, example.Result)
	for _, d := range found {
		w.paragraph(w.Say("report.diagnosis", w.Say(d.ID+"_name"), w.Say(d.ID+"_advice")))
	}
	if len(found) == 0 && len(results) >= generate.PackSize && slices.ContainsFunc(results, is(generate.Wrong)) {
		w.paragraph(w.Say(results[0].wording().noCause))
	}
}

// stream shows the end of what a program printed, where an answer or an error stands.
func (w report) stream(title, printed string) {
	text := strings.TrimRightFunc(strings.ReplaceAll(printed[max(0, len(printed)-keptOutput):], "\r\n", "\n"), unicode.IsSpace)
	if text == "" {
		return
	}
	lines := strings.Split(harmless(text), "\n")
	if len(printed) > keptOutput || len(lines) > shownLines {
		lines = append([]string{"…"}, lines[max(0, len(lines)-shownLines):]...)
	}
	w.paragraph(title)
	w.block(strings.Join(lines, "\n"))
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

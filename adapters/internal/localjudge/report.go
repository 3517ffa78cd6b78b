package localjudge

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
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const (
	shownLines = 20 // of an input or an output
	drawnLines = 60 // of a solved input
)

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
	var summary judge.Summary
	for i, r := range results {
		summary.Add(i+1, r.Verdict)
	}
	if summary.Failed == nil {
		w.Line("report.all_passed", tests, source)
		return
	}
	w.Line("report.passed", summary.Passed, tests, source)
	for _, f := range summary.Failed {
		w.Line("report.failed", f.Verdict.Name(), strings.Trim(fmt.Sprint(f.Numbers), "[]"))
	}
	if left := tests - len(results); left > 0 {
		w.Line("report.not_run", judge.MaxTimeouts, left)
	}
}

func (w report) failure(ctx context.Context, smallest result) error {
	if fits(smallest.Input) {
		w.block(harmless(smallest.Input))
	}
	if in, small := smallest.Small(); small {
		if err := w.solved(ctx, in, smallest.Size()); err != nil {
			return err
		}
	}
	if smallest.AnswerIsOneWord() {
		w.paragraph(w.Say("report.answer", smallest.Want[0], w.tell(smallest.Explanation)))
	} else {
		if fits(smallest.Answer) {
			w.stream(w.Say("report.right_output"), smallest.Answer)
		}
		w.paragraph(w.Say("report.explanation", w.tell(smallest.Explanation)))
	}
	if smallest.Verdict != judge.Wrong || !smallest.AnswerIsOneWord() { // or else it was just quoted whole
		w.stream(w.Say("report.output"), smallest.Output)
	}
	w.stream(w.Say("report.errors"), smallest.stderr)
	return nil
}

// fits tells whether a text can be shown whole.
func fits(text string) bool {
	return len(text) <= keptOutput && strings.Count(text, "\n") <= shownLines
}

// solved draws a best answer.
func (w report) solved(ctx context.Context, in problem.Instance, size string) error {
	solution, err := in.Solve(ctx)
	if err != nil {
		return err
	}
	scene, err := play.SceneOf(ctx, in, solution)
	if err != nil {
		return err
	}
	if text := scene.Text.Plain(w.tell); text != "" && strings.Count(text, "\n") <= drawnLines {
		w.paragraph(w.Say("report.best", size))
		w.block(harmless(text))
		if !scene.Key.IsZero() {
			w.paragraph(w.tell(scene.Key))
		}
	}
	return nil
}

func (w report) diagnosis(suite *judge.Suite, results []result, example result) {
	judged := make([]judge.Result, len(results))
	for i, r := range results {
		judged[i] = r.Result
	}
	found := suite.Diagnose(judged, example.Result)
	for _, d := range found {
		w.paragraph(w.Say("report.diagnosis", d.Title(), d.Advice()))
	}
	if len(found) == 0 && suite.CanDiagnose(len(results)) && slices.ContainsFunc(results, is(judge.Wrong)) {
		w.paragraph(w.Say("report.no_cause"))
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

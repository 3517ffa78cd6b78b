package bombs

import (
	"regexp"
	"testing"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

func TestACoverProblemSpeaksOfItsOwnThings(t *testing.T) {
	alien := regexp.MustCompile(`(?i)bomb|stone|segment|blast`)
	for _, f := range formats {
		story, rows := StoryOf(f.Name), []string{"**#", "*##", "*#*"}
		if story.Lines {
			rows = []string{"**x", "*xx", "*x*", "*xx"}
		} else if !story.Cover {
			continue
		}
		puzzle := play.Bare(&Instance{sure(board.FromRows(rows...)), story})
		figures := []problem.Figure{sure(puzzle.Solve(t.Context())).Figure}
		for _, attempt := range []string{"a1h", "a1h a2h a3h a1v c3v", "a1", "a1 a2", "c1 b2"} {
			figures = append(figures, sure(sure(puzzle.With(t.Context(), attempt)).Check(t.Context())).Figure)
		}
		for _, page := range sure(puzzle.Pages(t.Context())) {
			figures = append(figures, problem.Figure{Text: page.Title})
			for step := range len(rows) {
				figures = append(figures, sure(puzzle.Explain(t.Context(), page.Name, step+1)).Figure)
			}
		}
		for _, figure := range figures {
			text := message.Lines(figure.Text, figure.Alt, figure.Scene.Legend).Error() + figure.Scene.Text.Plain(message.Message.Error)
			if alien.MatchString(text) {
				t.Errorf("%s says %q in:\n%s", f.Name, alien.FindString(text), text)
			}
		}
	}
}

package records

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/csvfiles"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/text/cell"
)

var progressColumns = []string{"record", "person", "name", "lesson", "step", "tries", "finished", "seen", "format", "session", "round", "solved", "passed"}

// exportProgress has a file of its own, so that the results stay one row for each
// person in each closed round. With nothing to tell, it gives no file.
func (r *Records) exportProgress(ctx context.Context, w chat.Workspace) ([]chat.Attachment, error) {
	reached, reachedErr := r.Store.LessonsReached(ctx, w)
	wrongTries, wrongTriesErr := r.Store.AllWrongTries(ctx, w)
	badges, badgesErr := r.Store.Badges(ctx, w, "")
	efforts, effortsErr := r.Store.OpenEfforts(ctx, w)
	if err := errors.Join(reachedErr, wrongTriesErr, badgesErr, effortsErr); err != nil || len(reached)+len(wrongTries)+len(badges)+len(efforts) == 0 {
		return nil, err
	}
	table, err := csvfiles.NewWriter("bombgrid-progress", progressColumns, csvfiles.Limits{File: uploadLimits.File, Total: uploadLimits.File}, r.Now())
	write := func(record string, s store.Student, cells map[string]string) {
		row := []string{record, cell.AsText(s.Person), cell.AsText(s.Name)}
		for _, column := range progressColumns[len(row):] {
			row = append(row, cells[column])
		}
		if err == nil {
			err = table.Write(row)
		}
	}
	n := strconv.Itoa
	for _, l := range reached {
		write("lesson", l.Student, map[string]string{"lesson": n(l.Lesson), "step": n(l.Step), "finished": moment(l.Finished), "seen": moment(l.Seen), "passed": moment(l.Passed)})
	}
	for _, s := range wrongTries {
		write("slip", s.Student, map[string]string{"lesson": n(s.Lesson), "step": n(s.Step), "tries": n(s.Tries)})
	}
	for _, m := range badges {
		write("mark", m.Student, map[string]string{"format": m.Format, "finished": moment(m.Earned)})
	}
	for _, e := range efforts {
		write("open_task", e.Student, map[string]string{"session": e.Session, "round": n(e.Task), "tries": n(e.Tries), "solved": strconv.FormatBool(e.Solved)})
	}
	if err != nil {
		return nil, err
	}
	return table.Close()
}

func moment(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339)
}

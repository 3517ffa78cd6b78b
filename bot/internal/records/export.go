package records

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/csvfiles"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/text/cell"
)

// uploadLimits are Discord's, the tighter of the two platforms: 10 MiB a file, and
// 25 MiB a request with its text.
var uploadLimits = csvfiles.Limits{File: 10 << 20, Total: 24 << 20}

var exportColumns = []string{"term", "closed", "channel", "session", "daily", "round", "kind", "level", "person", "name", "solved", "points", "hints", "seconds", "ranked", "homework", "tries", "soft",
	"class", "title", "problem", "late"}

// export with a term asks only for that term's gradebook.
type export struct {
	class string
	term  command.Number
}

func (a *export) Syntax() command.Syntax {
	return command.Named("export", class.Option(&a.class), command.Integer("term", &a.term).Hidden())
}

func (r *Records) prepareExport(_ context.Context, c *command.Call, a *export) (command.Work, error) {
	return command.Work{Large: true, Do: func(ctx context.Context) (chat.Reply, error) {
		return r.Classes.With(ctx, c, a.class, func(id string) command.Args { return &export{class: id} }, func(in store.Class) (chat.Reply, error) {
			in = in.InTerm(int(a.term.N))
			book, err := r.readGradebook(ctx, in)
			if err != nil {
				return chat.Reply{}, err
			}
			grades, err := book.files()
			if err != nil {
				return chat.Reply{}, err
			}
			var text message.Message
			files := grades
			if !a.term.Given {
				if text, files, err = r.exportRecords(ctx, in.Workspace, grades); err != nil {
					return chat.Reply{}, err
				}
			}
			var earlier []chat.Button
			if n := len(in.Terms); n > 0 {
				earlier = append(earlier, c.Button(message.New("export.earlier", n), &export{in.ID, command.Given(n)}))
			}
			about := message.New("export.grades", grades[0].Name, len(in.Terms)+1, len(book.roster), len(book.homeworks))
			if n := book.hiddenLessons(); n > 0 && !a.term.Given {
				about = about.And("export.not_told", n)
			}
			reply := c.Offer(message.Lines(text, class.Heading(c, in, about)), earlier...)
			reply.Files = files
			return reply, nil
		})
	}}, nil
}

// exportRecords gives the files about the whole workspace, and then the gradebook, for which they leave room.
func (r *Records) exportRecords(ctx context.Context, w chat.Workspace, grades []chat.Attachment) (text message.Message, _ []chat.Attachment, _ error) {
	classes, classesErr := r.Store.Classes(ctx, w)
	progress, err := r.exportProgress(ctx, w)
	if err := errors.Join(classesErr, err); err != nil {
		return text, nil, err
	}
	classOf := map[string]store.Class{}
	for _, in := range classes {
		for _, channel := range slices.Concat(in.Channels, in.Threads) {
			classOf[channel] = in
		}
	}
	limits := uploadLimits
	for _, file := range slices.Concat(progress, grades) {
		limits.Total -= len(file.Data)
	}
	table, err := csvfiles.NewWriter("bombgrid-results", exportColumns, limits, r.Now())
	if err != nil {
		return text, nil, err
	}
	rows := 0
	err = r.Store.EachScore(ctx, w, func(s store.Score) error {
		rows++
		return table.Write(exportRow(s, classOf[s.Channel]))
	})
	var files []chat.Attachment
	if err == nil {
		files, err = table.Close()
	}
	if errors.Is(err, csvfiles.ErrTooLarge) {
		return text, nil, message.New("export.too_large", rows, uploadLimits.Total>>20)
	} else if err != nil {
		return text, nil, err
	}
	text = message.New("export.done", rows)
	if len(files) > 1 {
		text = text.Line("export.split", len(files))
	}
	if len(progress) > 0 {
		text = text.Line("export.progress", progress[0].Name)
	}
	return text, slices.Concat(files, progress, grades), nil
}

func exportRow(s store.Score, in store.Class) []string {
	// A round that closed just as a term began is of the one before.
	term := in.TermAt(s.Closed.Add(-time.Nanosecond))
	if s.Homework {
		term = in.TermAt(s.Created)
	}
	return []string{strconv.Itoa(term), s.Closed.Format(time.RFC3339), cell.AsText(s.Channel), s.Session,
		strconv.FormatBool(s.Daily), strconv.Itoa(s.Round), s.Kind, levelColumn(s.Level), cell.AsText(s.Person), cell.AsText(s.Name),
		strconv.FormatBool(s.Solved), strconv.Itoa(s.Points), strconv.Itoa(s.Hints), strconv.FormatFloat(s.Took.Seconds(), 'f', 1, 64),
		strconv.FormatBool(!s.Unranked), strconv.FormatBool(s.Homework), strconv.Itoa(s.Tries), strconv.FormatBool(s.Soft),
		cell.AsText(cmp.Or(in.Name, in.ID, s.Channel)), cell.AsText(s.Title), problemColumn(s), strconv.FormatBool(s.Late)}
}

func problemColumn(s store.Score) string {
	if s.Kind == session.ProgramKind {
		if f, ok := problems.FindFormat(s.Task); ok {
			return problems.ProblemOf(f).Name
		}
	}
	return string(problems.Of(s.Task))
}

// levelColumn is for programs, so it never changes with the language.
func levelColumn(level problem.Level) string {
	if level == 0 {
		return "own boards"
	}
	return level.String()
}

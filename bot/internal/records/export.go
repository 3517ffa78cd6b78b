package records

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/csvfiles"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// uploadLimits are Discord's, the tighter of the two platforms: 10 MiB a file, and
// 25 MiB a request with its text.
var uploadLimits = csvfiles.Limits{File: 10 << 20, Total: 24 << 20}

var exportColumns = []string{"term", "closed", "channel", "session", "daily", "round", "kind", "level", "person", "name", "solved", "points", "hints", "seconds", "ranked", "homework", "tries", "soft"}

type export struct{}

func (*export) Syntax() command.Syntax { return command.Named("export") }

func (r *Records) prepareExport(_ context.Context, c *command.Call, _ *export) (command.Work, error) {
	return command.Work{Large: true, Do: func(ctx context.Context) (chat.Reply, error) { return r.export(ctx, c) }}, nil
}

func (r *Records) export(ctx context.Context, c *command.Call) (chat.Reply, error) {
	terms, err := r.Store.Terms(ctx, c.Workspace())
	if err != nil {
		return chat.Reply{}, err
	}
	progress, err := r.exportProgress(ctx, c.Workspace())
	if err != nil {
		return chat.Reply{}, err
	}
	limits := uploadLimits
	for _, file := range progress {
		limits.Total -= len(file.Data)
	}
	table, err := csvfiles.NewWriter("bombgrid-results", exportColumns, limits, r.Now())
	if err != nil {
		return chat.Reply{}, err
	}
	rows := 0
	err = r.Store.EachScore(ctx, c.Workspace(), func(s store.Score) error {
		rows++
		return table.Write(exportRow(s, terms))
	})
	var files []chat.Attachment
	if err == nil {
		files, err = table.Close()
	}
	if errors.Is(err, csvfiles.ErrTooLarge) {
		return chat.Reply{}, message.New("export.too_large", rows, uploadLimits.Total>>20)
	} else if err != nil {
		return chat.Reply{}, err
	}
	text := message.New("export.done", rows)
	if len(files) > 1 {
		text = text.Line("export.split", len(files))
	}
	if len(progress) > 0 {
		text = text.Line("export.progress", progress[0].Name)
	}
	reply := c.Tell(text)
	reply.Files = slices.Concat(files, progress)
	return reply, nil
}

func exportRow(s store.Score, terms []time.Time) []string {
	earlier, _ := slices.BinarySearchFunc(terms, s.Closed, time.Time.Compare)
	return []string{strconv.Itoa(earlier + 1), s.Closed.Format(time.RFC3339), asText(s.Channel), s.Session,
		strconv.FormatBool(s.Daily), strconv.Itoa(s.Round), s.Kind, levelColumn(s.Level), asText(s.Person), asText(s.Name),
		strconv.FormatBool(s.Solved), strconv.Itoa(s.Points), strconv.Itoa(s.Hints), strconv.FormatFloat(s.Took.Seconds(), 'f', 1, 64),
		strconv.FormatBool(!s.Unranked), strconv.FormatBool(s.Homework), strconv.Itoa(s.Tries), strconv.FormatBool(s.Soft)}
}

// levelColumn is for programs, so it never changes with the language.
func levelColumn(level problem.Level) string {
	if level == 0 {
		return "own boards"
	}
	return level.String()
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

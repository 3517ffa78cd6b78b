package bot

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/csvfiles"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// uploadLimits are Discord's, the tighter of the two platforms: 10 MiB a file, and
// 25 MiB a request with its text.
var uploadLimits = csvfiles.Limits{File: 10 << 20, Total: 24 << 20}

var exportColumns = []string{"term", "closed", "channel", "session", "daily", "round", "kind", "level", "person", "name", "solved", "points", "hints", "seconds", "ranked"}

func prepareExport(c *call) (work, error) {
	c.plan.Large = true
	return c.export, nil
}

func (c *call) export(ctx context.Context) (Reply, error) {
	terms, err := c.store.Terms(ctx, c.Place.workspace())
	if err != nil {
		return Reply{}, err
	}
	table, err := csvfiles.NewWriter("bombgrid-results", exportColumns, uploadLimits, c.now())
	if err != nil {
		return Reply{}, err
	}
	rows := 0
	err = c.store.EachScore(ctx, c.Place.workspace(), func(s store.Score) error {
		rows++
		return table.Write(exportRow(s, terms))
	})
	var files []csvfiles.File
	if err == nil {
		files, err = table.Close()
	}
	if errors.Is(err, csvfiles.ErrTooLarge) {
		return Reply{}, mistakef("There are too many results to send: even zipped, the first %v pass the %v MiB that one message can carry. "+
			"They are all still stored, and whoever runs this bot can read them from its database.", rows, uploadLimits.Total>>20)
	} else if err != nil {
		return Reply{}, err
	}
	text := say("%v from all terms, one for each person in each closed round.", count(rows, "result"))
	if len(files) > 1 {
		text = text.line("They are split over %v files, the oldest first. Each has the header row.", len(files))
	}
	reply := Reply{Parts: []Part{{Text: text}}}
	for _, file := range files {
		reply.Files = append(reply.Files, Attachment(file))
	}
	return reply, nil
}

func exportRow(s store.Score, terms []time.Time) []string {
	earlier, _ := slices.BinarySearchFunc(terms, s.Closed, time.Time.Compare)
	return []string{strconv.Itoa(earlier + 1), s.Closed.Format(time.RFC3339), asText(s.Channel), s.Session,
		strconv.FormatBool(s.Daily), strconv.Itoa(s.Round), string(s.Kind), levelName(s.Level), asText(s.Person), asText(s.Name),
		strconv.FormatBool(s.Solved), strconv.Itoa(s.Points), strconv.Itoa(s.Hints), strconv.FormatFloat(s.Took.Seconds(), 'f', 1, 64),
		strconv.FormatBool(!s.Unranked)}
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

package bot

import (
	"bytes"
	"context"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
)

func prepareExport(c *call) (work, error) {
	c.plan.Large = true
	return c.export, nil
}

func (c *call) export(ctx context.Context) (Reply, error) {
	results, err := c.store.Results(ctx, c.Place.workspace())
	if err != nil {
		return Reply{}, err
	}
	terms, err := c.store.Terms(ctx, c.Place.workspace())
	if err != nil {
		return Reply{}, err
	}
	rows := [][]string{{"term", "closed", "channel", "session", "daily", "round", "kind", "level", "person", "name", "solved", "points", "hints", "seconds"}}
	for _, r := range results {
		earlier, _ := slices.BinarySearchFunc(terms, r.Closed, time.Time.Compare)
		rows = append(rows, []string{strconv.Itoa(earlier + 1), r.Closed.Format(time.RFC3339), asText(r.Channel), r.Session,
			strconv.FormatBool(r.Daily), strconv.Itoa(r.Round), string(r.Kind), levelName(r.Level), asText(r.Person), asText(r.Name),
			strconv.FormatBool(r.Grade == practice.Right), strconv.Itoa(r.Points()), strconv.Itoa(r.Hints),
			strconv.FormatFloat(r.Took.Seconds(), 'f', 1, 64)})
	}
	// Without the byte order mark, Excel misreads names outside ASCII.
	file := bytes.NewBufferString("\ufeff")
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return Reply{}, err
	}
	reply := textReply("%v from all terms, one for each person in each closed round.", count(len(results), "result"))
	reply.Files = []Attachment{{"bombgrid-results.csv", file.Bytes()}}
	return reply, nil
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

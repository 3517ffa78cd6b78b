package table

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/names"
)

// Read reads a file's bytes, or a message with its code blocks. An error is a *Question, a message.Message or the context's.
func Read(ctx context.Context, data []byte, _ Options) (*Table, error) {
	t, lines := &Table{}, names.NewLines(strings.ReplaceAll(string(data), "```", "\n"), 1)
	number := func(all *[]string, name string) int32 {
		if !slices.Contains(*all, name) {
			*all = append(*all, name)
		}
		return int32(slices.Index(*all, name))
	}
	for line := lines.Next(); line.Text != ""; line = lines.Next() {
		name, choices, _ := names.Split(line.Text)
		if name == "" {
			return nil, message.New("table.none")
		}
		person := number(&t.People, name)
		for _, choice := range choices {
			t.Pairs = append(t.Pairs, Pair{Person: person, Option: number(&t.Options, choice)})
		}
	}
	t.Seats, t.Reading = slices.Repeat([]int{1}, len(t.Options)), message.New("table.lists", len(t.People), len(t.Options))
	return t, ctx.Err()
}

package match

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/table"
)

// keptFor is how long a table's buttons work.
const keptFor = time.Hour

// A key's first letter tells which queue the work belongs in.
const largeKey, smallKey = 'L', 's'

// job is a table and how to read it. Its exported fields are stored.
type job struct {
	Data    []byte
	Options table.Options // as they were typed
	Seed    int64
	Unread  string // the start of any words that came with the table
	ticket
}

func (m *Match) newJob(data []byte) *job { return &job{Data: data, Seed: m.Seed() % allocation.Seeds} }

func (j *job) options() table.Options {
	o, a := j.Options, j.answers
	return table.Options{Goal: cmp.Or(a.Goal, o.Goal), As: cmp.Or(a.As, o.As), Heading: cmp.Or(a.Heading, o.Heading), Columns: cmp.Or(a.Columns, o.Columns),
		Seats: o.Seats, Limits: table.Chat}
}

func sent(c *command.Call, key string) store.SentTable {
	return store.SentTable{Workspace: c.Workspace(), Person: c.Person, Key: key}
}

// keep stores the job and gives it a key, unless it has one.
func (m *Match) keep(ctx context.Context, c *command.Call, j *job) error {
	if j.key != "" {
		return nil
	}
	content, err := json.Marshal(j)
	if err != nil {
		return err
	}
	if j.key = string(smallKey) + rand.Text()[:7]; len(c.Files) > 0 || len(j.Data) > largeText { // a small workbook may unpack to much
		j.key = string(largeKey) + j.key[1:]
	}
	return m.Store.KeepTable(ctx, sent(c, j.key), string(content), m.Now().Add(keptFor))
}

func (m *Match) drop(ctx context.Context, c *command.Call, j *job) error {
	return m.Store.DropTable(ctx, sent(c, j.key))
}

// withKept calls use with the job that a button names, if the person is the one who sent it.
func (m *Match) withKept(c *command.Call, t ticket, use func(context.Context, *command.Call, *job) (chat.Reply, error)) command.Work {
	return command.Work{Large: t.key != "" && t.key[0] == largeKey, Do: func(ctx context.Context) (chat.Reply, error) {
		content, err := m.Store.KeptTable(ctx, sent(c, t.key), m.Now())
		if errors.Is(err, store.ErrNotFound) {
			return chat.Reply{}, message.New("match.gone")
		} else if err != nil {
			return chat.Reply{}, err
		}
		j := &job{ticket: t}
		if err := json.Unmarshal([]byte(content), j); err != nil {
			return chat.Reply{}, err
		}
		return use(ctx, c, j)
	}}
}

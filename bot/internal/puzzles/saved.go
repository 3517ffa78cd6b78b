package puzzles

import (
	"compress/flate"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// A key's first letter tells which queue the work belongs in.
const largeKey, smallKey = "L", "s"

const (
	// spareRoom is how many bytes a message may store beyond those that it brought.
	spareRoom = 32 << 10
	// plainBytes is the most JSON that is stored as it is.
	plainBytes = 1 << 10
)

type roomKey struct{}

// withRoom bounds what save stores under the context, for a message of so many bytes.
func withRoom(ctx context.Context, sent int) (context.Context, *int) {
	room := new(spareRoom + sent)
	return context.WithValue(ctx, roomKey{}, room), room
}

// pack compresses a long list, since an id spells out each cell of a field that a header gave in a few bytes.
func pack(list []byte) (string, error) {
	if len(list) <= plainBytes {
		return string(list), nil
	}
	var packed strings.Builder
	text := base64.NewEncoder(base64.StdEncoding, &packed)
	w, err := flate.NewWriter(text, flate.DefaultCompression)
	if err != nil {
		return "", err
	}
	_, err = w.Write(list)
	err = errors.Join(err, w.Close(), text.Close())
	return packed.String(), err
}

// unpack undoes pack. Base64 has no bracket.
func unpack(data string) io.Reader {
	if strings.HasPrefix(data, "[") {
		return strings.NewReader(data)
	}
	return flate.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
}

// save stores puzzles for a button, and gives their key. It gives "" if it could
// not, and the answer then goes without that button.
func (b *Puzzles) save(ctx context.Context, place chat.Place, puzzles ...*play.Puzzle) string {
	saved, weight := make([]problem.Saved, len(puzzles)), 0
	for i, p := range puzzles {
		saved[i], weight = p.Saved(), weight+p.Weight()
	}
	key := smallKey
	if weight > largeBytes {
		key = largeKey
	}
	list, listErr := json.Marshal(saved)
	data, packErr := pack(list)
	if room, bounded := ctx.Value(roomKey{}).(*int); bounded {
		if len(data) > *room {
			return ""
		}
		*room -= len(data)
	}
	sum := sha256.Sum256(list)
	key += hex.EncodeToString(sum[:10])
	if !b.Optional.Write(ctx, "keeping a board", func(ctx context.Context) error {
		if err := errors.Join(listErr, packErr); err != nil {
			return err
		}
		return b.Store.Save(ctx, chat.WorkspaceOf(place), key, data, b.Now().Add(store.Retention))
	}) {
		return ""
	}
	return key
}

// saved opens what save stored, whose bytes count as sent with this message.
func (b *Puzzles) saved(ctx context.Context, c *command.Call, key string, room *int) ([]*play.Puzzle, error) {
	data, err := b.Store.Saved(ctx, c.Workspace(), key, b.Now())
	if errors.Is(err, store.ErrNotFound) {
		return nil, message.New("input.expired")
	} else if err != nil {
		return nil, err
	}
	*room += len(data)
	var saved []problem.Saved
	if err := json.NewDecoder(unpack(data)).Decode(&saved); err != nil {
		return nil, err
	}
	puzzles := make([]*play.Puzzle, len(saved))
	for i := range saved {
		if puzzles[i], err = problems.Open(saved[i]); err != nil {
			return nil, err
		}
	}
	return puzzles, nil
}

// AddExplain adds an Explain button for the puzzle, and one for each further page.
// Which tells the puzzle from others in the same reply.
func (b *Puzzles) AddExplain(ctx context.Context, v command.Localizer, place chat.Place, buttons []chat.Button, p *play.Puzzle, which message.Message, more ...problem.Page) []chat.Button {
	key := b.save(ctx, place, p.ToExplain())
	if key == "" {
		return buttons
	}
	for _, page := range append([]problem.Page{{Title: message.New("explain.button")}}, more...) {
		buttons = addNew(buttons, v.Button(message.Sentences(page.Title, which), &explain{view: view{Source: Source{Saved: key}, page: page.Name}}))
	}
	return buttons
}

// Numbered suits AddExplain, for the puzzle at that index among so many.
func Numbered(index, all int) message.Message {
	if all == 1 {
		return message.Message{}
	}
	return message.Join(index + 1)
}

// addNew leaves out a button that would do what another does, which platforms refuse.
func addNew(buttons []chat.Button, button chat.Button) []chat.Button {
	if slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.Action == button.Action }) {
		return buttons
	}
	return append(buttons, button)
}

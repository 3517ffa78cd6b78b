package bot

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// keptBoard is how a board behind a button is stored.
type keptBoard struct {
	ID     string `json:"id"`
	Bombs  []byte `json:"bombs,omitempty"` // a bit for each cell in reading order, the lowest first
	Format string `json:"format,omitempty"`
	Note   string `json:"note,omitempty"`
}

// A key's first letter tells a Plan which queue the work belongs in.
const largeKey, smallKey = "L", "s"

func isLargeKey(key string) bool { return strings.HasPrefix(key, largeKey) }

// keep stores boards for a button, and gives their key. It gives "" if it could
// not, and the answer then goes without that button.
func (b *Bot) keep(ctx context.Context, place Place, puzzles ...notation.Puzzle) string {
	boards, cells := make([]keptBoard, len(puzzles)), 0
	for i, p := range puzzles {
		boards[i] = keptBoard{ID: notation.ID(p.Board), Note: p.Note}
		if p.Format.Cover {
			boards[i].Format = p.Format.Name
		}
		if len(p.Bombs) > 0 {
			boards[i].Bombs = make([]byte, (p.Board.Rows()*p.Board.Cols()+7)/8)
		}
		for _, bomb := range p.Bombs {
			at := bomb.Row*p.Board.Cols() + bomb.Col
			boards[i].Bombs[at/8] |= 1 << (at % 8)
		}
		cells += p.Board.Rows() * p.Board.Cols()
	}
	key := smallKey
	if cells > largeBytes {
		key = largeKey
	}
	if !b.tryWrite(ctx, "keeping a board", func(ctx context.Context) error {
		data, err := json.Marshal(boards)
		if err != nil {
			return err
		}
		sum := sha256.Sum256(data)
		key += hex.EncodeToString(sum[:10])
		return b.store.Keep(ctx, place.workspace(), key, string(data), b.now().Add(retention))
	}) {
		return ""
	}
	return key
}

func (c *call) kept(ctx context.Context, key string) ([]notation.Puzzle, error) {
	data, err := c.store.Kept(ctx, c.Place.workspace(), key, c.now())
	if errors.Is(err, store.ErrNotFound) {
		return nil, mistakef("That button has expired: I keep a board for 30 days. Paste it again.")
	} else if err != nil {
		return nil, err
	}
	var boards []keptBoard
	if err := json.Unmarshal([]byte(data), &boards); err != nil {
		return nil, err
	}
	puzzles := make([]notation.Puzzle, len(boards))
	for i, kept := range boards {
		p := &puzzles[i]
		if p.Board, err = notation.ParseID(kept.ID); err != nil {
			return nil, err
		}
		if p.Format, err = notation.ParseFormat(kept.Format); err != nil {
			return nil, err
		}
		p.Note = kept.Note
		for at := range 8 * len(kept.Bombs) {
			if kept.Bombs[at/8]>>(at%8)&1 != 0 {
				p.Bombs = append(p.Bombs, solver.Pos{Row: at / p.Board.Cols(), Col: at % p.Board.Cols()})
			}
		}
	}
	return puzzles, nil
}

// withheld tells for each board whether an open round keeps it secret here.
func (c *call) withheld(ctx context.Context, puzzles []notation.Puzzle) []bool {
	boards := make([]*solver.Board, len(puzzles))
	for i, p := range puzzles {
		boards[i] = p.Board
	}
	scope := c.Place.workspace()
	if c.Place.Direct {
		scope.ID = ""
	}
	open := map[string]int{}
	answered := c.tryRead(ctx, "looking for spoilers", func(ctx context.Context) error {
		stored, err := c.store.Secrets(ctx, scope, c.now())
		c.secrets.Learn(stored, c.now())
		for _, s := range stored {
			open[s.Session] = s.Round
		}
		return err
	})
	return c.secrets.Withheld(practice.Venue(c.Place), boards, c.now(), func(s practice.Secret) bool { return !answered || open[s.Session] == s.Round })
}

func spoilerText() Text {
	return say("That board, or one very like it, is in an open practice round, so I'll keep quiet about it until the round ends. To answer, press Answer on the round, or use `/bombgrid answer`.")
}

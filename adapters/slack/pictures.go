package slack

import (
	"context"
	"crypto/sha256"
	"errors"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot"
)

const (
	// picturePatience is how long a picture waits for turns that text can spare.
	picturePatience = 90 * time.Second
	// sharedBeside stands for the file id of a picture that went as a file of its own.
	sharedBeside = "shared"
)

// canvas is a message or view that can be drawn again with pictures in it.
type canvas struct {
	method string
	once   bool
	// draw makes one call that shows the reply with the given file ids, by picture name.
	draw func(ctx context.Context, files map[string]string) error
	// beside is where to share the pictures if Slack will not have them inside, or nil.
	beside *origin
}

// claims says who may write to each message and view: the last to ask.
type claims struct {
	mu     sync.Mutex
	latest map[string]*claim
}

// claim is the right to write one state of a message or view, its late pictures included.
type claim struct {
	owner    *claims
	key      string
	current  context.Context // ends when a newer state is claimed
	outdate  context.CancelFunc
	previous <-chan struct{}
	done     chan struct{}
}

func (c *claims) take(key string) *claim {
	c.mu.Lock()
	defer c.mu.Unlock()
	next := &claim{owner: c, key: key, done: make(chan struct{})}
	next.current, next.outdate = context.WithCancel(context.Background())
	if old := c.latest[key]; old != nil {
		old.outdate()
		next.previous = old.done
	}
	if c.latest == nil {
		c.latest = map[string]*claim{}
	}
	c.latest[key] = next
	return next
}

// inTurn waits for a write of the older state that is already on the wire. A view needs
// no such wait, since Slack itself refuses a write whose hash is out of date.
func (c *claim) inTurn() *claim {
	if c.previous != nil {
		<-c.previous
	}
	return c
}

func (c *claim) release() {
	c.owner.mu.Lock()
	defer c.owner.mu.Unlock()
	if c.owner.latest[c.key] == c {
		delete(c.owner.latest, c.key)
	}
	c.outdate()
	close(c.done)
}

func pictures(reply bot.Reply) (files []bot.Attachment) {
	for _, part := range reply.Parts {
		if p := part.Picture; p != nil && len(p.PNG) > 0 {
			files = append(files, bot.Attachment{Name: p.Name, Data: p.PNG})
		}
	}
	return files
}

func (c *claim) pictureKey(picture bot.Attachment) string {
	sum := sha256.Sum256(picture.Data)
	return c.key + string(sum[:16])
}

// paint writes a new state at once, with the pictures that were uploaded for an earlier
// one, and leaves the others to follow. It takes over the claim.
func (a *Adapter) paint(ctx context.Context, c *claim, on canvas, reply bot.Reply) error {
	files, whole := map[string]string{}, true
	for _, picture := range pictures(reply) {
		if id, ok := a.pictureFiles.get(c.pictureKey(picture)); !ok {
			whole = false
		} else if id != sharedBeside {
			files[picture.Name] = id
		}
	}
	draw := func(ctx context.Context) error { return on.draw(ctx, files) }
	err := a.call(ctx, route{method: on.method}, draw)
	if badBlocks(err) && len(files) > 0 {
		files, whole = nil, false
		err = a.call(ctx, route{method: on.method}, draw)
	}
	if err != nil || whole {
		c.release()
		return err
	}
	a.addPictures(c, on, reply)
	return nil
}

// addPictures adds a reply's pictures in the background, unless too many are waiting.
// It takes over the claim.
func (a *Adapter) addPictures(c *claim, on canvas, reply bot.Reply) {
	wanted := pictures(reply)
	started := len(wanted) > 0 && a.uploads.start(weigh(wanted), func(ctx context.Context) {
		defer c.release()
		ctx, cancel := context.WithTimeout(ctx, picturePatience)
		defer cancel()
		defer context.AfterFunc(c.current, cancel)()
		switch err := a.attach(ctx, c, on, wanted); {
		case err == nil:
		case ctx.Err() != nil, errors.Is(err, errNoTurn), gone(err), unreachable(err):
			a.log.Debug("a picture gave way", "error", err)
		default:
			a.log.Warn("a picture could not be shown", "error", err)
		}
	})
	if !started {
		c.release()
	}
}

// gone tells that the message or view was deleted, closed or changed by someone else.
func gone(err error) bool { return is(err, "message_not_found", "not_found", "hash_conflict") }

func (a *Adapter) attach(ctx context.Context, c *claim, on canvas, wanted []bot.Attachment) error {
	files := map[string]string{}
	for _, picture := range wanted {
		id, ok := a.pictureFiles.get(c.pictureKey(picture))
		if !ok || id == sharedBeside {
			ids, err := a.upload(ctx, origin{}, []bot.Attachment{picture}, true)
			if err != nil {
				return err
			}
			id = ids[0]
			a.pictureFiles.put(c.pictureKey(picture), id)
		}
		files[picture.Name] = id
	}
	if err := pace.Sleep(ctx, a.timing.processed); err != nil {
		return err
	}
	err := retry(ctx, a.timing.processed, func() error {
		err := a.call(ctx, route{method: on.method, once: on.once, optional: true}, func(ctx context.Context) error {
			if err := c.current.Err(); err != nil {
				return err
			}
			// A call that is cancelled may still land, and after the newer state. So it is seen through.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), a.timing.request/2)
			defer cancel()
			return on.draw(ctx, files)
		})
		if err != nil && !badBlocks(err) {
			return backoff.Permanent(err)
		}
		return err
	}, backoff.WithMaxElapsedTime(a.timing.refused))
	if !badBlocks(err) || on.beside == nil {
		return err
	}
	if _, err := a.upload(ctx, *on.beside, wanted, true); err != nil {
		return err
	}
	for _, picture := range wanted {
		a.pictureFiles.put(c.pictureKey(picture), sharedBeside)
	}
	return nil
}

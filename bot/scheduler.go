package bot

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

const (
	// Polling the database is what lets any process close any round.
	pollEvery   = 500 * time.Millisecond
	expireEvery = time.Hour
	// maxTending is how many sessions one process posts for at once.
	maxTending = 256
	// postWait ends an attempt before its lease does.
	postWait = practice.Lease - 3*time.Second
	// noteWait is for storing how an attempt went, inside what is left of its lease.
	noteWait = 2500 * time.Millisecond
	// finishWait is how long posts under way may go on after Run is told to stop.
	finishWait = 5 * time.Second
)

// Run closes rounds, sends what is due and deletes what has expired, until ctx ends.
func (b *Bot) Run(ctx context.Context) {
	working, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	var tending sync.WaitGroup
	var busy sync.Map // the sessions being tended
	slots := make(chan struct{}, maxTending)
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	tending.Go(func() { b.keepUp(ctx) })
	for failing := false; ctx.Err() == nil; {
		due, err := b.due(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			b.log.Error("cannot read which rounds are due; trying on", "error", err)
		}
		failing = err != nil
		for _, job := range due {
			if len(slots) == cap(slots) {
				break
			}
			if _, taken := busy.LoadOrStore(job.session, true); taken {
				continue
			}
			slots <- struct{}{}
			tending.Go(func() {
				defer func() { busy.Delete(job.session); <-slots }()
				if err := guard(func() error { return b.tend(working, job) }); err != nil {
					b.log.Error("could not move a session on; trying again", "session", job.session, "error", err)
					sleep(ctx, optionalRest)
				}
			})
		}
		if b.timeToExpire() {
			tending.Go(func() {
				if err := b.store.Expire(ctx, b.now()); err != nil && ctx.Err() == nil {
					b.log.Error("could not delete expired rows", "error", err)
				}
			})
		}
		select {
		case <-poll.C:
		case <-b.wake:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(finishWait, cancel).Stop()
	tending.Wait()
}

// keepUp learns of the rounds that other processes open, and of missing names.
func (b *Bot) keepUp(ctx context.Context) {
	for ; ctx.Err() == nil; sleep(ctx, nameRetry) {
		for scope := range b.scopes() {
			limited, cancel := context.WithTimeout(ctx, optionalRest)
			if stored, err := b.store.Secrets(limited, scope, b.now()); err == nil { // Run logs a database that is away
				b.secrets.Learn(stored, b.now())
			}
			cancel()
		}
		if err := guard(func() error { return b.fillNames(ctx) }); err != nil && ctx.Err() == nil {
			b.log.Warn("could not look up a name; trying on", "error", err)
		}
	}
}

func sleep(ctx context.Context, d time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, d)
	defer cancel()
	<-ctx.Done()
}

// Tick does once what Run does, and waits for the posts. It suits a caller that
// controls the clock or wants posts in step with its own output.
func (b *Bot) Tick(ctx context.Context) error {
	_ = b.fillNames(ctx) // the next tick tries again
	due, err := b.due(ctx)
	for _, job := range due {
		err = errors.Join(err, b.tend(ctx, job))
	}
	if b.timeToExpire() {
		err = errors.Join(err, b.store.Expire(ctx, b.now()))
	}
	return err
}

// timeToExpire is true once an hour.
func (b *Bot) timeToExpire() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	due := b.now().Sub(b.expired) >= expireEvery
	if due {
		b.expired = b.now()
	}
	return due
}

func (b *Bot) nudge() {
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

type job struct {
	session string
	poster  Poster
}

// scopes lists where this process can post. One with no ID is a whole platform.
func (b *Bot) scopes() map[store.Workspace]Poster {
	b.mu.Lock()
	defer b.mu.Unlock()
	scopes := map[store.Workspace]Poster{}
	for platform, poster := range b.posters {
		id, known := "", true
		if tenant, ok := poster.(Tenant); ok {
			id, known = tenant.Workspace()
		}
		if known {
			scopes[store.Workspace{Platform: platform, ID: id}] = poster
		}
	}
	return scopes
}

func (b *Bot) due(ctx context.Context) ([]job, error) {
	ctx, cancel := context.WithTimeout(ctx, optionalRest)
	defer cancel()
	var jobs []job
	for scope, poster := range b.scopes() {
		ids, err := b.store.Due(ctx, scope, b.now(), 2*maxTending)
		if err != nil {
			return jobs, err
		}
		for _, id := range ids {
			jobs = append(jobs, job{id, poster})
		}
	}
	return jobs, nil
}

// tend makes the session's changes that are due, and sends its posts in order.
func (b *Bot) tend(ctx context.Context, j job) error {
	for {
		var post practice.Post
		var claimed bool
		storing, cancel := context.WithTimeout(ctx, postWait)
		s, err := b.store.Update(storing, j.session, func(s *practice.Session, _ store.Entries) error {
			now := b.now()
			if err := s.Advance(storing, now, b.seed); err != nil {
				return err
			}
			post, claimed = s.Claim(now)
			return nil
		})
		cancel()
		if err != nil {
			return err
		}
		if b.secrets.Follow(s, b.now()); !claimed {
			return nil
		}
		if b.deliver(ctx, j.poster, s, post) != nil {
			return nil // deliver has logged it, and stored when to try again
		}
	}
}

// deliver sends a claimed post and stores how that went. It returns why it failed.
func (b *Bot) deliver(ctx context.Context, poster Poster, s *practice.Session, post practice.Post) error {
	written, message := b.now(), post.Message
	failure := guard(func() error {
		ctx, cancel := context.WithTimeout(ctx, postWait)
		defer cancel()
		key := fmt.Sprintf("%s.%d.%d", s.ID, post.Round, post.Kind)
		if finder, ok := poster.(Finder); ok && message == "" && post.Tries > 1 {
			var err error
			if message, err = finder.Find(ctx, Place(s.Venue), key, s.Since(post)); err != nil || message != "" {
				post.Version = -1 // what landed may be an older version
				return err
			}
		}
		reply, err := b.writePost(ctx, s, post)
		if err != nil {
			return err
		}
		if message != "" {
			return poster.Update(ctx, Place(s.Venue), message, reply)
		}
		message, err = poster.Post(ctx, Place(s.Venue), key, reply)
		return err
	})
	if failure != nil {
		b.log.Warn("could not post", "platform", s.Platform, "session", s.ID, "try", post.Tries, "error", failure)
	}
	// If this is never stored, the post goes out again when its lease ends.
	done := b.now()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), noteWait)
	defer cancel()
	if _, err := backoff.Retry(ctx, func() (*practice.Session, error) {
		return b.update(ctx, s.ID, func(s *practice.Session, _ store.Entries) error {
			if limit, ok := errors.AsType[RateLimitError](failure); ok {
				s.Postpone(post, done.Add(max(limit.Wait, time.Second)))
			} else if failure != nil {
				s.Failed(post, failureOf(failure), done)
			} else {
				s.Sent(post, message, written, done)
			}
			return nil
		})
	}); err != nil {
		b.log.Error("could not note a post", "session", s.ID, "error", err)
		return errors.Join(failure, err)
	}
	return failure
}

func failureOf(err error) practice.Failure {
	switch {
	case errors.Is(err, ErrUnreachable):
		return practice.ChannelGone
	case errors.Is(err, ErrRefused):
		return practice.Refused
	}
	return practice.Passing
}

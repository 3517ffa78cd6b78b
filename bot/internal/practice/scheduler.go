package practice

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

const (
	// Polling the database is what lets any process close any round.
	pollEvery   = 500 * time.Millisecond
	expireEvery = time.Hour
	// retryEvery is the pace of what waits for the database or a platform to come back.
	retryEvery = 5 * time.Second
	// maxTending is how many sessions one process posts for at once.
	maxTending = 256
	// postWait ends an attempt before its lease does.
	postWait = session.Lease - 3*time.Second
	// noteWait is for storing how an attempt went, inside what is left of its lease.
	noteWait = 2500 * time.Millisecond
	// finishWait is how long posts under way may go on after Run is told to stop.
	finishWait = 5 * time.Second
)

// Run closes rounds, sends what is due and deletes what has expired, until ctx ends.
func (p *Practice) Run(ctx context.Context) {
	working, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	var tending sync.WaitGroup
	var busy sync.Map // the sessions being tended
	slots := make(chan struct{}, maxTending)
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	tending.Go(func() { p.keepUp(ctx) })
	for failing := false; ctx.Err() == nil; {
		due, err := p.due(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			p.Log.Error("cannot read which rounds are due; trying on", "error", err)
		}
		failing = err != nil
		for _, job := range due {
			if len(slots) == cap(slots) {
				break
			}
			if _, taken := busy.LoadOrStore(job.id, true); taken {
				continue
			}
			slots <- struct{}{}
			tending.Go(func() {
				defer func() { busy.Delete(job.id); <-slots }()
				if err := command.Guard(func() error { return p.tend(working, job) }); err != nil {
					p.Log.Error("could not move a session on; trying again", "session", job.id, "error", err)
					sleep(ctx, retryEvery)
				}
			})
		}
		if p.timeToExpire() {
			tending.Go(func() {
				if err := p.Store.Expire(ctx, p.Now()); err != nil && ctx.Err() == nil {
					p.Log.Error("could not delete expired rows", "error", err)
				}
			})
		}
		select {
		case <-poll.C:
		case <-p.wake:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(finishWait, cancel).Stop()
	tending.Wait()
}

// keepUp learns of the rounds and languages that other processes set, and of missing names.
func (p *Practice) keepUp(ctx context.Context) {
	for ; ctx.Err() == nil; sleep(ctx, retryEvery) {
		limited, cancel := context.WithTimeout(ctx, retryEvery)
		_ = p.Languages.Load(limited) // Run logs a database that is away
		for scope := range p.scopes() {
			_, _ = p.storedSecrets(limited, scope)
		}
		cancel()
		if err := command.Guard(func() error { return p.fillNames(ctx) }); err != nil && ctx.Err() == nil {
			p.Log.Warn("could not look up a name; trying on", "error", err)
		}
	}
}

func sleep(ctx context.Context, d time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, d)
	defer cancel()
	<-ctx.Done()
}

// Tick does once what Run does, and waits for the posts.
func (p *Practice) Tick(ctx context.Context) error {
	_ = p.fillNames(ctx) // the next tick tries again
	due, err := p.due(ctx)
	err = errors.Join(err, p.Languages.Load(ctx))
	for _, job := range due {
		err = errors.Join(err, p.tend(ctx, job))
	}
	if p.timeToExpire() {
		err = errors.Join(err, p.Store.Expire(ctx, p.Now()))
	}
	return err
}

// timeToExpire is true once an hour.
func (p *Practice) timeToExpire() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	due := p.Now().Sub(p.expired) >= expireEvery
	if due {
		p.expired = p.Now()
	}
	return due
}

// Attach names the Poster of a platform, or with nil takes it away.
func (p *Practice) Attach(platform string, poster chat.Poster) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.posters[platform] = poster; poster == nil {
		delete(p.posters, platform)
	}
}

type job struct {
	id     string // the session's
	poster chat.Poster
}

// scopes lists where this process can post. One with no ID is a whole platform.
func (p *Practice) scopes() map[chat.Workspace]chat.Poster {
	p.mu.Lock()
	defer p.mu.Unlock()
	scopes := map[chat.Workspace]chat.Poster{}
	for platform, poster := range p.posters {
		id, known := "", true
		if tenant, ok := poster.(chat.Tenant); ok {
			id, known = tenant.Workspace()
		}
		if known {
			scopes[chat.Workspace{Platform: platform, ID: id}] = poster
		}
	}
	return scopes
}

func (p *Practice) due(ctx context.Context) ([]job, error) {
	ctx, cancel := context.WithTimeout(ctx, retryEvery)
	defer cancel()
	var jobs []job
	for scope, poster := range p.scopes() {
		ids, err := p.Store.Due(ctx, scope, p.Now(), 2*maxTending)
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
func (p *Practice) tend(ctx context.Context, j job) error {
	for {
		var post session.Post
		var claimed bool
		storing, cancel := context.WithTimeout(ctx, postWait)
		s, err := p.Store.Update(storing, j.id, func(s *session.Session, entries store.Entries) error {
			now := p.Now()
			if err := s.Advance(storing, now, p.Seed); err != nil {
				return err
			}
			if err := p.collectDrafts(storing, s, entries); err != nil {
				return err
			}
			post, claimed = s.Claim(now)
			return nil
		})
		cancel()
		if err != nil {
			return err
		}
		switch p.secrets.Follow(s, p.Now()); {
		case claimed:
			if p.deliver(ctx, j.poster, s, post) != nil {
				return nil // deliver has logged it, and stored when to try again
			}
		case s.NeedsReview(p.Now()):
			if err := p.reviewSolutions(ctx, s); err != nil {
				return err
			}
		default:
			return nil
		}
	}
}

// deliver sends a claimed post and stores how that went. It returns why it failed.
func (p *Practice) deliver(ctx context.Context, poster chat.Poster, s *session.Session, post session.Post) error {
	written, message := p.Now(), post.Message
	failure := command.Guard(func() error {
		ctx, cancel := context.WithTimeout(ctx, postWait)
		defer cancel()
		key := fmt.Sprintf("%s.%d.%d", s.ID, post.Round, post.Kind)
		if post.Kind == session.PrivateReminders {
			message = key // there is no one message
			return p.remindPrivately(ctx, poster, s)
		}
		if finder, ok := poster.(chat.Finder); ok && message == "" && post.Tries > 1 {
			var err error
			if message, err = finder.Find(ctx, s.Place, key, s.Since(post)); err != nil || message != "" {
				post.Version = -1 // what landed may be an older version
				return err
			}
		}
		reply, err := p.writePost(ctx, s, post)
		if err != nil {
			return err
		}
		if message != "" {
			return poster.Update(ctx, s.Place, message, reply)
		}
		message, err = poster.Post(ctx, s.Place, key, reply)
		return err
	})
	if failure != nil && !errors.Is(failure, errMoreToRemind) {
		p.Log.Warn("could not post", "platform", s.Platform, "session", s.ID, "try", post.Tries, "error", failure)
	}
	// If this is never stored, the post goes out again when its lease ends.
	done := p.Now()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), noteWait)
	defer cancel()
	if _, err := backoff.Retry(ctx, func() (*session.Session, error) {
		return p.update(ctx, s.ID, func(s *session.Session, _ store.Entries) error {
			if limit, ok := errors.AsType[chat.RateLimitError](failure); ok {
				s.Postpone(post, done.Add(max(limit.Wait, time.Second)))
			} else if failure != nil {
				s.Failed(post, failureOf(failure), done)
			} else {
				s.Sent(post, message, written, done)
			}
			return nil
		})
	}); err != nil {
		p.Log.Error("could not note a post", "session", s.ID, "error", err)
		return errors.Join(failure, err)
	}
	return failure
}

func failureOf(err error) session.Failure {
	switch {
	case errors.Is(err, chat.ErrUnreachable):
		return session.ChannelGone
	case errors.Is(err, chat.ErrRefused):
		return session.Refused
	}
	return session.Passing
}

package slack

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
)

// The methods that the adapter calls.
const (
	authTest       = "auth.test"
	postMessage    = "chat.postMessage"
	postEphemeral  = "chat.postEphemeral"
	updateMessage  = "chat.update"
	deleteMessage  = "chat.delete"
	openDirect     = "conversations.open"
	openView       = "views.open"
	updateView     = "views.update"
	userInfo       = "users.info"
	fileInfo       = "files.info"
	startUpload    = "files.getUploadURLExternal"
	completeUpload = "files.completeUploadExternal"
	deleteFile     = "files.delete"
	respond        = "response_url"
	download       = "download"
)

// route says what a call counts against, and how it may be tried again.
type route struct {
	method   string
	channel  string // set if the call adds a message that the whole channel sees
	once     bool   // a second try might show twice
	optional bool   // it is for a picture, and takes only the turns that text can spare
}

// limits are Slack's rate limits: one for posts in each channel, and one for each other method.
type limits struct {
	second time.Duration
	posts  *pace.Limiter
	tiers  map[string]*rate.Limiter
	holds  *pace.Limiter // by method, after a 429
	// stopping keeps pictures from waiting for turns, which would hold up the exit.
	stopping atomic.Bool
}

func newLimits(second time.Duration) *limits {
	// A burst and the steady rate together make at most ten posts in ten seconds.
	l := &limits{second: second, posts: pace.New(second*13/10, 3), tiers: map[string]*rate.Limiter{}, holds: pace.New(0, 1)}
	for perMinute, methods := range map[int][]string{
		50:  {updateMessage, deleteMessage, openDirect, deleteFile},
		100: {postEphemeral, openView, updateView, userInfo, fileInfo, startUpload, completeUpload},
	} {
		burst := perMinute * 2 / 5
		for _, method := range methods {
			l.tiers[method] = rate.NewLimiter(rate.Every(60*second/time.Duration(perMinute-burst-1)), burst)
		}
	}
	return l
}

// wait blocks until the call may be made.
func (l *limits) wait(ctx context.Context, r route) error {
	if tier := l.tiers[r.method]; tier != nil {
		var err error
		if r.optional {
			// Half of the burst is kept for text.
			err = l.poll(ctx, func() bool { return tier.Tokens() >= float64(tier.Burst()/2+1) && tier.Allow() })
		} else {
			err = tier.Wait(ctx)
		}
		if err == nil {
			err = l.holds.Wait(ctx, r.method)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case r.channel == "":
		return ctx.Err()
	case r.optional:
		return l.poll(ctx, func() bool { ok, _ := l.posts.Allow(r.channel, time.Now()); return ok })
	}
	return l.posts.Wait(ctx, r.channel)
}

// poll waits for a turn without queueing for it, so that whatever does queue goes first.
func (l *limits) poll(ctx context.Context, take func() bool) error {
	for ctx.Err() == nil && !take() {
		if l.stopping.Load() {
			return errors.New("the bot is stopping")
		}
		if err := pace.Sleep(ctx, l.second/4); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// hold applies a 429 to every call that shares the limit, and tells whether any can.
func (l *limits) hold(r route, d time.Duration) bool {
	switch {
	case l.tiers[r.method] != nil:
		l.holds.Hold(r.method, d)
	case r.channel != "":
		l.posts.Hold(r.channel, d)
	default:
		return false
	}
	return true
}

package slack

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
	"github.com/bombgrid/bombgrid/bot"
)

// The methods that the adapter calls.
const (
	authTest       = "auth.test"
	postMessage    = "chat.postMessage"
	postEphemeral  = "chat.postEphemeral"
	updateMessage  = "chat.update"
	deleteMessage  = "chat.delete"
	openDirect     = "conversations.open"
	readChannel    = "conversations.history"
	readThread     = "conversations.replies"
	openView       = "views.open"
	updateView     = "views.update"
	userInfo       = "users.info"
	userList       = "users.list"
	fileInfo       = "files.info"
	startUpload    = "files.getUploadURLExternal"
	completeUpload = "files.completeUploadExternal"
	deleteFile     = "files.delete"
	respond        = "response_url"
	download       = "download"
)

// rank is the percentage of its method's limit that a call leaves to those that matter more.
type rank int

const (
	essential      rank = 0
	messagePicture rank = 10
	modalPicture   rank = 50 // it may not even show
)

// route says what a call counts against, and how it may be tried again.
type route struct {
	method  string
	channel string    // set if the call adds a message that the whole channel sees
	once    bool      // a second try might show twice
	rank    rank      // only an essential call waits for a turn
	by      time.Time // if set, a later turn is of no use
}

// canWait tells whether a turn after that wait would still be in time.
func (r route) canWait(ctx context.Context, wait time.Duration) bool {
	turn := time.Now().Add(wait)
	deadline, ends := ctx.Deadline()
	return wait <= 0 || r.rank == essential && (r.by.IsZero() || turn.Before(r.by)) && (!ends || turn.Before(deadline))
}

// limits are Slack's rate limits: one for posts in each channel, and one for each other method.
type limits struct {
	second time.Duration
	posts  *pace.Limiter
	tiers  map[string]*tier
}

func newLimits(second time.Duration) *limits {
	// A burst and the steady rate together make at most ten posts in ten seconds.
	l := &limits{second: second, posts: pace.New(second*13/10, 3), tiers: map[string]*tier{}}
	for perMinute, methods := range map[int][]string{
		20:  {userList},
		50:  {updateMessage, deleteMessage, openDirect, readChannel, readThread, deleteFile},
		100: {postEphemeral, openView, updateView, userInfo, fileInfo, startUpload, completeUpload},
	} {
		for _, method := range methods {
			// The extra second covers a call's way to Slack.
			l.tiers[method] = &tier{most: perMinute, span: 61 * second}
		}
	}
	return l
}

// wait blocks until the call may be made. It fails at once if that would be too late.
func (l *limits) wait(ctx context.Context, r route) error {
	for t := l.tiers[r.method]; t != nil; {
		wait, taken := t.take(time.Now(), r.rank, func(wait time.Duration) bool { return r.canWait(ctx, wait) })
		if !taken || pace.Sleep(ctx, wait) != nil && wait > 0 {
			return bot.RateLimitError{Wait: wait}
		}
		if !t.held(time.Now()) { // a 429 may have come during the wait
			break
		}
	}
	if r.channel != "" && l.posts.Wait(ctx, r.channel) != nil {
		return bot.RateLimitError{Wait: l.second}
	}
	return ctx.Err()
}

// hold applies a 429 to every call that shares the limit, and tells whether any can.
func (l *limits) hold(r route, d time.Duration) bool {
	switch t := l.tiers[r.method]; {
	case t != nil:
		t.hold(time.Now().Add(d))
	case r.channel != "":
		l.posts.Hold(r.channel, d)
	default:
		return false
	}
	return true
}

// tier allows most calls in any span, even all at once. A class presses Answer together,
// and a token bucket with so large a burst would have no steady rate left.
type tier struct {
	most int
	span time.Duration

	mu        sync.Mutex
	turns     []time.Time // taken or promised, in order
	heldUntil time.Time
}

// take tells how far off the next turn is, and takes it if inTime agrees.
func (t *tier) take(now time.Time, r rank, inTime func(time.Duration) bool) (wait time.Duration, taken bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.turns = slices.DeleteFunc(t.turns, func(turn time.Time) bool { return now.Sub(turn) >= t.span })
	wait = max(0, t.heldUntil.Sub(now))
	if over := len(t.turns) - t.most*(100-int(r))/100; over >= 0 {
		wait = max(wait, t.turns[over].Add(t.span).Sub(now))
	}
	if taken = inTime(wait); taken {
		t.turns = append(t.turns, now.Add(wait))
	}
	return wait, taken
}

func (t *tier) hold(until time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if until.After(t.heldUntil) {
		t.heldUntil = until
	}
}

func (t *tier) held(now time.Time) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return now.Before(t.heldUntil)
}

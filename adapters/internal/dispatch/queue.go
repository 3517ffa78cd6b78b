package dispatch

import (
	"context"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot"
)

const (
	// A pending request holds little more than its reply, while it waits for its
	// channel's rate limit. Past maxPending, maxNotices more are told that the bot is busy.
	maxPending = 2048
	maxNotices = 512
	// Small jobs spend most of their slot on the database or a download.
	// Those that need the database have as many again, so that they hold up no paste.
	smallSlots = 16
	// A large job may take 100 MiB while it runs, and its reply some more MiB while it waits.
	largeSlots      = 2
	maxLargePending = 16
)

// queue bounds the requests that are pending and those being worked on. Requests
// that share a lane are worked on, and shown, in the order of their arrival.
type queue struct {
	ctx                    context.Context
	cancel                 context.CancelFunc
	small, database, large chan struct{}

	mu           sync.Mutex
	limit        int
	pending      int
	largePending int
	closed       bool
	lanes        map[string]*ticket // the last of each
	empty        chan struct{}      // closed while nothing is pending
}

// ticket is one request's place in the queue.
type ticket struct {
	queue    *queue
	lane     string
	own      progress
	before   progress // of the ticket before it in its lane, if there is one
	slots    chan struct{}
	overflow bool
}

// progress holds channels that are closed as a request gets that far.
type progress struct{ worked, finished chan struct{} }

// reached waits for a step of some progress. A nil step is no ticket's.
func reached(ctx context.Context, step chan struct{}) bool {
	if step == nil {
		return true
	}
	select {
	case <-step:
		return true
	case <-ctx.Done():
		return false
	}
}

func newQueue() *queue {
	q := &queue{small: make(chan struct{}, smallSlots), database: make(chan struct{}, smallSlots), large: make(chan struct{}, largeSlots),
		limit: maxPending, lanes: map[string]*ticket{}, empty: make(chan struct{})}
	q.ctx, q.cancel = context.WithCancel(context.Background())
	close(q.empty)
	return q
}

// take gives nil if the queue is closed, or too full even for a notice.
func (q *queue) take(lane string) *ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed || q.pending >= q.limit+maxNotices {
		return nil
	}
	t := &ticket{queue: q, lane: lane, own: progress{make(chan struct{}), make(chan struct{})}, overflow: q.pending >= q.limit}
	if last := q.lanes[lane]; last != nil {
		t.before = last.own
	}
	if q.pending == 0 {
		q.empty = make(chan struct{})
	}
	q.pending++
	q.lanes[lane] = t
	return t
}

// admit tells whether there is room for the work.
func (t *ticket) admit(plan bot.Plan) bool {
	q := t.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if t.overflow || plan.Large && q.largePending >= maxLargePending {
		return false
	}
	switch {
	case plan.Large:
		t.slots = q.large
		q.largePending++
	case plan.NeedsDatabase:
		t.slots = q.database
	default:
		t.slots = q.small
	}
	return true
}

// wait blocks until it is this ticket's turn in its lane and a slot is free.
func (t *ticket) wait(ctx context.Context) (release func(), err error) {
	if !reached(ctx, t.before.worked) {
		return nil, ctx.Err()
	}
	select {
	case t.slots <- struct{}{}:
		return func() { <-t.slots }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// letNextWork frees the lane early, so that a tap is stored while the one before it is drawn.
func (t *ticket) letNextWork() {
	select {
	case <-t.own.worked:
	default:
		// A ticket that never waited must still not let the next one overtake the one before.
		reached(context.Background(), t.before.worked)
		close(t.own.worked)
	}
}

// waitToShow blocks until the replies before it in its lane are shown.
func (t *ticket) waitToShow(ctx context.Context) { reached(ctx, t.before.finished) }

func (t *ticket) done() {
	q := t.queue
	t.letNextWork()
	t.waitToShow(context.Background())
	close(t.own.finished)
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.lanes[t.lane] == t {
		delete(q.lanes, t.lane)
	}
	if t.slots == q.large {
		q.largePending--
	}
	if q.pending--; q.pending == 0 {
		close(q.empty)
	}
}

func (q *queue) length() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.pending
}

func (q *queue) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
}

func (q *queue) idle(ctx context.Context) error {
	q.mu.Lock()
	empty := q.empty
	q.mu.Unlock()
	select {
	case <-empty:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// recent remembers the last few thousand events. It keeps a repeat from being
// acknowledged twice or counted as a flood, and stands in when the database is down.
type recent struct {
	mu       sync.Mutex
	new, old map[event]struct{}
}

type event struct {
	request string
	edited  int64
}

const recentEvents = 4096

// add tells whether the event is new.
func (r *recent) add(request string, edited time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	e := event{request, edited.UnixMicro()}
	_, isNew := r.new[e]
	if _, isOld := r.old[e]; isNew || isOld {
		return false
	}
	if r.new == nil || len(r.new) >= recentEvents {
		r.old, r.new = r.new, map[event]struct{}{}
	}
	r.new[e] = struct{}{}
	return true
}

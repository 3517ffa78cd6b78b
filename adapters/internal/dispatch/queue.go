package dispatch

import (
	"context"
	"sync"
	"time"
)

const (
	// A pending request holds little more than its reply, while it waits for its
	// channel's rate limit. Past maxPending, maxNotices more are told that the bot is busy.
	maxPending = 2048
	maxNotices = 512
	// Small jobs spend most of their slot on the database or a download.
	smallSlots = 16
	// A large job may take 100 MiB while it runs, and its reply some more MiB while it waits.
	largeSlots      = 2
	maxLargePending = 16
)

// queue bounds the requests that are pending and those being worked on. Requests
// that share a lane run one after another, in the order of their arrival.
type queue struct {
	ctx          context.Context
	cancel       context.CancelFunc
	small, large chan struct{}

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
	after    <-chan struct{} // the ticket before it in its lane; nil if there is none
	finished chan struct{}
	overflow bool
	large    bool
}

func newQueue() *queue {
	q := &queue{small: make(chan struct{}, smallSlots), large: make(chan struct{}, largeSlots),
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
	t := &ticket{queue: q, lane: lane, finished: make(chan struct{}), overflow: q.pending >= q.limit}
	if last := q.lanes[lane]; last != nil {
		t.after = last.finished
	}
	if q.pending == 0 {
		q.empty = make(chan struct{})
	}
	q.pending++
	q.lanes[lane] = t
	return t
}

// admit tells whether there is room for the work.
func (t *ticket) admit(large bool) bool {
	q := t.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if t.overflow || large && q.largePending >= maxLargePending {
		return false
	}
	if t.large = large; large {
		q.largePending++
	}
	return true
}

// wait blocks until it is this ticket's turn in its lane and a slot is free.
func (t *ticket) wait(ctx context.Context) (release func(), err error) {
	if t.after != nil {
		select {
		case <-t.after:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	slots := t.queue.small
	if t.large {
		slots = t.queue.large
	}
	select {
	case slots <- struct{}{}:
		return func() { <-slots }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (t *ticket) done() {
	q := t.queue
	// A ticket that never waited must still not let the next one overtake the one before.
	if t.after != nil {
		<-t.after
	}
	close(t.finished)
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.lanes[t.lane] == t {
		delete(q.lanes, t.lane)
	}
	if t.large {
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

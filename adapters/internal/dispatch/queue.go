package dispatch

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/bombgrid/bombgrid/adapters/internal/pace"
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
	small, database, large *semaphore.Weighted
	working, showing       pace.Lines // by lane

	mu           sync.Mutex
	limit        int
	pending      int
	largePending int
	closed       bool
	empty        chan struct{} // closed while nothing is pending
}

// ticket is one request's place in the queue.
type ticket struct {
	queue      *queue
	work, show *pace.Place
	slots      *semaphore.Weighted
	overflow   bool
}

func newQueue() *queue {
	q := &queue{small: semaphore.NewWeighted(smallSlots), database: semaphore.NewWeighted(smallSlots), large: semaphore.NewWeighted(largeSlots),
		limit: maxPending, empty: make(chan struct{})}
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
	t := &ticket{queue: q, work: q.working.Join(lane), show: q.showing.Join(lane), overflow: q.pending >= q.limit}
	if q.pending == 0 {
		q.empty = make(chan struct{})
	}
	q.pending++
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

// wait blocks until it is this ticket's turn in its lane, and then takes a slot.
func (t *ticket) wait(ctx context.Context) error {
	if err := t.work.Wait(ctx); err != nil {
		return err
	}
	return t.slots.Acquire(ctx, 1)
}

func (t *ticket) done() {
	q := t.queue
	t.work.Leave()
	t.show.Leave()
	q.mu.Lock()
	defer q.mu.Unlock()
	if t.slots == q.large {
		q.largePending--
	}
	if q.pending--; q.pending == 0 {
		close(q.empty)
	}
}

// Pending counts the requests that are taken and not yet answered.
func (q *queue) Pending() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.pending
}

func (q *queue) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
}

// Idle waits until no request is pending.
func (q *queue) Idle(ctx context.Context) error {
	q.mu.Lock()
	empty := q.empty
	q.mu.Unlock()
	return pace.Await(ctx, empty)
}

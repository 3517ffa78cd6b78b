package fakeslack

import (
	"cmp"
	"slices"
	"time"
)

// Fault is what happens to a call in place of the usual.
type Fault struct {
	Error      string // one of Slack's codes
	Status     int    // or a status of HTTP
	RetryAfter int    // seconds, with the status 429
	Location   string // with a redirect; "/signin" is the sign-in page
	Applied    bool   // the call takes effect, and only its response is lost
	// Stall holds the call until it is closed. With nothing else set, the call then
	// takes effect, even if the caller has given up.
	Stall <-chan struct{}
	Times int // how many calls it befalls; by default one
}

// Fail queues a fault for the next calls of a method. The zero Fault lets a call pass.
func (s *Server) Fail(method string, f Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[method] = append(s.faults[method], slices.Repeat([]Fault{f}, max(f.Times, 1))...)
}

// begin counts a call, and returns its fault once any stall is over.
func (s *Server) begin(method string) (f Fault) {
	s.mu.Lock()
	s.counts[method]++
	if queue := s.faults[method]; len(queue) > 0 {
		f, s.faults[method] = queue[0], queue[1:]
	}
	s.announce()
	s.mu.Unlock()
	if f.Stall != nil {
		select {
		case <-f.Stall:
		case <-s.closed:
		}
	}
	return f
}

const errTooFast refusal = "ratelimited"

func tier(method string) int {
	switch method {
	case "users.list":
		return 20
	case "chat.update", "chat.delete", "conversations.open", "conversations.history", "conversations.replies", "files.delete",
		"users.conversations":
		return 50
	case "chat.postEphemeral", "views.open", "views.update", "views.publish", "users.info", "files.info",
		"files.getUploadURLExternal", "files.completeUploadExternal", "conversations.members":
		return 100
	}
	return 0
}

// limit allows a key most events in any span of so many seconds.
func (s *Server) limit(key string, most, seconds int) error {
	if !s.options.RateLimits || most == 0 {
		return nil
	}
	span := time.Duration(seconds) * cmp.Or(s.options.Second, time.Second)
	s.recent[key] = slices.DeleteFunc(s.recent[key], func(at time.Time) bool { return time.Since(at) >= span })
	if len(s.recent[key]) >= most {
		return s.broken(string(errTooFast), key)
	}
	s.recent[key] = append(s.recent[key], time.Now())
	return nil
}

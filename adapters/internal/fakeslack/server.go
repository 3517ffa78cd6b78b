// Package fakeslack is a loopback stand-in for Slack, for tests. It plays one workspace
// over HTTP and Socket Mode, and refuses and records what Slack's documents forbid.
package fakeslack

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"
)

// The workspace. Any id that starts with U is a person, and DM gives their direct channel.
const (
	BotToken = "xoxb-fake-bot"
	AppToken = "xapp-fake-app"
	Team     = "T1"
	BotUser  = "UBOT"
	Mention  = "<@" + BotUser + ">"
	Alice    = "UALICE"
	// Channel has the bot as a member, like every other id that starts with C but Outside.
	Channel = "CSTUDY"
	Outside = "COUTSIDE"
	// Private starts the id of each private channel.
	Private = "CPRIVATE"
	// Unthreaded allows no threads, and Connected, which is shared with another organisation, no files.
	Unthreaded = "CUNTHREADED"
	Connected  = "CCONNECTED"
	// Between is a direct conversation between two people.
	Between = "DBETWEEN"
)

// DM is the channel between a person and the bot.
func DM(person string) string { return "D" + person }

const (
	deadline = 3 * time.Second // of an ack, and of a trigger
	patience = 30 * time.Second
)

// Options are all optional.
type Options struct {
	// RateLimits answers 429, and records a violation, past ten posts to a channel in
	// ten seconds or past a method's tier.
	RateLimits bool
	Second     time.Duration // how long a second of the rate limits lasts; by default a real one
	// NoBodies keeps no calls, messages or uploads, for long runs. Count and OnCall
	// still work, but not Next.
	NoBodies      bool
	OnCall        func(Call)        // sees each call as it ends, and may not use the Server
	Ping          time.Duration     // between pings; by default 5 s
	Scopes        string            // if not empty, the header X-OAuth-Scopes, and all that the app is granted
	Processing    time.Duration     // how long an uploaded picture is refused in an image block
	SocketModeOff bool              // apps.connections.open succeeds with a warning
	Locales       map[string]string // by person; by default en-US
	Admins        []string
	Guests        []string // people from another organisation
}

// Call is one thing that the bot sent.
type Call struct {
	// Method is one of the Web API, or "response_url", "upload", "download",
	// or "ack" for an acknowledgement with a payload.
	Method string
	Error  string // Slack's code, or "http_429" and the like; empty if it was accepted
	At     time.Time
	Surface
}

// Server is safe for concurrent use. Methods that wait fail the test after a while,
// so those belong on the test's own goroutine.
type Server struct {
	// URL is the value of SLACK_API_URL.
	URL string

	t       testing.TB
	options Options
	http    *httptest.Server
	closed  chan struct{}

	mu         sync.Mutex
	changed    chan struct{} // closed and replaced at each change
	serial     int
	calls      []Call // not yet taken by Next
	counts     map[string]int
	violations []string
	faults     map[string][]Fault
	surfaces   map[string]*Surface // messages by timestamp, and open modals by id
	files      map[string]*file
	people     map[string]bool
	rooms      map[string][]string // the members, by channel
	grants     map[string]*grant
	recent     map[string][]time.Time // by channel or method
	sockets    []*socket
	unacked    map[string]*envelope
	last       *envelope
}

// Start serves until the test ends, and then fails it if a rule was broken.
func Start(t testing.TB, o Options) *Server {
	s := &Server{
		t: t, options: o, closed: make(chan struct{}), changed: make(chan struct{}),
		counts: map[string]int{}, faults: map[string][]Fault{}, surfaces: map[string]*Surface{},
		files: map[string]*file{}, grants: map[string]*grant{}, recent: map[string][]time.Time{},
		unacked: map[string]*envelope{}, people: map[string]bool{}, rooms: map[string][]string{},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/api/{method}", s.serve)
	mux.HandleFunc("/hook/{method}/{key}", s.serve)
	mux.HandleFunc("/link", s.link)
	mux.HandleFunc("/signin", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!DOCTYPE html><title>Sign in</title>") })
	s.http = httptest.NewUnstartedServer(mux) // the handlers read s.http
	s.http.Start()
	s.URL = s.http.URL + "/api/"
	t.Cleanup(func() {
		close(s.closed)
		s.Drop()
		s.http.Close()
		for _, violation := range s.Violations() {
			t.Errorf("Slack's rules were broken: %s", violation)
		}
	})
	return s
}

// Env is the environment that points the program here.
func (s *Server) Env() []string {
	return []string{"SLACK_API_URL=" + s.URL, "SLACK_BOT_TOKEN=" + BotToken, "SLACK_APP_TOKEN=" + AppToken}
}

// Violations takes the list of the rules that were broken since it was last taken.
func (s *Server) Violations() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	list := s.violations
	s.violations = nil
	return list
}

// Count tells how often a method was called, with or without success.
func (s *Server) Count(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.counts[method]
}

// WaitCount waits until Count is at least n.
func (s *Server) WaitCount(method string, n int) {
	s.t.Helper()
	s.await(fmt.Sprint(n, " calls of ", method), func() bool { return s.counts[method] >= n })
}

// Next waits for and takes the oldest accepted call of one of the methods.
func (s *Server) Next(methods ...string) Call {
	s.t.Helper()
	call, ok := s.Take(func(c Call) bool { return slices.Contains(methods, c.Method) })
	if !ok {
		s.giveUp(fmt.Sprint("a call of ", methods))
	}
	return call
}

// Take waits for and takes the oldest accepted call that matches. Unlike Next it fails no
// test, so any goroutine may call it: it tells whether such a call came.
func (s *Server) Take(match func(Call) bool) (call Call, ok bool) {
	ok = s.watch(func() bool {
		n := slices.IndexFunc(s.calls, func(c Call) bool { return c.Error == "" && match(c) })
		if n >= 0 {
			call = s.calls[n]
			s.calls = slices.Delete(s.calls, n, n+1)
		}
		return n >= 0
	})
	return call, ok
}

// Now returns a message or modal as it is now, or nothing if it is gone.
func (s *Server) Now(old Surface) (Surface, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if current := s.surfaces[old.ID]; current != nil {
		return *current, true
	}
	return Surface{}, false
}

// Until waits for a message or modal to pass a check, and returns it as it is then.
func (s *Server) Until(old Surface, check func(Surface) bool) (now Surface) {
	s.t.Helper()
	s.await("a change of "+old.ID, func() bool {
		if current := s.surfaces[old.ID]; current != nil {
			now = *current
		}
		return now.ID != "" && check(now)
	})
	return now
}

func (s *Server) await(what string, done func() bool) {
	s.t.Helper()
	if !s.watch(done) {
		s.giveUp(what)
	}
}

func (s *Server) giveUp(what string) {
	s.t.Helper()
	s.t.Fatalf("waited in vain for %s; the last calls:%s", what, s.lastCalls())
}

// watch waits until done, which is called with the lock held, returns true, and tells whether it did.
func (s *Server) watch(done func() bool) bool {
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	for {
		s.mu.Lock()
		ok, changed := done(), s.changed
		s.mu.Unlock()
		if ok {
			return true
		}
		select {
		case <-changed:
		case <-timeout.C:
			return false
		}
	}
}

func (s *Server) lastCalls() (list string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.calls[max(0, len(s.calls)-8):] {
		list += fmt.Sprintf("\n%s %s %.200q", c.Method, c.Error, c.Text)
	}
	return list
}

// The methods below need the lock.

func (s *Server) announce() {
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *Server) record(call Call) {
	if !s.options.NoBodies {
		s.calls = append(s.calls, call)
	}
	if s.options.OnCall != nil {
		s.options.OnCall(call)
	}
	s.announce()
}

func (s *Server) keep(surface *Surface) {
	if !s.options.NoBodies || surface.IsModal() {
		s.surfaces[surface.ID] = surface
	}
}

func (s *Server) newID(prefix string) string {
	s.serial++
	return fmt.Sprintf("%s%06d", prefix, s.serial)
}

func (s *Server) newTS() string {
	s.serial++
	return fmt.Sprintf("%d.%06d", time.Now().Unix(), s.serial)
}

// refusal is one of Slack's error codes.
type refusal string

func (r refusal) Error() string { return string(r) }

// broken is a refusal that a correct bot never earns.
func (s *Server) broken(code string, detail ...any) error {
	s.violations = append(s.violations, fmt.Sprint(code, ": ", detail))
	return refusal(code)
}

// Package fakediscord stands in for Discord on loopback: its REST API, gateway and
// file host. It plays the people and the faults, refuses what Discord's documents
// say Discord would refuse, and fails the test for each such violation.
package fakediscord

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

// The ids that the stand-in knows from the start. Any other channel or user exists once it is named.
const (
	Token     = "MTAwMDAwMDAwMDAwMDAwMDAx.stand-in.secret" // its first part is AppID, as in a real one
	AppID     = "100000000000000001"                       // also the bot's user id
	Guild     = "100000000000000002"
	Channel   = "100000000000000003"
	Person    = "100000000000000004"
	BotRole   = "100000000000000005"
	CommandID = "1000000000000000007" // of /bombgrid

	category = "100000000000000006" // the parent of every channel that is no thread
)

// patience is how long a test waits for the bot before it fails.
const patience = 30 * time.Second

// Options are all optional.
type Options struct {
	NoContentIntent bool          // the portal's switch for the message content intent is off
	NewApp          bool          // its own link adds only the commands, to a server or an account
	ServersOnly     bool          // it cannot be installed on an account
	Private         bool          // Public Bot is off
	CodeGrant       bool          // Requires OAuth2 Code Grant is on
	EndpointURL     string        // the portal's Interactions Endpoint URL
	GatewayURL      string        // what GET /gateway names, in place of this server
	ResumeURL       string        // what READY names, in place of this server
	Heartbeat       time.Duration // 41.25 s by default
	// RateLimits enforces 50 requests a second, and 5 writes of a kind to a channel
	// in each Window, which is 5 s by default. Going over is a violation.
	RateLimits bool
	Window     time.Duration
	// IdentifyGap is the least time between identifies in one of Buckets, 1 by default.
	// Discord's is 5 s. Coming sooner is a violation.
	IdentifyGap time.Duration
	Buckets     int
	// Forget keeps no messages, uploads or past events, so that memory stays flat
	// under load. Writes must still be taken with Next.
	Forget bool
}

// Server is the stand-in. Its methods are safe for concurrent use, but those that
// wait must be called from the test's own goroutine.
type Server struct {
	URL string

	tb      testing.TB
	options Options
	closing chan struct{}

	mu         sync.Mutex
	changed    chan struct{} // closed and replaced whenever mu is let go
	lastID     uint64
	violations []string
	unread     []Write

	messages     map[string]*Message
	nonces       map[string]Message
	blobs        map[string][]byte
	interactions map[string]*interaction // by token
	formIDs      map[string]bool
	threads      map[string]Object
	readers      map[string][]string // of the private channels and threads
	commands     []Command
	installs     map[string]install // by integration type
	guilds       map[string]Membership
	visited      map[string]bool // channels that the bot is not in

	faults  []*Fault
	revoked bool
	windows map[string]*window

	sockets    map[*socket]bool
	sessions   map[string]*session
	handshakes []Handshake
	identified map[int]time.Time // by bucket
	identifies window            // the day's
	greeted    int
	refuseWith int
	rudeHello  bool
}

// Start serves until the test ends.
func Start(tb testing.TB, o Options) *Server {
	o.Heartbeat, o.Window = cmp.Or(o.Heartbeat, 41250*time.Millisecond), cmp.Or(o.Window, 5*time.Second)
	o.Buckets = cmp.Or(o.Buckets, 1)
	s := &Server{
		tb: tb, options: o, closing: make(chan struct{}), changed: make(chan struct{}), lastID: 200000000000000000,
		messages: map[string]*Message{}, nonces: map[string]Message{}, blobs: map[string][]byte{},
		interactions: map[string]*interaction{}, threads: map[string]Object{}, readers: map[string][]string{}, formIDs: map[string]bool{}, windows: map[string]*window{},
		sockets: map[*socket]bool{}, sessions: map[string]*session{}, identified: map[int]time.Time{},
		installs: installsOf(o), guilds: map[string]Membership{Guild: {Guild: Guild, SystemChannel: Channel, Joined: time.Now()}}, visited: map[string]bool{},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /gateway/", s.serveGateway)
	mux.HandleFunc("GET /resume", s.serveGateway)
	mux.HandleFunc("GET /attachments/{id}/{name}", s.serveFile)
	s.addRoutes(mux)
	server := httptest.NewUnstartedServer(mux)
	s.URL = "http://" + server.Listener.Addr().String()
	server.Start()
	tb.Cleanup(func() {
		close(s.closing)
		s.Drop()
		server.Close()
		for _, v := range s.Violations() {
			tb.Errorf("Discord would refuse this: %s", v)
		}
	})
	return s
}

// Env points a bombgrid process at the stand-in.
func (s *Server) Env() []string {
	return []string{"DISCORD_API_URL=" + s.URL, "DISCORD_TOKEN=" + Token}
}

// Violations takes the rules broken so far. Any not taken fail the test at its end.
func (s *Server) Violations() []string {
	defer s.lock()()
	taken := s.violations
	s.violations = nil
	return taken
}

// Write is one request of the bot's that changes something that people see, with its outcome.
type Write struct {
	Route       string // such as "POST /channels/{channel}/messages"
	Status      int    // 0 if it was left hanging
	At          time.Time
	Interaction string  // the id of the one that it answers
	Callback    int     // the type of an interaction's first response
	Message     Message // as it stood afterwards
	Form        *Form
	Choices     []Choice // that complete an option
	Uploads     int      // how many files came with it
}

// Next waits for the oldest write that has not been taken.
func (s *Server) Next() Write {
	s.tb.Helper()
	return s.take("a write", func(Write) bool { return true })
}

// Answer waits for the message or form that answers an interaction. It passes over
// the deferral and any failed tries, which are left for Next.
func (s *Server) Answer(interactionID string) Write {
	s.tb.Helper()
	return s.take("the answer to an interaction", func(w Write) bool {
		return w.Interaction == interactionID && w.Status/100 == 2 && w.Callback != deferMessage && w.Callback != deferUpdate
	})
}

// Unread takes the writes that have come and not been taken, without waiting.
func (s *Server) Unread() []Write {
	defer s.lock()()
	taken := s.unread
	s.unread = nil
	return taken
}

func (s *Server) take(what string, wanted func(Write) bool) (w Write) {
	s.tb.Helper()
	s.await(what, func() bool {
		i := slices.IndexFunc(s.unread, wanted)
		if i >= 0 {
			w = s.unread[i]
			s.unread = slices.Delete(s.unread, i, i+1)
		}
		return i >= 0
	})
	return w
}

// Commands waits until the bot has registered its commands.
func (s *Server) Commands() (list []Command) {
	s.tb.Helper()
	s.await("the commands", func() bool { list = s.commands; return list != nil })
	return list
}

// await calls done under the lock, at once and after each change.
func (s *Server) await(what string, done func() bool) {
	s.tb.Helper()
	timeout := time.After(patience)
	for {
		s.mu.Lock()
		ok, changed := done(), s.changed
		s.mu.Unlock()
		if ok {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			s.tb.Fatalf("waited %v for %s", patience, what)
		}
	}
}

// lock returns the function that unlocks, and wakes those who wait.
func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return func() {
		close(s.changed)
		s.changed = make(chan struct{})
		s.mu.Unlock()
	}
}

func (s *Server) violate(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}

func (s *Server) newID() string {
	s.lastID++
	return strconv.FormatUint(s.lastID, 10)
}

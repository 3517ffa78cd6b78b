package discord

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

var (
	errSilent      = errors.New("the gateway has gone silent")
	errInvalidated = errors.New("the gateway ended the session")
	errClosed      = errors.New("the gateway closed the connection")
)

// longestHeartbeat is more bytes than a heartbeat or a close frame takes, even
// under TLS, and fewer than an identify.
const longestHeartbeat = 128

// link is one try at a gateway connection. The library keeps its socket to itself
// and sets no deadlines, so the link watches the bytes beneath it. A link that is
// cut there sends no close frame, and so leaves its session fit to resume.
type link struct {
	ctx context.Context // ends with the socket
	cut context.CancelCauseFunc

	silence  time.Duration
	released chan struct{} // the library has let go of the socket

	dialed  atomic.Bool
	spoken  atomic.Bool // the identify or resume has been sent
	greeted atomic.Bool // READY or RESUMED has come
	leaving atomic.Bool // the next frame is the last
}

func newLink(silence time.Duration) *link {
	l := &link{silence: silence, released: make(chan struct{}, 1)}
	l.ctx, l.cut = context.WithCancelCause(context.Background())
	return l
}

func (l *link) dial(network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(l.ctx, network, address)
	if err != nil {
		return nil, err
	}
	l.dialed.Store(true)
	context.AfterFunc(l.ctx, func() { _ = conn.Close() })
	return &socket{Conn: conn, link: l}, nil
}

func (l *link) release() {
	l.cut(errClosed)
	select {
	case l.released <- struct{}{}:
	default:
	}
}

// afterWrite is called after each message that the library sends. It poses as a
// pool of write buffers, which is the only hook that sees where a message ends.
type afterWrite func()

func (afterWrite) Get() any  { return nil }
func (f afterWrite) Put(any) { f() }

type socket struct {
	net.Conn
	link *link

	mu       sync.Mutex
	lastRead time.Time
	watchdog *time.Timer // runs from a write until the next read
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	s.heard()
	if err != nil {
		s.link.cut(err)
	}
	return n, err
}

func (s *socket) Write(p []byte) (int, error) {
	l := s.link
	// The library meets each invalid session with an identify at once, without end,
	// and a thousand of them reset the token. Going round by Run keeps to the limits.
	if l.spoken.Load() && len(p) > longestHeartbeat {
		l.cut(errInvalidated)
	}
	if l.ctx.Err() != nil {
		return 0, net.ErrClosed
	}
	if l.leaving.Load() {
		defer l.cut(errClosed)
	}
	s.expectAnswer()
	return s.Conn.Write(p)
}

// expectAnswer starts the watchdog. A write on the heels of a read may itself be an
// answer, such as a pong, to which nothing comes back.
func (s *socket) expectAnswer() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.watchdog == nil && time.Since(s.lastRead) > s.link.silence/20 {
		s.watchdog = time.AfterFunc(s.link.silence, func() { s.link.cut(errSilent) })
	}
}

func (s *socket) heard() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lastRead = time.Now(); s.watchdog != nil {
		s.watchdog.Stop()
		s.watchdog = nil
	}
}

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

// link is one try at a gateway connection. The library keeps its socket to itself
// and sets no deadlines, so the link watches the bytes beneath it. A link that is
// cut there sends no close frame, and so leaves its session fit to resume.
type link struct {
	ctx context.Context // ends with the socket
	cut context.CancelCauseFunc

	silence  time.Duration
	released chan struct{} // the library has let go of the socket

	dialed  atomic.Bool
	greeted atomic.Bool // READY or RESUMED has come
	leaving atomic.Bool // the next frame is the last
}

func newLink(silence time.Duration) *link {
	l := &link{silence: silence, released: make(chan struct{}, 1)}
	l.ctx, l.cut = context.WithCancelCause(context.Background())
	return l
}

func (l *link) dial(network, address string, beforeRead func() error) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(l.ctx, network, address)
	if err != nil {
		return nil, err
	}
	l.dialed.Store(true)
	context.AfterFunc(l.ctx, func() { _ = conn.Close() })
	return &socket{Conn: conn, link: l, beforeRead: beforeRead}, nil
}

func (l *link) release() {
	l.cut(errClosed)
	select {
	case l.released <- struct{}{}:
	default:
	}
}

type socket struct {
	net.Conn
	link       *link
	beforeRead func() error // an error ends the link

	mu       sync.Mutex
	lastRead time.Time
	watchdog *time.Timer // runs from a write until the next read
}

func (s *socket) Read(p []byte) (n int, err error) {
	if err = s.beforeRead(); err == nil {
		n, err = s.Conn.Read(p)
	}
	s.heard()
	if err != nil {
		s.link.cut(err)
	}
	return n, err
}

func (s *socket) Write(p []byte) (int, error) {
	l := s.link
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

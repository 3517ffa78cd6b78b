package slack

import (
	"context"
	"sync"
	"time"
)

// heldAck is an acknowledgement that waits for its payload, but never past Slack's deadline.
type heldAck struct {
	write func(payload any) bool

	mu       sync.Mutex
	timer    *time.Timer
	fallback any
	sent     time.Time
}

func (l *listener) holdAck(envelopeID string) *heldAck {
	h := &heldAck{write: func(payload any) bool { return l.ack(envelopeID, payload) }}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.timer = time.AfterFunc(l.timing.formAck, func() { h.flush() })
	return h
}

// send acknowledges, and tells whether this payload was the one that went.
func (h *heldAck) send(payload any) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.sendLocked(payload)
}

func (h *heldAck) sendLocked(payload any) bool {
	if !h.sent.IsZero() {
		return false
	}
	h.timer.Stop()
	h.sent = time.Now()
	return h.write(payload)
}

// keep names the payload that goes if time runs out, and tells whether the ack is still held.
func (h *heldAck) keep(fallback any) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.fallback = fallback
	return h.sent.IsZero()
}

// flush acknowledges now if that is still to do, and returns when it was done.
func (h *heldAck) flush() time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sendLocked(h.fallback)
	return h.sent
}

// ack tells whether the acknowledgement is on its way.
func (l *listener) ack(envelopeID string, payload any) bool {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if err := l.socket.AckCtx(ctx, envelopeID, payload); err != nil {
		l.log.Warn("could not acknowledge", "error", err)
		return false
	}
	return l.Ready()
}

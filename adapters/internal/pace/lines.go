package pace

import (
	"context"
	"slices"
	"sync"
)

// Lines lets callers through one at a time for each key, in the order that they
// joined. It keeps nothing of an empty line. The zero value is ready.
type Lines struct {
	mu    sync.Mutex
	byKey map[string][]*Place
}

// Place is one caller's place in a line.
type Place struct {
	lines *Lines
	key   string
	front chan struct{} // closed on reaching the front
}

// Join takes the last place in the key's line, without blocking. The caller must Leave it.
func (l *Lines) Join(key string) *Place {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byKey == nil {
		l.byKey = map[string][]*Place{}
	}
	p := &Place{l, key, make(chan struct{})}
	if l.byKey[key] = append(l.byKey[key], p); len(l.byKey[key]) == 1 {
		close(p.front)
	}
	return p
}

// Wait blocks until all who joined earlier have left.
func (p *Place) Wait(ctx context.Context) error { return Await(ctx, p.front) }

// Leave gives up the place, at the front or before it. A second call does nothing.
func (p *Place) Leave() {
	l := p.lines
	l.mu.Lock()
	defer l.mu.Unlock()
	switch line, i := l.byKey[p.key], slices.Index(l.byKey[p.key], p); {
	case i < 0:
	case len(line) == 1:
		delete(l.byKey, p.key)
	default:
		if l.byKey[p.key] = slices.Delete(line, i, i+1); i == 0 {
			close(line[0].front)
		}
	}
}

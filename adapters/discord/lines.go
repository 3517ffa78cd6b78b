package discord

import (
	"context"
	"sync"
)

// lines lets callers through one at a time for each key, in the order that they
// came. It keeps nothing of a key for which nobody is waiting.
type lines struct {
	mu    sync.Mutex
	byKey map[string]*line
}

type line struct {
	front  chan struct{}
	length int
}

func (ls *lines) enter(ctx context.Context, key string) (leave func(), err error) {
	l := ls.grow(key, 1)
	select {
	case l.front <- struct{}{}:
		return func() { <-l.front; ls.grow(key, -1) }, nil
	case <-ctx.Done():
		ls.grow(key, -1)
		return nil, ctx.Err()
	}
}

func (ls *lines) grow(key string, by int) *line {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if ls.byKey == nil {
		ls.byKey = map[string]*line{}
	}
	l := ls.byKey[key]
	if l == nil {
		l = &line{front: make(chan struct{}, 1)}
		ls.byKey[key] = l
	}
	if l.length += by; l.length == 0 {
		delete(ls.byKey, key)
	}
	return l
}

package discord

import (
	"maps"
	"net/http"
	"sync"
	"time"
)

// denialLasts is how long a 403 is believed. Permissions can be mended without a word to the bot.
const denialLasts = time.Minute

// denials remembers the calls that a channel answered with 403, since Discord bans
// an address that collects too many. The zero value is ready.
type denials struct {
	mu   sync.Mutex
	held map[attempt]denial
}

// attempt is what Discord's permissions tell apart.
type attempt struct {
	channel, method string
	withFiles       bool
}

type denial struct {
	err error
	at  time.Time
}

func (d denial) stale() bool { return time.Since(d.at) >= denialLasts }

func (r call) attempt() attempt { return attempt{r.channel, r.method, len(r.uploads) > 0} }

// recall returns the refusal that the call would meet, if one is known.
func (d *denials) recall(r call) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if known := d.held[r.attempt()]; !known.stale() {
		return known.err
	}
	return nil
}

// note keeps err if it is a 403 that is not about this one message. A firewall's has no code.
func (d *denials) note(r call, err error) {
	refused := refusalIn(err)
	if r.channel == "" || refused.status != http.StatusForbidden || refused.Code != 0 && !isUnreachable(err) {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.held == nil {
		d.held = map[attempt]denial{}
	}
	maps.DeleteFunc(d.held, func(_ attempt, old denial) bool { return old.stale() })
	d.held[r.attempt()] = denial{err, time.Now()}
}

// forget gives a channel another chance at once.
func (d *denials) forget(channel string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.held, func(a attempt, _ denial) bool { return a.channel == channel })
}

package discord

import (
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// denialLasts is how long a 403 is believed. Permissions can be mended without a word to the bot.
const denialLasts = time.Minute

// denials remembers the calls that a channel answered with 403, since Discord bans
// an address that collects too many.
type denials struct{ *lru.Cache[attempt, denial] }

func newDenials() denials {
	cache, _ := lru.New[attempt, denial](4096) // fails only for a size below 1
	return denials{cache}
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

func (r call) attempt() attempt { return attempt{r.channel, r.method, len(r.uploads) > 0} }

// recall returns the refusal that the call would meet, if one is known.
func (d denials) recall(r call) error {
	if known, ok := d.Get(r.attempt()); ok && time.Since(known.at) < denialLasts {
		return known.err
	}
	return nil
}

// note keeps err if it is a 403 that is not about this one message. A firewall's has no code.
func (d denials) note(r call, err error) {
	refused := refusalIn(err)
	if r.channel != "" && refused.status == http.StatusForbidden && (refused.Code == 0 || isUnreachable(err)) {
		d.Add(r.attempt(), denial{err, time.Now()})
	}
}

// forget gives a channel another chance at once.
func (d denials) forget(channel string) {
	for _, a := range d.Keys() {
		if a.channel == channel {
			d.Remove(a)
		}
	}
}

package slack

import (
	"encoding/json"
	"time"
)

// A response URL works five times in thirty minutes.
const (
	responseURLUses = 5
	responseURLLife = 29 * time.Minute
)

// origin is where a request came from, and so where its replies go. A modal belongs
// to no channel, so it carries the exported fields in its private metadata.
type origin struct {
	Channel string `json:"channel"`
	Direct  bool   `json:"direct,omitempty"`
	Thread  string `json:"thread,omitempty"`
	// NewThread tells that Thread may have no reply yet. An ephemeral message would not show there.
	NewThread   bool   `json:"new_thread,omitempty"`
	ResponseURL string `json:"response_url,omitempty"`
	Expires     int64  `json:"expires,omitempty"`
	// FromView marks a form that took the place of a view.
	FromView bool `json:"from_view,omitempty"`
	// Away tells that the person is in their direct messages, at a reply that they asked for in Channel.
	Away bool `json:"away,omitempty"`

	home    *origin // where a reply that is sent directly was asked for
	person  string
	assumed bool // Direct is still to be checked, as the conversation may be between two people
}

func newOrigin(channel, responseURL string) origin {
	return origin{
		Channel: channel, Direct: isDirect(channel), assumed: isDirect(channel),
		ResponseURL: responseURL, Expires: time.Now().Add(responseURLLife).Unix(),
	}
}

// under puts replies in the message's thread, except that a direct message is answered in line.
func (o origin) under(m *message) origin {
	switch {
	case m.ThreadTimestamp != "" && m.ThreadTimestamp != m.Timestamp:
		o.Thread = m.ThreadTimestamp
	case !isDirect(o.Channel):
		o.Thread, o.NewThread = m.Timestamp, true
	}
	return o
}

// openThread is the thread in which an ephemeral message will show, if any.
func (o origin) openThread() string {
	if o.NewThread {
		return ""
	}
	return o.Thread
}

func (o origin) metadata() string {
	data, _ := json.Marshal(o) // strings, numbers and booleans cannot fail
	return string(data)
}

// readOrigin returns an origin with no Channel if the metadata is not the adapter's.
func readOrigin(metadata string) (o origin) {
	if json.Unmarshal([]byte(metadata), &o) != nil {
		return origin{}
	}
	return o
}

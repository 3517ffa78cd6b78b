package slack

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// These types hold only what the adapter reads. The library's own give up on a whole
// payload for one block that they do not know, and drop the files and blocks of a mention.

type eventCallback struct {
	Event message `json:"event"`
}

type message struct {
	Type     string     `json:"type"`
	Subtype  string     `json:"subtype"`
	Channel  string     `json:"channel"`
	User     string     `json:"user"`
	BotID    string     `json:"bot_id"`
	Text     string     `json:"text"`
	TS       string     `json:"ts"`
	ThreadTS string     `json:"thread_ts"`
	Blocks   []node     `json:"blocks"`
	Files    []filePeek `json:"files"`
	Edited   struct {
		TS string `json:"ts"`
	} `json:"edited"`

	// For the subtype message_changed.
	Message  *message `json:"message"`
	Previous *message `json:"previous_message"`
}

// filePeek is what a payload tells of a file.
type filePeek struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Size     int64  `json:"size"`
	Mode     string `json:"mode"`
	URL      string `json:"url_private"`
	External bool   `json:"is_external"`
	Access   string `json:"file_access"`
}

// bare tells that the payload gave little more than an id, as in a channel shared between organisations.
func (f filePeek) bare() bool { return f.Access == "check_file_info" }

// human tells whether a person wrote the message.
func (m *message) human(self string) bool {
	return slices.Contains([]string{"", "file_share", "thread_broadcast", "me_message"}, m.Subtype) &&
		m.BotID == "" && !slices.Contains([]string{"", self, "USLACKBOT"}, m.User)
}

// revised returns the message of a message_changed event, or nil if nobody edited it:
// link previews and new replies fire that event too.
func (m *message) revised() *message {
	now, before := m.Message, m.Previous
	if now == nil || now.Edited.TS == "" {
		return nil
	}
	sameFile := func(a, b filePeek) bool { return a.ID == b.ID && a.Mode == b.Mode }
	if before != nil && before.Text == now.Text && slices.EqualFunc(before.Files, now.Files, sameFile) {
		return nil
	}
	now.Channel = m.Channel
	return now
}

// editTime is zero for a message that was never edited.
func (m *message) editTime() time.Time {
	since, err := time.ParseDuration(m.Edited.TS + "s")
	if err != nil {
		return time.Time{}
	}
	return time.Unix(0, 0).Add(since)
}

type command struct {
	Channel     string `json:"channel_id"`
	User        string `json:"user_id"`
	Text        string `json:"text"`
	Trigger     string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
}

type identified struct {
	ID string `json:"id"`
}

// callback is a shortcut, a click or a submission.
type callback struct {
	Type        string     `json:"type"`
	CallbackID  string     `json:"callback_id"`
	Trigger     string     `json:"trigger_id"`
	ResponseURL string     `json:"response_url"`
	User        identified `json:"user"`
	Channel     identified `json:"channel"`
	Message     message    `json:"message"`
	View        *view      `json:"view"`
	Container   struct {
		ThreadTS  string `json:"thread_ts"`
		MessageTS string `json:"message_ts"`
	} `json:"container"`
	Actions []struct {
		BlockID  string `json:"block_id"`
		Value    string `json:"value"`
		Selected struct {
			Value string `json:"value"`
		} `json:"selected_option"`
	} `json:"actions"`
}

// view is a modal as the person saw it.
type view struct {
	ID         string          `json:"id"`
	Hash       string          `json:"hash"`
	CallbackID string          `json:"callback_id"`
	Metadata   string          `json:"private_metadata"`
	Blocks     json.RawMessage `json:"blocks"`
	Title      struct {
		Text string `json:"text"`
	} `json:"title"`
	State struct {
		Values map[string]map[string]struct {
			Value string     `json:"value"`
			Files []filePeek `json:"files"`
		} `json:"values"`
	} `json:"state"`
}

// isDirect tells a conversation between two, of whom the bot need not be one.
func isDirect(channel string) bool { return strings.HasPrefix(channel, "D") }

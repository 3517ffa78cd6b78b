package slack

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"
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
	Attachments []attachment `json:"attachments"`
	Profile     struct {
		DisplayName string `json:"display_name"`
		RealName    string `json:"real_name"`
	} `json:"user_profile"`

	// For the subtypes message_changed and message_deleted.
	DeletedTS string   `json:"deleted_ts"`
	Message   *message `json:"message"`
	Previous  *message `json:"previous_message"`
}

// attachment is a forwarded message, or the preview of a link.
type attachment struct {
	Forwarded bool       `json:"is_share"`
	Text      string     `json:"text"`
	Files     []filePeek `json:"files"`
	Originals []struct {
		Message message `json:"message"`
	} `json:"message_blocks"`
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

// deleted returns the timestamp of the message whose deletion the event tells of, or "".
// One that has replies, as an answered paste does, is changed into a tombstone.
func (m *message) deleted() string {
	if m.Subtype == "message_changed" && m.Message != nil && m.Message.Subtype == "tombstone" {
		return m.Message.TS
	}
	return m.DeletedTS
}

// read returns what the person typed and attached, followed by what they forwarded.
// A mention in that was somebody else's.
func (m *message) read(self string) (text string, files []filePeek, mentioned bool) {
	text, mentioned = typed(m.Text, m.Blocks, self)
	files = m.Files
	for _, a := range m.Attachments {
		if !a.Forwarded {
			continue
		}
		var blocks []node
		for _, original := range a.Originals {
			blocks = append(blocks, original.Message.Blocks...)
		}
		if forwarded, _ := typed(a.Text, blocks, self); text == "" {
			text = forwarded
		} else if forwarded != "" {
			text += "\n" + forwarded
		}
		files = append(files, a.Files...)
	}
	return text, files, mentioned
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
	UserName    string `json:"user_name"`
	Text        string `json:"text"`
	Trigger     string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
}

type identified struct {
	ID string `json:"id"`
}

type sender struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	UserName string `json:"username"`
}

func (s sender) name() string { return cmp.Or(s.Name, s.UserName) }

type option struct {
	Value string `json:"value"`
}

// callback is a shortcut, a click or a submission.
type callback struct {
	Type        string     `json:"type"`
	CallbackID  string     `json:"callback_id"`
	Trigger     string     `json:"trigger_id"`
	ResponseURL string     `json:"response_url"`
	User        sender     `json:"user"`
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
		Selected option `json:"selected_option"`
	} `json:"actions"`
}

// view is a modal as the person saw it.
type view struct {
	ID         string                 `json:"id"`
	Hash       string                 `json:"hash"`
	CallbackID string                 `json:"callback_id"`
	Metadata   string                 `json:"private_metadata"`
	Blocks     json.RawMessage        `json:"blocks"`
	Submit     *slack.TextBlockObject `json:"submit"`
	Title      struct {
		Text string `json:"text"`
	} `json:"title"`
	State struct {
		Values map[string]map[string]struct {
			Value    string     `json:"value"`
			Files    []filePeek `json:"files"`
			Selected []option   `json:"selected_options"`
		} `json:"values"`
	} `json:"state"`
}

// input is a block of a view that takes an entry.
type input struct {
	Type    string `json:"type"`
	ID      string `json:"block_id"`
	Element struct {
		Type    string   `json:"type"`
		Initial []option `json:"initial_options"`
	} `json:"element"`
}

func (v *view) inputs() (blocks []input) {
	_ = json.Unmarshal(v.Blocks, &blocks) // what cannot be read is no input
	return slices.DeleteFunc(blocks, func(in input) bool { return in.Type != "input" })
}

// isDirect tells a conversation between two, of whom the bot need not be one.
func isDirect(channel string) bool { return strings.HasPrefix(channel, "D") }

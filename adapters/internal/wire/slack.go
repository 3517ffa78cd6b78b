package wire

import (
	"github.com/slack-go/slack"
)

// SlackEvent is a message, or another event with a user and a channel. The library's drops the files and blocks of a mention.
type SlackEvent struct {
	ID    string `json:"event_id"` // the same in every delivery
	Event struct {
		SlackMessage
		Tab string `json:"tab"` // of app_home_opened
	} `json:"event"`
}

// SlackMessage reads any block, where the library gives up on a whole payload for one that it does not know.
type SlackMessage struct {
	slack.Msg
	Blocks      []Node            `json:"blocks"`
	Attachments []Attachment      `json:"attachments"`
	Edited      slack.Edited      `json:"edited"`
	Profile     slack.UserProfile `json:"user_profile"`
	// For the subtypes message_changed and message_deleted.
	Message  *SlackMessage `json:"message"`
	Previous *SlackMessage `json:"previous_message"`
}

// History is a page of a channel or a thread, in which other apps may have posted any block.
type History struct {
	slack.SlackResponse
	Messages []SlackMessage `json:"messages"`
}

// Node is a block of a message, or any element inside one.
type Node struct {
	Type     string                `json:"type"`
	BlockID  string                `json:"block_id"`
	Picture  slack.SlackFileObject `json:"slack_file"`
	Text     any                   `json:"text"` // a string in rich text, and an object elsewhere
	URL      string                `json:"url"`
	Name     string                `json:"name"`
	User     string                `json:"user_id"`
	Channel  string                `json:"channel_id"`
	Elements []Node                `json:"elements"`
	Rows     [][]Node              `json:"rows"`  // of a table
	Value    Scalar                `json:"value"` // of a table's cell that holds a number
}

// Attachment is a forwarded message, whose blocks the library does not read, a pasted table, or the preview of a link.
type Attachment struct {
	Forwarded bool         `json:"is_share"`
	Link      string       `json:"from_url"`
	ByApp     bool         `json:"is_app_unfurl"`
	OfMessage bool         `json:"is_msg_unfurl"`
	Text      string       `json:"text"`
	Blocks    []Node       `json:"blocks"`
	Files     []slack.File `json:"files"`
	Originals []struct {
		Message SlackMessage `json:"message"`
	} `json:"message_blocks"`
}

// IsPreview tells that it shows what a link leads to.
func (a Attachment) IsPreview() bool { return a.Link != "" || a.ByApp || a.OfMessage }

// Callback is a shortcut, a click or a submission, on any message.
type Callback struct {
	Type        slack.InteractionType `json:"type"`
	CallbackID  string                `json:"callback_id"`
	Trigger     string                `json:"trigger_id"`
	ResponseURL string                `json:"response_url"`
	User        struct {
		slack.User
		UserName string `json:"username"`
	} `json:"user"`
	Channel   slack.Channel           `json:"channel"`
	Message   SlackMessage            `json:"message"`
	View      *View                   `json:"view"`
	Container slack.Container         `json:"container"`
	Actions   []slack.BlockAction     `json:"actions"`
	State     slack.BlockActionStates `json:"state"` // of the inputs in a message
}

// View is a modal as the person saw it. Blocks that cannot be read do not cost the click.
type View struct {
	slack.View
	Blocks blocksOrNone `json:"blocks"`
}

type blocksOrNone struct{ slack.Blocks }

func (b *blocksOrNone) UnmarshalJSON(data []byte) error {
	_ = b.Blocks.UnmarshalJSON(data)
	return nil
}

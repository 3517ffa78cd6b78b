package slack

import (
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
)

// message is one that a person wrote, or an event about one.
type message = wire.SlackMessage

// isBare tells that the payload gave little more than an id, as in a channel shared between organisations.
func isBare(f slack.File) bool { return f.FileAccess == "check_file_info" }

// isHuman tells whether a person wrote the message.
func isHuman(m *message, self string) bool {
	return slices.Contains([]string{"", "file_share", "thread_broadcast", "me_message"}, m.SubType) &&
		m.BotID == "" && !slices.Contains([]string{"", self, "USLACKBOT"}, m.User)
}

// revised returns the message of a message_changed event, or nil if nobody edited it:
// link previews and new replies fire that event too.
func revised(m *message) *message {
	now, before := m.Message, m.Previous
	if now == nil || now.Edited.Timestamp == "" {
		return nil
	}
	sameFile := func(a, b slack.File) bool { return a.ID == b.ID && a.Mode == b.Mode }
	if before != nil && before.Text == now.Text && slices.EqualFunc(before.Files, now.Files, sameFile) &&
		slices.Equal(pastedTables(before.Blocks, before.Attachments), pastedTables(now.Blocks, now.Attachments)) {
		return nil
	}
	now.Channel = m.Channel
	return now
}

// deletedTS returns the timestamp of the message whose deletion the event tells of, or "".
// One that has replies, as an answered paste does, is changed into a tombstone.
func deletedTS(m *message) string {
	if m.SubType == "message_changed" && m.Message != nil && m.Message.SubType == "tombstone" {
		return m.Message.Timestamp
	}
	return m.DeletedTimestamp
}

// contents returns what the person typed and attached, followed by what they forwarded.
// A mention in that was somebody else's.
func contents(m *message, self string) (text string, files []slack.File, mentioned bool) {
	text, mentioned = typed(m.Text, m.Blocks, self)
	texts, files := append([]string{text}, pastedTables(m.Blocks, m.Attachments)...), m.Files
	for _, a := range m.Attachments {
		if !a.Forwarded {
			continue
		}
		var blocks []wire.Node
		var attached []wire.Attachment
		for _, original := range a.Originals {
			blocks, attached = append(blocks, original.Message.Blocks...), append(attached, original.Message.Attachments...)
		}
		forwarded, _ := typed(a.Text, blocks, self)
		texts = append(append(texts, forwarded), pastedTables(blocks, attached)...)
		files = append(files, a.Files...)
	}
	return strings.Join(slices.DeleteFunc(texts, func(t string) bool { return t == "" }), "\n"), files, mentioned
}

// isPress tells a button or a menu of commands from a change to an input, which desktops report unasked.
func isPress(action slack.BlockAction) bool {
	return action.Type == slack.ActionType(slack.METButton) || action.Type == slack.ActionType(slack.OptTypeStatic)
}

// editTime is zero for a message that was never edited.
func editTime(m *message) time.Time {
	since, err := time.ParseDuration(m.Edited.Timestamp + "s")
	if err != nil {
		return time.Time{}
	}
	return time.Unix(0, 0).Add(since)
}

// inputs lists the blocks of a view that take an entry.
func inputs(v *wire.View) (blocks []*slack.InputBlock) {
	for _, block := range v.Blocks.BlockSet {
		if in, ok := block.(*slack.InputBlock); ok {
			blocks = append(blocks, in)
		}
	}
	return blocks
}

// isDirect tells a conversation between two, of whom the bot need not be one.
func isDirect(channel string) bool { return strings.HasPrefix(channel, "D") }

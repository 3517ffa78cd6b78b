package slack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// Slack's limits, in characters or items.
const (
	maxText      = 4000 // of a message; chat.update counts bytes
	maxBlockText = 7500 // not documented: refusals have been seen from about 11,000
	maxLabel     = 75
	maxAlt       = 2000
)

const (
	dateFormat = "{date_short_pretty} {time_secs}"
	// threadMark comes before a thread's id in a block's, since a click on an ephemeral message tells no more.
	threadMark = "@"
	stampMark  = "~"
)

// layout turns a reply into blocks. Prose and grids are rich text, in which nothing
// is markup: a star stays a star, and no name or file name can ping anyone.
type layout struct {
	prefix string // of every id
	stamp  string // in every block's id, which must be new in each version of a message
	thread string
	home   *origin // set in a reply that is sent directly
}

// blocks shows those pictures that have a file id in files, by name.
func (l layout) blocks(reply chat.Reply, files pictureIDs) []slack.Block {
	var blocks []slack.Block
	for n, part := range reply.Parts {
		if elements := richText(part); len(elements) > 0 {
			blocks = append(blocks, slack.NewRichTextBlock(l.id("text", n), elements...))
		}
		if p := part.Picture; p != nil && files[p.Name] != "" {
			blocks = append(blocks, slack.NewImageBlockSlackFile(&slack.SlackFileObject{ID: files[p.Name]},
				fit.Clip(cmp.Or(p.Alt, p.Name), maxAlt), l.id("picture", n), nil))
		}
	}
	if l.home != nil && len(reply.Picks) > 0 {
		blocks = append(blocks, l.picksInMessage(reply)...)
	}
	return append(blocks, l.controls(reply)...)
}

// actionsID carries what a click would not tell of where its replies belong.
func (l layout) actionsID(kind string, n int) string {
	id, thread := l.id(kind, n), l.thread
	if l.home != nil {
		id, thread = id+homeMark+l.home.Channel, l.home.openThread()
	}
	if thread != "" {
		id += threadMark + thread
	}
	return id
}

func (l layout) id(kind string, n int) string {
	return fmt.Sprintf("%s%s%d%s%s", l.prefix, kind, n+1, stampMark, l.stamp)
}

func richText(part chat.Part) (elements []slack.RichTextElement) {
	var leaves []slack.RichTextSectionElement
	for _, span := range part.Text {
		switch {
		case span.Style == chat.Moment:
			leaves = append(leaves, slack.NewRichTextSectionDateElement(span.At.Unix(), dateFormat, nil, &span.Text))
		case span.Text == "":
		case span.Style == chat.Ping:
			leaves = append(leaves, slack.NewRichTextSectionUserElement(span.Text, nil))
		case span.Style == chat.Link:
			leaves = append(leaves, slack.NewRichTextSectionLinkElement(span.Text, span.Text, nil))
		case span.Style == chat.Plain, span.Style == chat.Person: // a real mention could notify
			leaves = append(leaves, slack.NewRichTextSectionTextElement(span.Text, nil))
		default:
			style := &slack.RichTextSectionTextStyle{Bold: span.Style == chat.Bold, Code: span.Style == chat.Code}
			leaves = append(leaves, slack.NewRichTextSectionTextElement(span.Text, style))
		}
	}
	if len(leaves) > 0 {
		elements = append(elements, slack.NewRichTextSection(leaves...))
	}
	if part.Grid != "" {
		elements = append(elements, &slack.RichTextPreformatted{
			Type:     slack.RTEPreformatted,
			Elements: []slack.RichTextSectionElement{slack.NewRichTextSectionTextElement(part.Grid, nil)},
		})
	}
	return elements
}

func (l layout) controls(reply chat.Reply) (blocks []slack.Block) {
	uses := map[string]int{}
	actionID := func(label string) string {
		id := l.prefix + slug(label)
		if uses[id]++; uses[id] > 1 {
			return fmt.Sprintf("%s-%d", id, uses[id])
		}
		return id
	}
	add := func(elements ...slack.BlockElement) {
		blocks = append(blocks, slack.NewActionBlock(l.actionsID("actions", len(blocks)), elements...))
	}
	if m := reply.Menu; m != nil && len(m.Options) > 0 {
		menu := slack.NewOptionsSelectBlockElement(slack.OptTypeStatic, plain(m.Label, maxLabel), actionID(m.Label))
		for _, o := range m.Options {
			option := slack.NewOptionBlockObject(o.Action, plain(o.Label, maxLabel), nil)
			menu.Options = append(menu.Options, option)
			if o.On {
				menu.InitialOption = option
			}
		}
		add(menu)
	}
	for _, row := range reply.Buttons {
		var buttons []slack.BlockElement
		for _, b := range row {
			button := slack.NewButtonBlockElement(actionID(b.Label), b.Action, plain(b.Label, maxLabel))
			if b.HandsIn {
				button.ActionID = handInPicks
			}
			if b.On {
				button.Style = slack.StylePrimary
			}
			buttons = append(buttons, button)
		}
		if len(buttons) > 0 {
			add(buttons...)
		}
	}
	return blocks
}

// slug makes a readable id of a label.
func slug(label string) string {
	words := strings.FieldsFunc(strings.ToLower(fit.Clip(label, maxLabel)), func(r rune) bool {
		return r > unicode.MaxASCII || (!unicode.IsLetter(r) && !unicode.IsDigit(r))
	})
	return cmp.Or(strings.Join(words, "_"), "button")
}

// plain is text in which Slack reads no markup. It may not be empty.
func plain(text string, limit int) *slack.TextBlockObject {
	return slack.NewTextBlockObject(slack.PlainTextType, fit.Clip(cmp.Or(text, "…"), limit), false, false)
}

// fits tells whether a reply's blocks are short enough for a message or a view.
func fits(reply chat.Reply) bool {
	size := 0
	for _, part := range reply.Parts {
		size += len(part.Grid)
		for _, span := range part.Text {
			size += len(span.Text)
		}
		if part.Picture != nil {
			size += len(part.Picture.Alt)
		}
	}
	for _, b := range buttons(reply) {
		size += len(b.Label)
	}
	return size <= maxBlockText
}

func buttons(reply chat.Reply) []chat.Button {
	all := slices.Concat(slices.Concat(reply.Picks...), slices.Concat(reply.Buttons...))
	if reply.Menu != nil {
		all = append(all, reply.Menu.Options...)
	}
	return all
}

// prose joins the text of a reply, with each span written by write.
func prose(reply chat.Reply, write func(chat.Span) string) string {
	var out strings.Builder
	for _, part := range reply.Parts {
		for _, span := range part.Text {
			out.WriteString(write(span))
		}
		out.WriteString("\n")
	}
	return strings.TrimSpace(out.String())
}

// markedUp is a reply's prose as a message's text.
func markedUp(reply chat.Reply) string {
	text := prose(reply, func(span chat.Span) string {
		if span.Style == chat.Moment {
			return fmt.Sprintf("<!date^%d^%s|%s>", span.At.Unix(), dateFormat, slackutilsx.EscapeMessage(span.Text))
		}
		if span.Style == chat.Ping {
			return "<@" + slackutilsx.EscapeMessage(span.Text) + ">"
		}
		return slackutilsx.EscapeMessage(span.Text)
	})
	return cmp.Or(text, reply.Title, "bombgrid")
}

// summary is a message's text beside its blocks, which notifications show and screen readers read.
func summary(reply chat.Reply) string {
	text := markedUp(reply)
	if len(text) > maxText {
		text = strings.ToValidUTF8(text[:maxText-len("…")], "") + "…"
	}
	return text
}

// withoutBlocks is what a message's text alone can hold of a reply: its prose, and the grids that fit.
func withoutBlocks(reply chat.Reply) string {
	text := fit.Clip(markedUp(withNote(reply, bot.Say(reply.Locale, "slack.not_in_full"))), maxText)
	for _, part := range reply.Parts {
		longer := text + "\n" + fence + "\n" + slackutilsx.EscapeMessage(part.Grid) + "\n" + fence
		if part.Grid != "" && utf8.RuneCountInString(longer) <= maxText {
			text = longer
		}
	}
	return text
}

// withNote returns the reply with a sentence of the adapter's own after its parts.
func withNote(reply chat.Reply, sentence chat.Text) chat.Reply {
	reply.Parts = append(slices.Clip(reply.Parts), chat.Part{Text: sentence})
	return reply
}

// notice is a reply of one sentence of the adapter's own.
func notice(locale, id string) chat.Reply {
	return withNote(chat.Reply{Locale: locale}, bot.Say(locale, id))
}

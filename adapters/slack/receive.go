package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack/socketmode"

	"github.com/bombgrid/bombgrid/bot"
)

const (
	maxLookups = 128
	// lookupTime leaves the dispatcher enough of a trigger's three seconds.
	lookupTime = time.Second
)

// receive acknowledges an envelope and passes on what is in it.
func (l *listener) receive(envelope *socketmode.Request) {
	var action callback
	if envelope.Type == socketmode.RequestTypeInteractive {
		action = decode[callback](l.log, envelope.Payload)
	}
	if action.Type == "view_submission" && action.View != nil {
		l.onSubmission(&action, l.holdAck(envelope.EnvelopeID))
		return
	}
	l.ack(envelope.EnvelopeID, nil)
	switch {
	case envelope.Type == socketmode.RequestTypeEventsAPI:
		l.onMessage(new(decode[eventCallback](l.log, envelope.Payload).Event))
	case envelope.Type == socketmode.RequestTypeSlashCommands:
		l.onCommand(decode[command](l.log, envelope.Payload))
	case action.Type == "message_action" && action.CallbackID == solveShortcut:
		l.onShortcut(&action)
	case action.Type == "block_actions" && len(action.Actions) > 0:
		l.onClick(&action)
	}
}

// decode reads what it can: a field of an unexpected type, as in another app's block, stays empty.
func decode[T any](log *slog.Logger, payload []byte) (value T) {
	if err := json.Unmarshal(payload, &value); err != nil {
		log.Debug("part of a payload has an unknown shape", "error", err)
	}
	return value
}

func (l *listener) onMessage(m *message) {
	if m.Type != "message" && m.Type != "app_mention" {
		return
	}
	if ts := m.deleted(); ts != "" {
		if m.Previous == nil || m.Previous.human(l.self) {
			at := origin{Channel: m.Channel, Direct: isDirect(m.Channel)}
			l.dispatcher.Deleted(l.place(at), ts, conversation{l.Adapter, at})
		}
		return
	}
	if m.Subtype == "message_changed" {
		m = m.revised()
	}
	if m == nil || !m.human(l.self) || m.TS == "" || m.Channel == "" {
		return
	}
	// Messages come only from conversations that the bot is in.
	at := origin{Channel: m.Channel, Direct: isDirect(m.Channel)}.under(m)
	at.person = m.User
	if at.Direct {
		l.directChannels.put(m.User, m.Channel)
	}
	text, files, mentioned := m.read(l.self)
	req := bot.Request{ID: m.TS, Via: bot.ViaMessage, Name: cmp.Or(m.Profile.DisplayName, m.Profile.RealName), Text: text}
	if mentioned || at.Direct {
		req.Via = bot.ViaMention
	}
	l.complete(req, &at, files, func(req bot.Request) {
		l.dispatcher.Message(req, m.editTime(), conversation{l.Adapter, at})
	})
}

func (l *listener) onCommand(c command) {
	text, _ := typed(c.Text, nil, l.self)
	i := l.newInteraction(c.User, c.Trigger, newOrigin(c.Channel, c.ResponseURL))
	l.interact(bot.Request{Via: bot.ViaCommand, Name: c.UserName, Text: text}, nil, i)
}

func (l *listener) onShortcut(c *callback) {
	text, files, _ := c.Message.read(l.self)
	i := l.newInteraction(c.User.ID, c.Trigger, newOrigin(c.Channel.ID, c.ResponseURL).under(&c.Message))
	l.interact(bot.Request{Via: bot.ViaMenu, Name: c.User.name(), Text: text}, files, i)
}

func (l *listener) onClick(c *callback) {
	action := c.Actions[0]
	at := newOrigin(c.Channel.ID, c.ResponseURL)
	_, carried, _ := strings.Cut(action.BlockID, threadMark)
	// A message that merely has replies is not itself in a thread.
	if thread := cmp.Or(c.Message.ThreadTS, c.Container.ThreadTS, carried); thread != cmp.Or(c.Message.TS, c.Container.MessageTS) {
		at.Thread = thread
	}
	if c.View != nil {
		at = readOrigin(c.View.Metadata)
	}
	i := l.newInteraction(c.User.ID, c.Trigger, at)
	if i.pressed = cmp.Or(action.Value, action.Selected.Value); c.View != nil {
		i.modal, i.clicked = c.View.ID, c.View
	}
	l.interact(bot.Request{Via: bot.ViaButton, Name: c.User.name(), Text: i.pressed}, nil, i)
}

func (l *listener) onSubmission(c *callback, ack *heldAck) {
	req := bot.Request{Via: bot.ViaForm, Name: c.User.name(), Text: c.View.CallbackID, Options: map[string]string{}}
	var files []filePeek
	for _, block := range c.View.State.Values {
		for name, input := range block {
			if input.Value != "" {
				req.Options[name] = input.Value
			}
			files = append(files, input.Files...)
		}
	}
	in, picks := c.View.picksInput()
	if picks {
		req.Options[picksField] = c.View.chosen(in)
	}
	i := l.newInteraction(c.User.ID, c.Trigger, readOrigin(c.View.Metadata))
	i.form = &submission{heldAck: ack, modal: c.View.ID, field: errorField(c.View, req.Options), picks: picks}
	l.interact(req, files, i)
}

func (l *listener) interact(req bot.Request, files []filePeek, i *interaction) {
	if i.at.Channel == "" || i.at.person == "" {
		return
	}
	req.ID = i.trigger
	l.complete(req, &i.at, files, func(req bot.Request) { l.dispatcher.Interact(req, i) })
}

func (l *listener) place(at origin) bot.Place {
	return bot.Place{Platform: platform, Workspace: l.team, Channel: at.Channel, Direct: at.Direct}
}

// complete fills in the rest of a request and passes it on. What only Slack's API can
// tell is looked up beside the read loop; if that fails, the request still goes.
func (l *listener) complete(req bot.Request, at *origin, files []filePeek, pass func(bot.Request)) {
	finish := func() {
		if own, known := l.directChannels.get(at.person); known {
			at.Direct = own == at.Channel
		}
		if name, known := l.names.get(at.person); known {
			req.Name = name
		}
		req.Place, req.Person, req.Files = l.place(*at), at.person, l.attachments(files)
		req.Profile = func(ctx context.Context) (bot.Profile, error) { return l.profile(ctx, req.Person) }
		pass(req)
	}
	_, known := l.directChannels.get(at.person)
	whose := at.assumed && !known
	if !whose && !slices.ContainsFunc(files, filePeek.bare) {
		finish()
		return
	}
	started := l.lookups.start(1, func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(ctx, lookupTime)
		defer cancel()
		if whose {
			if _, err := l.directChannel(ctx, at.person); err != nil {
				l.log.Warn("could not tell whose direct message this is", "error", err)
			}
		}
		for n, f := range files {
			if full, err := l.describe(ctx, f); err == nil {
				files[n] = full
			}
		}
		finish()
	})
	if !started {
		finish()
	}
}

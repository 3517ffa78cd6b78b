package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	maxLookups = 128
	// lookupTime leaves the dispatcher enough of a trigger's three seconds.
	lookupTime = time.Second
)

// receive acknowledges an envelope and passes on what is in it.
func (l *listener) receive(envelope *socketmode.Request) {
	var action wire.Callback
	var err error
	if envelope.Type == socketmode.RequestTypeInteractive {
		err = json.Unmarshal(envelope.Payload, &action)
	}
	if action.Type == slack.InteractionTypeViewSubmission && action.View != nil {
		l.onSubmission(&action, l.holdAck(envelope.EnvelopeID))
		return
	}
	l.ack(envelope.EnvelopeID, nil)
	switch {
	case envelope.Type == socketmode.RequestTypeEventsAPI:
		err = wire.Read(envelope.Payload, l.onEvent)
	case envelope.Type == socketmode.RequestTypeSlashCommands:
		err = wire.Read(envelope.Payload, l.onCommand)
	case action.Type == slack.InteractionTypeMessageAction && action.CallbackID == solveShortcut:
		l.onShortcut(&action)
	case action.Type == slack.InteractionTypeBlockActions && len(action.Actions) > 0 && isPress(action.Actions[0]):
		l.onClick(&action)
	}
	if err != nil {
		l.log.Debug("part of a payload has an unknown shape", "error", err)
	}
}

func (l *listener) onEvent(e wire.SlackEvent) {
	switch e.Event.Type {
	case "message", "app_mention":
		l.onMessage(&e.Event.SlackMessage)
	case joinedEvent:
		l.onJoined(e)
	case homeEvent:
		l.onAppOpened(e)
	}
}

// onJoined greets a channel that the bot has joined. Slack tells of everyone else's joining too.
func (l *listener) onJoined(e wire.SlackEvent) {
	if e.Event.User != l.self || e.Event.Channel == "" {
		return
	}
	at := origin{Channel: e.Event.Channel, person: l.self}
	req := chat.Request{ID: e.ID, Via: chat.ViaMention, Place: l.place(at), Person: at.person, Text: "hi"}
	l.dispatcher.Message(req, time.Time{}, conversation{l.Adapter, at})
}

func (l *listener) onMessage(m *message) {
	if ts := deletedTS(m); ts != "" {
		if m.Previous == nil || isHuman(m.Previous, l.self) {
			at := origin{Channel: m.Channel, Direct: isDirect(m.Channel)}
			l.dispatcher.Deleted(l.place(at), ts, conversation{l.Adapter, at})
		}
		return
	}
	if m.SubType == "message_changed" {
		m = revised(m)
	}
	if m == nil || !isHuman(m, l.self) || m.Timestamp == "" || m.Channel == "" {
		return
	}
	// Messages come only from conversations that the bot is in.
	at := origin{Channel: m.Channel, Direct: isDirect(m.Channel)}.under(m)
	at.person = m.User
	if at.Direct {
		l.directChannels.Add(m.User, m.Channel)
	}
	text, files, mentioned := contents(m, l.self)
	l.noteName(m.User, cmp.Or(m.Profile.DisplayName, m.Profile.RealName))
	req := chat.Request{ID: m.Timestamp, Via: chat.ViaMessage, Text: text}
	if mentioned || at.Direct {
		req.Via = chat.ViaMention
	}
	l.complete(req, &at, files, func(req chat.Request) {
		l.dispatcher.Message(req, editTime(m), conversation{l.Adapter, at})
	})
}

func (l *listener) onCommand(c slack.SlashCommand) {
	text, _ := typed(c.Text, nil, l.self)
	i := l.newInteraction(c.UserID, c.TriggerID, newOrigin(c.ChannelID, c.ResponseURL))
	l.interact(chat.Request{Via: chat.ViaCommand, Text: text}, nil, i)
}

func (l *listener) onShortcut(c *wire.Callback) {
	text, files, _ := contents(&c.Message, l.self)
	i := l.newInteraction(c.User.ID, c.Trigger, newOrigin(c.Channel.ID, c.ResponseURL).under(&c.Message))
	l.interact(chat.Request{Via: chat.ViaMenu, Text: text}, files, i)
}

func (l *listener) onClick(c *wire.Callback) {
	action := c.Actions[0]
	at := newOrigin(c.Channel.ID, c.ResponseURL)
	_, carried, _ := strings.Cut(action.BlockID, threadMark)
	// A message that merely has replies is not itself in a thread.
	if thread := cmp.Or(c.Message.ThreadTimestamp, c.Container.ThreadTs, carried); thread != cmp.Or(c.Message.Timestamp, c.Container.MessageTs) {
		at.Thread = thread
	}
	if c.View != nil {
		at = readOrigin(c.View.PrivateMetadata)
	} else if home, sentDirectly := homeOf(action.BlockID); sentDirectly {
		at = home
		l.directChannels.Add(c.User.ID, c.Channel.ID)
	}
	i := l.newInteraction(c.User.ID, c.Trigger, at)
	i.pressed = cmp.Or(action.Value, action.SelectedOption.Value)
	if c.View != nil && c.View.Type == slack.VTHomeTab {
		i.homeTab = c.View
	} else if c.View != nil {
		i.modal, i.clicked = c.View.ID, c.View
	}
	req := chat.Request{Via: chat.ViaButton, Text: i.pressed}
	switch action.ActionID {
	case sendPicks:
		req.Via = chat.ViaForm
		req.Text, req.Options = sentPicks(action.Value, c.State)
	case handInPicks:
		req.Options = unsentPicks(c)
	}
	l.interact(req, nil, i)
}

func (l *listener) onSubmission(c *wire.Callback, ack *heldAck) {
	req := chat.Request{Via: chat.ViaForm, Text: c.View.CallbackID, Options: map[string]string{}}
	var files []slack.File
	c.View.State = cmp.Or(c.View.State, new(slack.ViewState))
	for _, block := range c.View.State.Values {
		for name, input := range block {
			if input.Value != "" {
				req.Options[name] = input.Value
			}
			files = append(files, input.Files...)
		}
	}
	if in, list := picksInput(c.View); in != nil {
		req.Options[picksField] = chosen(c.View.State.Values[in.BlockID][picksField].SelectedOptions, list)
	}
	i := l.newInteraction(c.User.ID, c.Trigger, readOrigin(c.View.PrivateMetadata))
	i.form = &submission{heldAck: ack, modal: c.View.ID, field: errorField(c.View, req.Options)}
	l.interact(req, files, i)
}

func (l *listener) interact(req chat.Request, files []slack.File, i *interaction) {
	if i.at.Channel == "" || i.at.person == "" {
		return
	}
	req.ID = i.trigger
	l.complete(req, &i.at, files, func(req chat.Request) {
		i.locale = cmp.Or(req.Locale, l.options.Locale)
		l.dispatcher.Interact(req, i)
	})
}

func (l *listener) place(at origin) chat.Place {
	return chat.Place{Platform: platform, Workspace: l.team, Channel: at.Channel, Direct: at.Direct}
}

// from fills in who asks, and where. A command or a click tells only a handle, which is not
// the name that people see, so the name is one that Slack has told before, or none.
func (l *listener) from(at origin, req chat.Request) chat.Request {
	req.Place, req.Person, req.Away = l.place(at), at.person, at.Away
	req.Name, _ = l.names.Get(at.person)
	if admin, known := l.admins.Get(at.person); known {
		req.Admin = &admin
	}
	req.Members, req.Profiles = l.peopleIn, l.profilesOf
	req.Profile = func(ctx context.Context) (chat.Profile, error) { return l.profile(ctx, at.person) }
	req.Channels = func(ctx context.Context) ([]chat.Channel, error) { return l.channels(ctx, at.person) }
	return req
}

// complete fills in the rest of a request and passes it on. What only Slack's API can
// tell is looked up beside the read loop; if that fails, the request still goes.
func (l *listener) complete(req chat.Request, at *origin, files []slack.File, pass func(chat.Request)) {
	finish := func() {
		if own, known := l.directChannels.Get(at.person); known {
			at.Direct = own == at.Channel
		}
		req = l.from(*at, req)
		req.Files = l.attachments(files)
		if req.Via != chat.ViaMessage { // what is overheard gets a public reply or none
			req.Locale = l.localeOf(at.person, nil)
		}
		pass(req)
	}
	_, known := l.directChannels.Get(at.person)
	whose := at.assumed && !known
	if !whose && !slices.ContainsFunc(files, isBare) {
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
			if full, err := l.fileDetails(ctx, f); err == nil {
				files[n] = full
			}
		}
		finish()
	})
	if !started {
		finish()
	}
}

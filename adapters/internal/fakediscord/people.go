package fakediscord

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
)

// The types of interaction.
const (
	commandInteraction   = 2
	componentInteraction = 3
	typingInteraction    = 4
	formInteraction      = 5
)

// Say posts a person's message.
func (s *Server) Say(from From, text string, files ...File) Message {
	return s.Send(Message{From: from, Content: text, Files: files})
}

// Send posts any message, under a new id.
func (s *Server) Send(m Message) Message {
	defer s.lock()()
	m.ID, m.From, m.Files = s.newID(), m.From.filled(), s.store(m.Files...)
	s.keep(m)
	s.announce("MESSAGE_CREATE", m)
	return m
}

// Edit changes the text of a person's message.
func (s *Server) Edit(m Message, text string) Message {
	defer s.lock()()
	last := m.Edited
	// Some clocks tick too coarsely to tell two edits apart.
	if m.Content, m.Edited = text, time.Now().Truncate(time.Millisecond); !m.Edited.After(last) {
		m.Edited = last.Add(time.Millisecond)
	}
	s.keep(m)
	s.announce("MESSAGE_UPDATE", m)
	return m
}

// Announce sends a message's event again: MESSAGE_CREATE for a repeat, or MESSAGE_UPDATE for a pin.
func (s *Server) Announce(event string, m Message) {
	defer s.lock()()
	s.announce(event, m)
}

// Delete removes messages of one channel, and with them their files. More than one go in bulk.
func (s *Server) Delete(messages ...Message) {
	defer s.lock()()
	s.remove(messages...)
}

func (s *Server) remove(messages ...Message) {
	var ids []string
	for _, m := range messages {
		ids = append(ids, m.ID)
		delete(s.messages, m.ID)
		for _, f := range m.Files {
			delete(s.blobs, f.ID)
		}
	}
	from := messages[0].From
	name, event := "MESSAGE_DELETE", Object{"id": ids[0], "channel_id": from.Channel}
	if len(ids) > 1 {
		name, event = "MESSAGE_DELETE_BULK", Object{"ids": ids, "channel_id": from.Channel}
	}
	if from.Guild != "" {
		event["guild_id"] = from.Guild
	}
	if !messages[0].Ephemeral() {
		s.broadcast(from.Guild, name, func(*session) Object { return event })
	}
}

// StartThread opens a thread in a channel of Guild, and returns its id. Its messages
// do not name that channel; only its own events and its interactions do.
func (s *Server) StartThread(parent string) string {
	defer s.lock()()
	id := s.newID()
	s.threads[id] = Object{"id": id, "type": 11, "guild_id": Guild, "parent_id": parent}
	s.broadcast(Guild, "THREAD_CREATE", func(*session) Object { return s.threads[id] })
	return id
}

// Command runs /bombgrid with words such as "practice start", and returns the
// interaction's id. An option is a string, an int, a File, a From or the []From that it mentions.
func (s *Server) Command(from From, words string, options Object) string {
	defer s.lock()()
	nodes, attachments, users, members := []Object{}, Object{}, Object{}, Object{}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		node := Object{"name": name, "type": 3, "value": options[name]}
		switch value := options[name].(type) {
		case int, int64:
			node["type"] = 4
		case From:
			node["type"], node["value"] = 6, value.filled().user()["id"]
		case []From:
			mentions := ""
			for _, f := range value {
				mentions += "<@" + f.User + "> "
				users[f.User], members[f.User] = f.user(), Object{"nick": f.Nick, "permissions": viewAndSend}
			}
			node["value"] = mentions
		case File:
			f := s.store(value)[0]
			node["type"], node["value"], attachments[f.ID] = 11, f.ID, s.attachment(f)
		}
		nodes = append(nodes, node)
	}
	data := slashData(words, nodes)
	data["resolved"] = Object{"attachments": attachments, "users": users, "members": members}
	return s.interact(commandInteraction, from, nil, data)
}

// Type types into an option of /bombgrid, which must be registered with autocomplete.
// Answer then gives the Choices.
func (s *Server) Type(from From, words, option, typed string) string {
	s.tb.Helper()
	node := Command{Options: s.Commands()}
	for _, name := range strings.Fields("bombgrid " + words + " " + option) {
		i := slices.IndexFunc(node.Options, func(c Command) bool { return c.Name == name })
		if i < 0 {
			s.tb.Fatalf("%q has no %q", node.Name, name)
		}
		node = node.Options[i]
	}
	if !node.Autocomplete {
		s.tb.Fatalf("Discord would not ask to complete %q of %q", option, words)
	}
	defer s.lock()()
	return s.interact(typingInteraction, from, nil, slashData(words, []Object{{"name": option, "type": node.Type, "value": typed, "focused": true}}))
}

func slashData(words string, nodes []Object) Object {
	for depth, word := range reversed(strings.Fields(words)) {
		nodes = []Object{{"name": word, "type": 1 + depth, "options": nodes}}
	}
	return Object{"type": 1, "name": "bombgrid", "options": nodes}
}

func reversed(words []string) []string {
	slices.Reverse(words)
	return words
}

// Menu chooses Solve board on a message.
func (s *Server) Menu(from From, m Message) string {
	defer s.lock()()
	data := Object{"type": 3, "name": "Solve board", "target_id": m.ID, "resolved": Object{"messages": Object{m.ID: s.wire(m)}}}
	return s.interact(commandInteraction, from.beside(m), nil, data)
}

// Press presses the message's button, or picks its menu option, whose label begins so.
func (s *Server) Press(from From, m Message, label string) string {
	s.tb.Helper()
	defer s.lock()()
	for _, r := range m.Components {
		for _, c := range r.Components {
			data := Object{"custom_id": c.CustomID, "component_type": c.Type}
			// Picking the default again is no change, and the client sends nothing.
			i := slices.IndexFunc(c.Options, func(o Option) bool { return strings.HasPrefix(o.Label, label) && !o.Default })
			if i >= 0 {
				data["values"] = []string{c.Options[i].Value}
			}
			if i >= 0 || c.Type == button && !c.Disabled && strings.HasPrefix(c.Label, label) {
				return s.interact(componentInteraction, from.beside(m), &m, data)
			}
		}
	}
	s.tb.Fatalf("nothing to press for %q among %+v", label, m.Components)
	return ""
}

// Tap turns the pick of exactly this name on or off, be it a button or an option of a
// multi-select. Answer then gives the view that comes of it.
func (s *Server) Tap(from From, view Message, name string) string {
	s.tb.Helper()
	defer s.lock()()
	for _, r := range view.Components {
		for _, c := range r.Components {
			data := Object{"custom_id": c.CustomID, "component_type": c.Type}
			if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Label == name }); i >= 0 {
				c.Options = slices.Clone(c.Options)
				c.Options[i].Default = !c.Options[i].Default
				if least, most := c.choices(); len(c.chosen()) < least || len(c.chosen()) > most {
					s.violate("a tap on %s leaves %d chosen, and the menu takes %d to %d", name, len(c.chosen()), least, most)
				}
				data["values"] = c.chosen()
			} else if c.Label != name || c.Disabled {
				continue
			}
			return s.interact(componentInteraction, from.beside(view), &view, data)
		}
	}
	s.tb.Fatalf("nothing to tap for %q among %+v", name, view.Components)
	return ""
}

// chosen lists the values that a select menu shows as chosen.
func (c Component) chosen() []string {
	values := []string{}
	for _, o := range c.Options {
		if o.Default {
			values = append(values, o.Value)
		}
	}
	return values
}

// Submit fills in a form as the person who opened it. A field not named keeps its
// value, and the files go into the form's upload.
func (s *Server) Submit(form *Form, values map[string]string, files ...File) string {
	defer s.lock()()
	parts, attachments := []Object{}, Object{}
	for _, part := range form.Components {
		input := part.Component
		filled := Object{"type": input.Type, "custom_id": input.CustomID}
		if input.Type == fileUpload {
			ids := []string{}
			for _, f := range s.store(files...) {
				ids, attachments[f.ID] = append(ids, f.ID), s.attachment(f)
			}
			filled["values"] = ids
		} else if value, given := values[input.CustomID]; given {
			filled["value"] = value
		} else {
			filled["value"] = input.Value
		}
		parts = append(parts, Object{"type": label, "component": filled})
	}
	data := Object{"custom_id": form.CustomID, "components": parts, "resolved": Object{"attachments": attachments}}
	return s.interact(formInteraction, form.from, form.source, data)
}

func (f From) beside(m Message) From {
	f.Channel, f.Guild, f.Direct, f.Visiting = m.From.Channel, m.From.Guild, m.From.Direct, m.From.Visiting
	return f
}

// interaction is the state of one token.
type interaction struct {
	id       string
	kind     int
	from     From
	source   *Message
	began    time.Time
	late     *time.Timer
	answered bool
	doubted  bool // a fault hid from the bot whether its response got through
	original Message
}

const answerWithin = 3 * time.Second

func (s *Server) interact(kind int, from From, source *Message, data Object) string {
	i := &interaction{id: s.newID(), kind: kind, from: from.filled(), source: source, began: time.Now()}
	token := "secret-" + i.id
	s.interactions[token] = i
	i.late = time.AfterFunc(answerWithin, func() {
		defer s.lock()()
		s.violate("no response within 3 s to %v", cmp.Or(data["name"], data["custom_id"]))
	})
	event := Object{"id": i.id, "application_id": AppID, "type": kind, "token": token, "channel_id": i.from.Channel, "data": data}
	if event["channel"] = s.threads[i.from.Channel]; s.threads[i.from.Channel] == nil {
		event["channel"] = Object{"id": i.from.Channel, "type": 0, "parent_id": category}
	}
	event["locale"] = cmp.Or(from.Locale, "en-US")
	s.authorize(event, i.from)
	if from.Direct {
		event["channel"] = Object{"id": i.from.Channel, "type": 1}
		event["user"] = i.from.user()
	} else {
		permissions := viewAndSend
		if from.Admin {
			permissions = manageServer
		}
		event["guild_locale"] = s.localeOf(i.from.Guild)
		event["guild_id"], event["member"] = i.from.Guild, Object{"user": i.from.user(), "nick": from.Nick, "permissions": permissions}
	}
	if source != nil {
		event["message"] = s.wire(*source)
	}
	s.broadcast(i.from.Guild, "INTERACTION_CREATE", func(*session) Object { return event })
	return i.id
}

// announce sends a message's event as far as each session's intents allow. The bot hears its own too.
func (s *Server) announce(name string, m Message) {
	guild, needs := m.From.Guild, intentGuildMessages
	if m.Ephemeral() || guild == "" {
		guild, needs = "", intentDirectMessages
	}
	s.broadcast(guild, name, func(to *session) Object {
		if to.intents&needs == 0 || m.From.Visiting {
			return nil
		}
		event := s.wire(m)
		if guild == "" {
			return event
		}
		roles := []string{} // a message tells no permissions
		if m.From.Admin {
			roles = append(roles, AdminRole)
		}
		event["guild_id"], event["member"] = guild, Object{"nick": m.From.Nick, "roles": roles}
		if to.intents&intentContent == 0 && m.From.User != AppID && !strings.Contains(m.Content, "<@"+AppID+">") {
			event["content"], event["attachments"], event["components"], event["message_snapshots"] = "", nil, nil, nil
		}
		return event
	})
}

// Dispatch sends any event to every session.
func (s *Server) Dispatch(name string, data Object) {
	defer s.lock()()
	for _, to := range s.sessions {
		s.deliver(to, name, data)
	}
}

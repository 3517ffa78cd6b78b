package fakeslack

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Post is a message that a person types. Write a mention as <@ID>.
type Post struct {
	Text    string
	User    string // by default Alice
	Channel string // by default Channel
	Thread  string
	Files   map[string][]byte
	Extra   Object // further fields of the message, or other values for the usual ones
}

var (
	codeBlock = regexp.MustCompile("(?s)```\n?(.*?)\n?```")
	mention   = regexp.MustCompile(`&lt;(@\w+(?:\|\w+)?)&gt;`)
	escapes   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

func escape(typed string) string { return mention.ReplaceAllString(escapes.Replace(typed), "<$1>") }

// compose does what Slack's composer does: fences touch their text, and the code is repeated in blocks.
func compose(typed string) Object {
	var elements []any
	for _, match := range codeBlock.FindAllStringSubmatch(typed, -1) {
		elements = append(elements, Object{"type": "rich_text_preformatted", "elements": []any{Object{"type": "text", "text": match[1]}}})
	}
	return Object{
		"text":   escape(codeBlock.ReplaceAllString(typed, "```$1```")),
		"blocks": []any{Object{"type": "rich_text", "elements": elements}},
	}
}

func (s *Server) store(files map[string][]byte) (list []any) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		id := s.newID("F")
		s.files[id] = &file{name: name, size: len(files[name]), data: files[name], complete: true}
		list = append(list, s.describe(id))
	}
	return list
}

// Say posts a message. It does not wait, so any goroutine may call it; so too Edit and Command.
func (s *Server) Say(p Post) Surface {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := Surface{ID: s.newTS(), Channel: cmp.Or(p.Channel, Channel), Thread: p.Thread, User: cmp.Or(p.User, Alice), Text: p.Text}
	m.Raw = with(compose(p.Text), Object{"type": "message", "ts": m.ID, "channel": m.Channel, "user": m.User})
	if p.Thread != "" {
		m.Raw["thread_ts"] = p.Thread
	}
	if len(p.Files) > 0 {
		m.Raw["subtype"], m.Raw["files"] = "file_share", s.store(p.Files)
	}
	m.Raw = with(m.Raw, p.Extra)
	s.people[m.User] = true
	s.keep(new(m))
	s.tell(m, m.Raw)
	return m
}

// Edit changes the text of a person's message.
func (s *Server) Edit(m Surface, typed string) Surface {
	s.mu.Lock()
	defer s.mu.Unlock()
	before, ts := m.Raw, s.newTS()
	m.Text, m.Raw = typed, with(with(before, compose(typed)), Object{"edited": Object{"user": m.User, "ts": ts}})
	s.keep(new(m))
	s.tell(m, Object{
		"type": "message", "subtype": "message_changed", "channel": m.Channel, "ts": ts, "message": m.Raw, "previous_message": before,
	})
	return m
}

// Delete removes a message or closes a modal, as a person might. A message with replies leaves a tombstone.
func (s *Server) Delete(m Surface) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.surfaces, m.ID)
	if m.IsModal() || m.OnlyFor != "" {
		return
	}
	event := Object{"type": "message", "channel": m.Channel, "ts": s.newTS(), "hidden": true, "previous_message": m.asMessage()}
	if s.hasReplies(m.ID) {
		tombstone := Object{"type": "message", "subtype": "tombstone", "text": "This message was deleted.", "user": "USLACKBOT", "ts": m.ID}
		s.event(with(event, Object{"subtype": "message_changed", "message": tombstone}))
	} else {
		s.event(with(event, Object{"subtype": "message_deleted", "deleted_ts": m.ID}))
	}
}

// Forwarded is the Extra of a Post that forwards m.
func Forwarded(m Surface) Object {
	return Object{"attachments": []any{Object{
		"is_share": true, "is_msg_unfurl": true, "text": m.Raw["text"], "files": m.Raw["files"],
		"message_blocks": []any{Object{"message": Object{"blocks": m.Raw["blocks"], "attachments": m.Raw["attachments"]}}},
	}}}
}

// PastedTable is the Extra of a Post with a spreadsheet's cells, which are not in its text.
func PastedTable(rows ...[]string) Object {
	var table [][]Object
	for _, row := range rows {
		var cells []Object
		for _, cell := range row {
			cells = append(cells, Object{"type": "raw_text", "text": cell})
		}
		table = append(table, cells)
	}
	return Object{"attachments": []any{Object{"fallback": "[no preview available]", "blocks": []any{Object{"type": "table", "rows": table}}}}}
}

// tell sends a message's event, and a second one if it mentions the bot in a channel.
func (s *Server) tell(m Surface, event Object) {
	if member(m.Channel) != nil {
		return
	}
	s.act("events_api", s.callback(event))
	if strings.Contains(m.Text, Mention) && strings.HasPrefix(m.Channel, "C") {
		mentioned := with(m.Raw, Object{"type": "app_mention"})
		delete(mentioned, "subtype")
		s.act("events_api", s.callback(mentioned))
	}
}

func (s *Server) grantsFor(channel, user string) Object {
	s.people[user] = true
	granted := Object{"trigger_id": s.grant("", user)}
	if channel != "" {
		granted["response_url"] = s.http.URL + "/hook/response_url/" + s.grant(channel, user)
	}
	return granted
}

// Command types /bombgrid and then the words.
func (s *Server) Command(user, channel, words string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.act("slash_commands", with(s.grantsFor(channel, user), Object{
		"command": "/bombgrid", "text": escape(words), "team_id": Team, "channel_id": channel, "user_id": user,
		"user_name": handle(user), "is_enterprise_install": "false",
	}))
}

func (s *Server) interact(kind, user string, on Surface, fields Object) *envelope {
	s.mu.Lock()
	defer s.mu.Unlock()
	payload := with(s.grantsFor(on.Channel, user), Object{"type": kind, "team": Object{"id": Team},
		"user": Object{"id": user, "username": handle(user), "name": handle(user)}})
	if on.Channel != "" {
		payload["channel"] = Object{"id": on.Channel}
	}
	return s.act("interactive", with(payload, fields))
}

func (f Surface) asMessage() Object {
	m := with(f.Raw, Object{"ts": f.ID, "user": f.User})
	if f.Thread != "" {
		m["thread_ts"] = f.Thread
	}
	return m
}

// SolveBoard picks Solve board from a message's menu.
func (s *Server) SolveBoard(user string, m Surface) {
	s.interact("message_action", user, m, Object{"callback_id": "solve_board", "message": m.asMessage()})
}

// Press presses the first button, or picks the first option, whose label starts with the given one.
func (s *Server) Press(user string, on Surface, label string) {
	s.t.Helper()
	s.press(user, on, label, Object{})
}

// Tick chooses the first option of a message's list. Desktops send that as an action, though nobody asked for it.
func (s *Server) Tick(user string, on Surface) {
	for _, block := range objects(on.Raw["blocks"]) {
		if list := object(block["element"]); list != nil {
			action := Object{"type": list["type"], "action_id": list["action_id"], "block_id": block["block_id"],
				"selected_options": objects(list["options"])[:1]}
			s.interact("block_actions", user, on, Object{"actions": []any{action}, "message": on.asMessage()})
		}
	}
}

// PickAndPress chooses exactly these options in a message's list, and then presses a button.
func (s *Server) PickAndPress(user string, on Surface, button string, labels ...string) {
	s.t.Helper()
	state := Object{}
	for _, block := range objects(on.Raw["blocks"]) {
		if input := object(block["element"]); input != nil {
			chosen := []any{}
			for _, option := range objects(input["options"]) {
				if slices.Contains(labels, text(option["text"])) {
					chosen = append(chosen, option)
				}
			}
			state[text(block["block_id"])] = Object{text(input["action_id"]): Object{"type": input["type"], "selected_options": chosen}}
		}
	}
	s.press(user, on, button, state)
}

func (s *Server) press(user string, on Surface, label string, state Object) {
	s.t.Helper()
	controls := on.controls()
	n := slices.IndexFunc(controls, func(c control) bool { return strings.HasPrefix(c.label, label) })
	if n < 0 {
		s.t.Fatalf("no button %q among %q under %q", label, on.Labels(), on.Text)
	}
	fields := Object{"actions": []any{controls[n].action}, "state": Object{"values": state},
		"container": Object{"type": "message", "message_ts": on.ID}}
	switch {
	case on.IsModal():
		fields["container"], fields["view"] = Object{"type": "view", "view_id": on.ID}, on.Raw
	case on.OnlyFor == "": // a click on an ephemeral message does not carry it
		fields["message"] = on.asMessage()
	}
	s.interact("block_actions", user, on, fields)
}

package fakediscord

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"
)

// The types of an interaction's first response.
const (
	replyAtOnce  = 4
	deferMessage = 5
	deferUpdate  = 6
	suggest      = 8
	openForm     = 9
)

// draft is the body of a write. A key that is absent leaves the old value.
type draft struct {
	Content     json.RawMessage // null clears it
	Components  *[]Component
	Attachments *[]listedFile
	Flags       int
	Nonce       string
	Enforce     bool `json:"enforce_nonce"`
	Reference   struct {
		ID       string `json:"message_id"`
		MustLive *bool  `json:"fail_if_not_exists"`
	} `json:"message_reference"`
	Mentions struct {
		Parse, Users, Roles []string
		RepliedUser         bool `json:"replied_user"`
	} `json:"allowed_mentions"`
}

type listedFile struct {
	ID          json.Number
	Filename    string
	Description string
}

var unknownMessage = failure(http.StatusNotFound, 10008, "Unknown Message")

func botIn(place From) From {
	return From{User: AppID, Channel: place.Channel, Guild: place.Guild, Direct: place.Direct, Visiting: place.Visiting}
}

// apply makes a message of the bot's, or changes one that has an id.
func (s *Server) apply(r *request, body []byte, m Message) answer {
	var d draft
	if err := json.Unmarshal(body, &d); err != nil {
		return s.invalid(r, err)
	}
	if d.Content != nil {
		m.Content = ""
		if err := json.Unmarshal(d.Content, &m.Content); err != nil {
			return s.invalid(r, err)
		}
	}
	m.Flags |= d.Flags & flagLayout // for good
	if d.Components != nil {
		m.Components = *d.Components
	}
	m.Files = slices.DeleteFunc(slices.Clone(m.Files), func(f File) bool { return d.Attachments != nil && d.listed(f.ID) == nil })
	if err := checkWrite(d, m, r.files); err != nil {
		return s.invalid(r, err)
	}
	for _, f := range r.files {
		if listed := d.listed(f.ID); listed != nil {
			f.Alt = listed.Description
		}
		if s.options.Forget {
			m.Files = append(m.Files, File{Name: f.Name})
		} else {
			m.Files = append(m.Files, s.store(f)...)
		}
	}
	event := "MESSAGE_UPDATE"
	if m.ID == "" {
		event, m.ID, m.Flags, m.ReplyTo = "MESSAGE_CREATE", s.newID(), d.Flags, d.Reference.ID
	} else {
		m.Edited, m.Flags = time.Now(), m.Flags&^flagLoading
	}
	s.keep(m)
	s.announce(event, m)
	r.write.Message = m
	return answer{http.StatusOK, s.wire(m)}
}

func (d draft) listed(id string) *listedFile {
	if d.Attachments != nil {
		for _, f := range *d.Attachments {
			if f.ID.String() == id {
				return &f
			}
		}
	}
	return nil
}

// placeOf tells a channel's kind from what was said in it, or else from its id.
func (s *Server) placeOf(channel string) From {
	for _, m := range s.messages {
		if m.From.Channel == channel {
			return botIn(m.From)
		}
	}
	return From{User: AppID, Channel: channel, Direct: strings.HasPrefix(channel, "9")}.filled()
}

func (s *Server) createMessage(r *request) answer {
	var d draft
	if err := json.Unmarshal(r.body, &d); err != nil {
		return s.invalid(r, err)
	}
	if first, repeated := s.nonces[d.Nonce]; repeated && d.Enforce {
		r.write.Message = first
		return answer{http.StatusOK, s.wire(first)}
	}
	if d.Flags&flagEphemeral != 0 {
		return s.invalid(r, "only an interaction's reply can be ephemeral")
	}
	if ref := d.Reference; ref.ID != "" && (ref.MustLive == nil || *ref.MustLive) && s.messages[ref.ID] == nil {
		return s.invalid(r, "a reply to a message that is gone")
	}
	a := s.apply(r, r.body, Message{From: s.placeOf(r.PathValue("channel"))})
	if a.status == http.StatusOK && d.Nonce != "" && !s.options.Forget {
		s.nonces[d.Nonce] = r.write.Message
	}
	return a
}

func (s *Server) changeMessage(r *request) answer {
	m := s.messages[r.PathValue("message")]
	if s.options.Forget {
		m = &Message{ID: r.PathValue("message"), From: s.placeOf(r.PathValue("channel"))}
	}
	switch {
	case m == nil || m.Ephemeral() || m.From.Channel != r.PathValue("channel"):
		return unknownMessage
	case m.From.User != AppID:
		return s.refuse(r, http.StatusForbidden, 50005, "not the bot's own message")
	}
	return s.change(r, *m)
}

func (s *Server) change(r *request, m Message) answer {
	if r.Method == http.MethodDelete {
		r.write.Message = m
		s.remove(m)
		return noContent
	}
	return s.apply(r, r.body, m)
}

func (s *Server) callback(r *request) answer {
	var response struct {
		Type int
		Data json.RawMessage
	}
	i := s.interactions[r.PathValue("token")]
	switch err := json.Unmarshal(r.body, &response); {
	case err != nil:
		return s.invalid(r, err)
	case i == nil || i.id != r.PathValue("id") || time.Since(i.began) > answerWithin:
		return s.refuse(r, http.StatusNotFound, 10062, "Unknown interaction")
	case i.answered && i.doubted:
		return failure(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	case i.answered:
		return s.refuse(r, http.StatusBadRequest, 40060, "a second response")
	}
	r.write.Callback = response.Type
	var data struct {
		Form
		Flags   int
		Choices []Choice
	}
	if err := json.Unmarshal(response.Data, &data); err != nil && response.Data != nil {
		return s.invalid(r, err)
	}
	switch {
	case (response.Type == suggest) != (i.kind == typingInteraction):
		return s.invalid(r, "suggestions answer typing, and nothing else does")
	case response.Type == suggest:
		if err := checkSuggestions(data.Choices); err != nil {
			return s.invalid(r, err)
		}
		r.write.Choices = data.Choices
	case response.Type == replyAtOnce:
		if a := s.apply(r, response.Data, Message{From: botIn(i.from)}); a.status != http.StatusOK {
			return a
		}
	case response.Type == deferMessage && data.Flags&^flagEphemeral == 0:
		r.write.Message = Message{ID: s.newID(), From: botIn(i.from), Flags: data.Flags | flagLoading}
		s.keep(r.write.Message)
	case response.Type == deferUpdate && i.source != nil:
		r.write.Message = *i.source
	case response.Type == openForm && i.kind != formInteraction:
		if err := checkForm(data.Form); err != nil {
			return s.invalid(r, err)
		}
		if s.formIDs[data.CustomID] {
			s.violate("iOS would show an earlier form for the id %q", data.CustomID)
		}
		s.formIDs[data.CustomID] = true
		data.from, data.source, r.write.Form = i.from, i.source, &data.Form
	default:
		return s.invalid(r, "this response does not fit the interaction")
	}
	i.answered, i.original = true, r.write.Message
	i.late.Stop()
	if response.Type == replyAtOnce || response.Type == openForm || response.Type == suggest {
		s.finish(r)
	}
	return noContent
}

func (s *Server) webhook(r *request) answer {
	i := s.interactions[r.PathValue("token")]
	if i == nil || !i.answered || r.PathValue("app") != AppID {
		return s.refuse(r, http.StatusNotFound, 10015, "Unknown Webhook")
	}
	defer s.finish(r)
	original := s.messages[i.original.ID]
	if s.options.Forget {
		original = &i.original
	}
	switch {
	// The first follow-up after a deferral takes the place of the placeholder, whatever its flags.
	case r.Method == http.MethodPost && (original == nil || original.Flags&flagLoading == 0):
		return s.apply(r, r.body, Message{From: botIn(i.from)})
	case original == nil:
		return unknownMessage
	}
	return s.change(r, *original)
}

func (s *Server) finish(r *request) {
	if s.options.Forget {
		delete(s.interactions, r.PathValue("token"))
	}
}

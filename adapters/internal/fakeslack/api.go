package fakeslack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// grant is a trigger, a response URL or a socket's ticket.
type grant struct {
	at            time.Time
	uses          int
	channel, user string
}

func readBody(r *http.Request) (body Object, upload []byte, err error) {
	body = Object{}
	switch kind := r.Header.Get("Content-Type"); {
	case strings.HasPrefix(kind, "multipart/"):
		part, _, err := r.FormFile("file")
		if err != nil {
			return nil, nil, err
		}
		upload, err = io.ReadAll(part)
		return body, upload, errors.Join(err, part.Close())
	case strings.HasPrefix(kind, "application/json"):
		if err := json.NewDecoder(r.Body).Decode(&body); !errors.Is(err, io.EOF) {
			return body, nil, err
		}
		return body, nil, nil
	}
	err = r.ParseForm()
	for name := range r.Form {
		var value any = r.Form.Get(name)
		if name == "blocks" || name == "files" || name == "metadata" {
			err = errors.Join(err, json.Unmarshal([]byte(r.Form.Get(name)), &value))
		}
		body[name] = value
	}
	return body, nil, err
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	call, key := Call{Method: r.PathValue("method"), At: time.Now()}, r.PathValue("key")
	body, upload, err := readBody(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest) // as when the bot gives up half way
		return
	}
	token := cmp.Or(text(body["token"]), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	fault := s.begin(call.Method)

	s.mu.Lock()
	var result Object
	if fault.Applied {
		_, _ = s.handle(&call, key, body, upload) // its result is what gets lost
	}
	switch {
	case fault.Status != 0:
		err = refusal(fmt.Sprint("http_", fault.Status))
	case fault.Error != "":
		err = refusal(fault.Error)
	case call.Method == "apps.connections.open" && token != AppToken,
		call.Method != "apps.connections.open" && call.Method != "response_url" && token != BotToken:
		err = refusal("invalid_auth")
	default:
		if err = s.limit(call.Method, tier(call.Method), 60); err == nil {
			result, err = s.handle(&call, key, body, upload)
		}
	}
	if err != nil {
		call.Error = err.Error()
	}
	s.record(call)
	s.mu.Unlock()

	if s.options.Scopes != "" {
		w.Header().Set("X-OAuth-Scopes", s.options.Scopes)
	}
	w.Header().Set("Content-Type", "application/json")
	switch {
	case fault.Location != "":
		http.Redirect(w, r, fault.Location+"?redir="+r.URL.Path, fault.Status)
	case fault.Status != 0 || errors.Is(err, errTooFast):
		w.Header().Set("Retry-After", strconv.Itoa(cmp.Or(fault.RetryAfter, 1)))
		w.WriteHeader(cmp.Or(fault.Status, http.StatusTooManyRequests))
	case err != nil && key != "":
		http.Error(w, call.Error, http.StatusNotFound)
	case err != nil:
		_ = json.NewEncoder(w).Encode(Object{"ok": false, "error": call.Error}) // the caller may have gone
	case call.Method == "download":
		_, _ = w.Write(result["data"].([]byte))
	default:
		_ = json.NewEncoder(w).Encode(with(Object{"ok": true}, result))
	}
}

func (s *Server) handle(call *Call, key string, body Object, upload []byte) (Object, error) {
	channel, user := text(body["channel"]), text(body["user"])
	switch call.Method {
	case "auth.test":
		return Object{"team": "Study", "team_id": Team, "user": "bombgrid", "user_id": BotUser}, nil
	case "apps.connections.open":
		opened := Object{"url": "ws" + strings.TrimPrefix(s.http.URL, "http") + "/link?ticket=" + s.grant("", "")}
		if s.options.SocketModeOff {
			opened["response_metadata"] = Object{"messages": []string{"[WARN] Socket Mode is not turned on."}}
		}
		return opened, nil
	case "users.info":
		return Object{"user": s.person(user, body)}, nil
	case "users.list":
		return s.members(body), nil
	case "users.conversations":
		return s.channelsOf(cmp.Or(user, BotUser), body)
	case "conversations.members":
		return page("members", s.rooms[channel], body), member(channel)
	case "conversations.history", "conversations.replies":
		return s.history(channel, body)
	case "conversations.open":
		return Object{"channel": Object{"id": DM(text(body["users"]))}}, nil
	case "chat.postMessage", "chat.postEphemeral":
		if err := member(channel); err != nil {
			return nil, err
		}
		return s.post(call, channel, user, body)
	case "chat.update", "chat.delete":
		return s.change(call, channel, body)
	case "response_url":
		g, err := s.spend(key, 30*time.Minute, 5)
		if err != nil {
			return nil, err
		}
		if body["replace_original"] != false {
			return nil, s.broken("replace_original", "unless it is false, the reply to a click replaces the message")
		}
		if body["response_type"] != "in_channel" {
			user = g.user
		}
		return s.post(call, g.channel, user, body)
	case "views.open":
		g, err := s.spend(text(body["trigger_id"]), deadline, 1)
		if err != nil {
			return nil, err
		}
		return s.showView(call, s.newID("V"), g.user, object(body["view"]))
	case "views.publish":
		return s.showView(call, homePrefix+text(body["user_id"]), text(body["user_id"]), object(body["view"]))
	case "views.update":
		old := s.surfaces[text(body["view_id"])]
		if old == nil {
			return nil, refusal("not_found")
		}
		if hash := text(body["hash"]); hash != "" && hash != old.Raw["hash"] {
			return nil, refusal("hash_conflict")
		}
		return s.showView(call, old.ID, old.OnlyFor, object(body["view"]))
	}
	return s.handleFile(call, key, body, upload)
}

func member(channel string) error {
	switch {
	case channel == Outside:
		return refusal("not_in_channel")
	case !strings.HasPrefix(channel, "C") && !strings.HasPrefix(channel, DM("U")):
		return refusal("channel_not_found")
	}
	return nil
}

func (s *Server) grant(channel, user string) string {
	key := s.newID("G")
	s.grants[key] = &grant{at: time.Now(), channel: channel, user: user}
	return key
}

func (s *Server) spend(key string, life time.Duration, uses int) (*grant, error) {
	g := s.grants[key]
	if g == nil || time.Since(g.at) > life || g.uses >= uses {
		return nil, s.broken("expired", "a trigger, ticket or response URL is unknown, too old or used up")
	}
	g.uses++
	return g, nil
}

// fill checks what the bot wants shown, and makes it the call's Surface.
func (s *Server) fill(call *Call, surface Surface, raw Object) error {
	if faults := blockFaults(raw); len(faults) > 0 {
		return s.broken("invalid_blocks", call.Method, faults)
	}
	surface.Raw, surface.User, surface.Title = raw, BotUser, text(raw["title"])
	surface.Text = cmp.Or(readable(objects(raw["blocks"])), text(raw["text"]))
	surface.Files = call.Files
	if err := s.showPictures(call.Method, &surface); err != nil {
		return err
	}
	if surface.Text == "" && len(surface.Files) == 0 && !surface.IsModal() {
		return s.broken("no_text", call.Method)
	}
	call.Surface = surface
	return nil
}

func messageOf(body Object) Object {
	return Object{"type": "message", "text": body["text"], "blocks": body["blocks"], "link_names": body["link_names"],
		"metadata": body["metadata"], "files": body["files"]}
}

func (s *Server) post(call *Call, channel, onlyFor string, body Object) (Object, error) {
	if err := channelRules(channel, body); err != nil {
		return nil, err
	}
	surface := Surface{ID: s.newTS(), Channel: channel, Thread: text(body["thread_ts"]), OnlyFor: onlyFor}
	if err := s.fill(call, surface, messageOf(body)); err != nil {
		return nil, err
	}
	if onlyFor == "" {
		if err := s.limit(channel, 10, 10); err != nil {
			return nil, err
		}
	} else if surface.Thread != "" && !s.options.NoBodies && !s.hasReplies(surface.Thread) {
		return nil, s.broken("invisible", "an ephemeral message does not show in a thread with no replies")
	}
	s.keep(new(call.Surface))
	if onlyFor == "" && member(channel) == nil {
		// The bot hears its own posts.
		s.event(with(call.Raw, Object{"channel": channel, "ts": surface.ID, "user": BotUser}))
	}
	return Object{"channel": channel, "ts": surface.ID, "message_ts": surface.ID}, nil
}

func (s *Server) hasReplies(thread string) bool {
	for _, m := range s.surfaces {
		if m.Thread == thread && m.OnlyFor == "" {
			return true
		}
	}
	return false
}

func (s *Server) change(call *Call, channel string, body Object) (Object, error) {
	old := s.surfaces[text(body["ts"])]
	if s.options.NoBodies {
		old = &Surface{ID: text(body["ts"]), Channel: channel, User: BotUser}
	}
	switch {
	case old == nil || old.Channel != channel || old.OnlyFor != "":
		return nil, refusal("message_not_found")
	case old.User != BotUser:
		return nil, s.broken("cant_update_message", call.Method)
	case call.Method == "chat.delete":
		call.Surface = *old
		delete(s.surfaces, old.ID)
	case len(text(body["text"])) > most["message"]["text"]: // in bytes, unlike a post
		return nil, s.broken("msg_too_long", call.Method)
	default:
		if err := s.fill(call, *old, messageOf(body)); err != nil {
			return nil, err
		}
		for _, block := range objects(old.Raw["blocks"]) {
			if slices.ContainsFunc(objects(body["blocks"]), func(b Object) bool { return b["block_id"] == block["block_id"] }) {
				_ = s.broken("stale_block_id", "each version of a message needs new ones", block["block_id"])
			}
		}
		s.keep(new(call.Surface))
	}
	return Object{"channel": channel, "ts": old.ID}, nil
}

func (s *Server) showView(call *Call, id, user string, view Object) (Object, error) {
	if strings.HasPrefix(id, homePrefix) != (view["type"] == "home") {
		return nil, s.broken("invalid_arguments", "a Home tab and a modal cannot take each other's place")
	}
	if err := s.fill(call, Surface{ID: id, OnlyFor: user}, with(Object{"id": id, "hash": s.newTS()}, view)); err != nil {
		return nil, err
	}
	s.keep(new(call.Surface))
	return Object{"view": call.Raw}, nil
}

package fakeslack

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// pageSize is small, since Slack may give fewer items than were asked for.
const pageSize = 15

// Name is a person's display name.
func Name(person string) string { return strings.ToLower(strings.TrimPrefix(person, "U")) }

// handle is a person's user name, which commands and clicks carry and Slack's apps do not show.
func handle(person string) string { return "handle." + Name(person) }

func (s *Server) person(id string, asked Object) Object {
	team := Team
	if slices.Contains(s.options.Guests, id) {
		team = "TELSEWHERE"
	}
	user := Object{"id": id, "name": handle(id), "team_id": team, "is_admin": slices.Contains(s.options.Admins, id),
		"profile": Object{"display_name": Name(id)}}
	if team == Team && asked["include_locale"] == "true" {
		user["locale"] = cmp.Or(s.options.Locales[id], "en-US")
	}
	return user
}

// members lists everyone of this organisation who has done anything.
func (s *Server) members(asked Object) Object {
	var list []any
	for _, id := range slices.Sorted(maps.Keys(s.people)) {
		if !slices.Contains(s.options.Guests, id) {
			list = append(list, s.person(id, asked))
		}
	}
	return Object{"members": list}
}

// history gives one page of a channel's messages, or of a thread's replies, the newest first.
func (s *Server) history(channel string, body Object) (Object, error) {
	if err := member(channel); err != nil {
		return nil, err
	}
	var list []Object
	for _, m := range slices.Backward(s.messages(channel)) {
		if m.Thread != text(body["ts"]) || m.ID <= text(body["oldest"]) {
			continue
		}
		shown := m.asMessage()
		if body["include_all_metadata"] != "1" {
			delete(shown, "metadata")
		}
		list = append(list, shown)
	}
	return page("messages", list, body), nil
}

// page gives, under the key, the part of a list that the request's cursor points to.
func page[T any](key string, list []T, body Object) Object {
	from, _ := strconv.Atoi(text(body["cursor"])) // none is the first page
	if list = list[min(from, len(list)):]; len(list) <= pageSize {
		return Object{key: list}
	}
	return Object{key: list[:pageSize], "has_more": true, "response_metadata": Object{"next_cursor": strconv.Itoa(from + pageSize)}}
}

// Messages lists what everyone sees in a channel and its threads, the oldest first.
func (s *Server) Messages(channel string) []Surface {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.messages(channel)
}

func (s *Server) messages(channel string) (list []Surface) {
	for _, id := range slices.Sorted(maps.Keys(s.surfaces)) {
		if m := s.surfaces[id]; m.Channel == channel && m.OnlyFor == "" {
			list = append(list, *m)
		}
	}
	return list
}

package fakeslack

import (
	"maps"
	"slices"
	"strings"
)

// SetMembers says who is in a channel, besides the bot.
func (s *Server) SetMembers(channel string, people ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rooms[channel] = append(slices.Clone(people), BotUser)
}

// ChannelName is a channel's name, without its #.
func ChannelName(channel string) string { return strings.ToLower(strings.TrimPrefix(channel, "C")) }

// channelsOf gives one page of a person's channels. Private ones come only if they are asked for.
func (s *Server) channelsOf(person string, body Object) (Object, error) {
	if !s.granted("channels:read") || !s.granted("groups:read") {
		return nil, refusal("missing_scope")
	}
	var list []Object
	for _, id := range slices.Sorted(maps.Keys(s.rooms)) {
		private := strings.HasPrefix(id, Private)
		if slices.Contains(s.rooms[id], person) && (!private || strings.Contains(text(body["types"]), "private_channel")) {
			list = append(list, Object{"id": id, "name": ChannelName(id), "is_private": private})
		}
	}
	return page("channels", list, body), nil
}

// channelRules refuses what a channel's own settings forbid.
func channelRules(channel string, body Object) error {
	switch {
	case channel == Unthreaded && body["thread_ts"] != nil:
		return refusal("restricted_action_non_threadable_channel")
	case channel == Connected && slices.ContainsFunc(objects(body["blocks"]), func(b Object) bool { return b["type"] == "image" }):
		return refusal("slack_connect_file_link_sharing_blocked")
	case channel == Connected && body["files"] != nil:
		return refusal("internal_error")
	}
	return nil
}

func (s *Server) granted(scope string) bool {
	return s.options.Scopes == "" || strings.Contains(s.options.Scopes, scope)
}

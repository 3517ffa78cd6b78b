package fakediscord

import (
	"cmp"
	"net/http"
	"slices"
	"time"
)

// Who may manage Guild. A From that is Admin has the role.
const (
	Owner     = "4001"
	AdminRole = "4002"
)

// Stranger is the one person who is not in Guild.
const Stranger = "4003"

// Sets of permissions.
const (
	viewAndSend  = "3072"
	manageServer = "3104" // and those two
)

// Membership is the bot's in one guild.
type Membership struct {
	Guild         string
	SystemChannel string    // may be empty
	Locale        string    // en-US by default
	Joined        time.Time // now by default
}

// Join adds the bot to a guild.
func (s *Server) Join(m Membership) {
	defer s.lock()()
	m.Joined = cmp.Or(m.Joined, time.Now())
	s.guilds[m.Guild] = m
	s.tell("GUILD_CREATE", s.guild(m.Guild))
}

// Kick removes the bot from a guild.
func (s *Server) Kick(guild string) {
	defer s.lock()()
	delete(s.guilds, guild)
	s.tell("GUILD_DELETE", Object{"id": guild})
}

// Outage takes a guild away and brings it back.
func (s *Server) Outage(guild string) {
	defer s.lock()()
	s.tell("GUILD_DELETE", Object{"id": guild, "unavailable": true})
	s.tell("GUILD_CREATE", s.guild(guild))
}

// SetLocale changes a guild's language.
func (s *Server) SetLocale(guild, locale string) {
	defer s.lock()()
	m := s.guilds[guild]
	m.Locale = locale
	s.guilds[guild] = m
	s.tell("GUILD_UPDATE", Object{"id": guild, "preferred_locale": locale})
}

func (s *Server) tell(name string, guild Object) {
	id, _ := guild["id"].(string)
	s.broadcast(id, name, func(*session) Object { return guild })
}

func (s *Server) localeOf(guild string) string { return cmp.Or(s.guilds[guild].Locale, "en-US") }

func (s *Server) guild(id string) Object {
	m := s.guilds[id]
	event := Object{"id": id, "joined_at": m.Joined, "preferred_locale": s.localeOf(id), "system_channel_id": nil}
	if m.SystemChannel != "" {
		event["system_channel_id"] = m.SystemChannel
	}
	if id == Guild {
		var threads []Object
		for _, thread := range s.threads {
			threads = append(threads, thread)
		}
		event["threads"], event["owner_id"] = threads, Owner
		event["roles"] = []Object{
			{"id": Guild, "permissions": viewAndSend}, {"id": AdminRole, "permissions": manageServer},
			{"id": BotRole, "permissions": viewAndSend, "tags": Object{"bot_id": AppID}},
		}
	}
	return event
}

// ready names the session's guilds, and then sends each of them whole.
func (s *Server) ready(to *session, event Object) {
	var ids []string
	stubs := []Object{}
	for id := range s.guilds {
		if to.serves(id) {
			ids, stubs = append(ids, id), append(stubs, Object{"id": id, "unavailable": true})
		}
	}
	event["guilds"] = stubs
	s.deliver(to, "READY", event)
	if to.intents&intentGuilds != 0 {
		for _, id := range ids {
			s.deliver(to, "GUILD_CREATE", s.guild(id))
		}
	}
}

// authorize adds to an interaction the kind of its place, and the install that allows it.
func (s *Server) authorize(event Object, from From) {
	context, owners := 0, Object{guildInstall: cmp.Or(from.Guild, "0")}
	switch {
	case from.Direct && from.Visiting:
		context = 2
	case from.Direct:
		context = 1
	}
	if from.Visiting || from.OwnInstall {
		owners = Object{userInstall: from.User}
		if slices.ContainsFunc(s.commands, func(c Command) bool {
			return !slices.Contains(c.IntegrationTypes, 1) || !slices.Contains(c.Contexts, context)
		}) {
			s.violate("the commands are not offered to an account in context %d", context)
		}
	}
	if from.Visiting {
		s.visited[from.Channel] = true
	}
	event["context"], event["authorizing_integration_owners"] = context, owners
}

// member knows everyone in Guild but the Stranger.
func (s *Server) member(r *request) answer {
	switch user := r.PathValue("user"); {
	case r.PathValue("guild") != Guild:
		return failure(http.StatusNotFound, 10004, "Unknown Guild")
	case user == Stranger:
		return failure(http.StatusNotFound, 10007, "Unknown Member")
	default:
		return answer{http.StatusOK, Object{"user": Object{"id": user, "username": "user" + user}, "roles": []string{}}}
	}
}

func (s *Server) getGuild(r *request) answer {
	if r.PathValue("guild") != Guild {
		return failure(http.StatusNotFound, 10004, "Unknown Guild")
	}
	return answer{http.StatusOK, s.guild(Guild)}
}

// MakePrivate closes a channel or thread of Guild to all but those people.
func (s *Server) MakePrivate(channel string, readers ...string) {
	defer s.lock()()
	s.readers[channel] = readers
	if thread := s.threads[channel]; thread != nil {
		thread["type"] = 12
	}
}

// channel takes any id but a thread's for a text channel of Guild.
func (s *Server) channel(r *request) answer {
	const view = "1024"
	id, overwrites := r.PathValue("channel"), []Object{}
	if thread := s.threads[id]; thread != nil {
		return answer{http.StatusOK, thread}
	}
	if readers, private := s.readers[id]; private {
		overwrites = append(overwrites, Object{"id": Guild, "type": 0, "allow": "0", "deny": view})
		for _, user := range readers {
			overwrites = append(overwrites, Object{"id": user, "type": 1, "allow": view, "deny": "0"})
		}
	}
	return answer{http.StatusOK, Object{"id": id, "type": 0, "guild_id": Guild, "parent_id": category, "permission_overwrites": overwrites}}
}

func (s *Server) threadMember(r *request) answer {
	if !slices.Contains(s.readers[r.PathValue("channel")], r.PathValue("user")) {
		return failure(http.StatusNotFound, 10007, "Unknown Member")
	}
	return answer{http.StatusOK, Object{"id": r.PathValue("channel"), "user_id": r.PathValue("user")}}
}

package discord

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// greetWithin is how long after joining a server a greeting is still in place.
const greetWithin = 10 * time.Minute

// guild is what messages do not tell of their server.
type guild struct {
	// role is the one that Discord made for the bot. It has the bot's name, so people
	// often pick it from the list when they mean the bot.
	role   string
	locale string
	owner  string
	// permissions holds each role's, by id. The role of everyone has the server's id.
	permissions map[string]int64
}

// permissionsOf works out what a member may do in the whole server, which only an interaction tells.
// No channel's own settings can give or take away the right to manage the server.
func (in *inbox) permissionsOf(guildID string, m discordgo.Member) int64 {
	g := in.guilds[guildID]
	if m.User.ID == g.owner {
		return discordgo.PermissionAll
	}
	permissions := g.permissions[guildID]
	for _, role := range m.Roles {
		permissions |= g.permissions[role]
	}
	return permissions
}

// groupLocale drops en-US, which Discord reports for every server that is not a Community.
func groupLocale(locale string) string {
	if locale == string(discordgo.EnglishUS) {
		return ""
	}
	return locale
}

func (in *inbox) ready(e wire.Ready) {
	in.self = e.User.ID
	clear(in.threads)
	clear(in.guilds)
	for _, g := range e.Guilds {
		in.guilds[g.ID] = guild{}
	}
}

func (in *inbox) learnGuild(e wire.Guild) {
	id := cmp.Or(e.GuildID, e.ID)
	in.threads.learn(id, e.Threads...)
	g := in.guilds[id]
	g.locale, g.owner = cmp.Or(e.Locale, g.locale), cmp.Or(e.OwnerID, g.owner)
	if g.permissions == nil {
		g.permissions = map[string]int64{}
	}
	for _, r := range append(e.Roles, e.Role) {
		g.permissions[r.ID] = r.Permissions
		if r.Tags.BotID != "" && r.Tags.BotID == in.self {
			g.role = r.ID
		}
	}
	in.guilds[id] = g
}

// enterGuild greets a server that the bot has just joined. The same event comes
// for each server on connecting, and again after an outage.
func (in *inbox) enterGuild(e wire.Guild) {
	_, known := in.guilds[e.ID]
	in.learnGuild(e)
	if known || e.SystemChannel == "" || time.Since(e.Joined) > greetWithin {
		return
	}
	req := chat.Request{
		ID:             fmt.Sprint("joined-", e.ID, "-", e.Joined.UnixMilli()),
		Via:            chat.ViaMention,
		Text:           "hi",
		Place:          placeOf(e.ID, e.SystemChannel),
		GroupLocale:    groupLocale(e.Locale),
		NoPrivateReply: true,
	}
	in.to.Message(req, time.Time{}, greeting{&conversation{Adapter: in.Adapter, channel: e.SystemChannel, source: req.ID}})
}

func (in *inbox) leaveGuild(e wire.Guild) {
	in.threads.forget(e.ID)
	if !e.Unavailable {
		delete(in.guilds, e.ID)
	}
}

// greeting answers a joining, where there is no message to reply to.
type greeting struct{ *conversation }

func (g greeting) Send(ctx context.Context, reply chat.Reply) (string, error) {
	made, err := g.create(ctx, g.channel, g.source, nil, reply, fullRoom())
	if isUnreachable(err) {
		return "", nil // many servers close their system channel, and nobody asked
	}
	return made.ID, err
}

// threads holds the open threads by id, since a message does not name its thread's
// channel. Discord announces an archived thread again before anyone writes in it.
type threads map[string]discordgo.Channel

func (t threads) learn(guild string, list ...discordgo.Channel) {
	for _, c := range list {
		if c.GuildID = guild; c.IsThread() && (c.ThreadMetadata == nil || !c.ThreadMetadata.Archived) {
			t[c.ID] = c
		} else {
			delete(t, c.ID)
		}
	}
}

// forget drops a thread, or all the threads of a channel or a guild.
func (t threads) forget(id string) {
	maps.DeleteFunc(t, func(_ string, c discordgo.Channel) bool { return c.ID == id || c.ParentID == id || c.GuildID == id })
}

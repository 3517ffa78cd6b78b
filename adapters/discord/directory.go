package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// This file asks the API and not the gateway, since direct messages all go to a shard that may not have the server.

var _ chat.Directory = (*Adapter)(nil)

// answerLasts is how long a look-up is believed. Each tap in a direct message needs three.
const answerLasts = time.Minute

type cachedAnswer struct {
	body json.RawMessage
	at   time.Time
}

// lookUp reads the thing with that id in a collection, such as "channels".
func lookUp[T any](ctx context.Context, a *Adapter, collection, id, route string) (found T, _ error) {
	path := collection + "/" + url.PathEscape(id)
	answer, known := a.answers.Get(path)
	if !known || time.Since(answer.at) > answerLasts {
		answer = cachedAnswer{at: time.Now()}
		if err := a.api.do(ctx, call{method: http.MethodGet, path: path, route: route, result: &answer.body}); err != nil {
			return found, err
		}
		a.answers.Add(path, answer)
	}
	return found, json.Unmarshal(answer.body, &found)
}

func (a *Adapter) channelByID(ctx context.Context, id string) (*discordgo.Channel, error) {
	return lookUp[*discordgo.Channel](ctx, a, "channels", id, "GET "+id)
}

// Channel implements chat.Directory.
func (a *Adapter) Channel(ctx context.Context, id string) (chat.Channel, error) {
	c, err := a.channelByID(ctx, id)
	if err != nil {
		return chat.Channel{}, forScheduler(err)
	}
	if c.IsThread() {
		return chat.Channel{ID: id, Name: c.Name, Parent: c.ParentID, Private: c.Type == discordgo.ChannelTypeGuildPrivateThread}, nil
	}
	// A channel that lets someone in by name or role is not open to all.
	return chat.Channel{ID: id, Name: c.Name, Private: slices.ContainsFunc(c.PermissionOverwrites, func(o *discordgo.PermissionOverwrite) bool {
		return (o.Deny|o.Allow)&discordgo.PermissionViewChannel != 0
	})}, nil
}

// IsAdmin implements chat.Directory.
func (a *Adapter) IsAdmin(ctx context.Context, guild, person string) (bool, error) {
	permissions, err := a.permissionsIn(ctx, guild, new(discordgo.Channel), person)
	return isAdmin(discordgo.Member{Permissions: permissions}), unlessAbsent(err)
}

// CanRead implements chat.Directory.
func (a *Adapter) CanRead(ctx context.Context, place chat.Place, person string) (bool, error) {
	c, err := a.channelByID(ctx, place.Channel)
	privateThread := err == nil && c.Type == discordgo.ChannelTypeGuildPrivateThread
	if err == nil && c.IsThread() { // it has its channel's permissions
		c, err = a.channelByID(ctx, c.ParentID)
	}
	if err != nil {
		return false, unlessAbsent(err)
	}
	permissions, err := a.permissionsIn(ctx, place.Workspace, c, person)
	if permissions&discordgo.PermissionViewChannel == 0 {
		return false, unlessAbsent(err)
	}
	if privateThread && permissions&(discordgo.PermissionManageThreads|discordgo.PermissionAdministrator) == 0 {
		members := "channels/" + url.PathEscape(place.Channel) + "/thread-members"
		_, err = lookUp[struct{}](ctx, a, members, person, members)
	}
	return err == nil, unlessAbsent(err)
}

// permissionsIn has the library apply a member's roles and a channel's overwrites.
func (a *Adapter) permissionsIn(ctx context.Context, guild string, c *discordgo.Channel, person string) (int64, error) {
	m, err := lookUp[*discordgo.Member](ctx, a, membersOf(guild), person, membersOf(guild))
	if err != nil {
		return 0, err
	}
	g, err := lookUp[wire.Guild](ctx, a, "guilds", guild, "GET guild "+guild)
	if err != nil {
		return 0, err
	}
	c.GuildID, m.User = guild, &discordgo.User{ID: person}
	known := &discordgo.Guild{ID: guild, OwnerID: g.OwnerID, Channels: []*discordgo.Channel{c}, Members: []*discordgo.Member{m}}
	for _, role := range g.Roles {
		known.Roles = append(known.Roles, &role.Role)
	}
	state := discordgo.NewState()
	added := state.GuildAdd(known)
	permissions, err := state.UserChannelPermissions(person, c.ID)
	return permissions, errors.Join(added, err)
}

// unlessAbsent drops an answer that the person, the server or the channel is not there.
func unlessAbsent(err error) error {
	if hasCode(err, notAMember...) || hasCode(err, discordgo.ErrCodeUnknownChannel) {
		return nil
	}
	return err
}

package discord

import (
	"context"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// notAMember are the answers that the person is not in a guild, or that the bot no longer is. Any other 404 tells nothing.
var notAMember = []int{discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser, discordgo.ErrCodeUnknownGuild}

// IsMember implements chat.Members.
func (a *Adapter) IsMember(ctx context.Context, guild, person string) (bool, error) {
	_, found, err := a.member(ctx, guild, person)
	return found, err
}

func membersOf(guild string) string { return "guilds/" + url.PathEscape(guild) + "/members" }

// member asks for one, which needs no privileged intent as a list of them does.
func (a *Adapter) member(ctx context.Context, guild, person string) (m discordgo.Member, found bool, _ error) {
	members := membersOf(guild)
	err := a.api.do(ctx, call{method: http.MethodGet, path: members + "/" + url.PathEscape(person), route: members, result: &m})
	if hasCode(err, notAMember...) {
		return m, false, nil
	}
	return m, err == nil, err
}

// profilesIn gives a request's Profiles. It asks about those that the request did not
// bring with it, one by one, and stops at the first fault.
func (a *Adapter) profilesIn(guild string, mentioned wire.Mentioned) func(context.Context, []string) map[string]chat.Profile {
	return func(ctx context.Context, people []string) map[string]chat.Profile {
		profiles := map[string]chat.Profile{}
		note := func(m discordgo.Member) {
			profiles[m.User.ID] = chat.Profile{Name: nameOf(m), Admin: isAdmin(m), Bot: m.User.Bot}
		}
		for id, user := range mentioned.Users {
			m := mentioned.Members[id]
			m.User = &user
			note(m)
		}
		for _, person := range people {
			if _, known := profiles[person]; known || guild == "" {
				continue
			}
			m, found, err := a.member(ctx, guild, person)
			if err != nil {
				a.log.Warn("could not look up a member", "error", err)
				break
			}
			if found && m.User != nil {
				note(m)
			}
		}
		return profiles
	}
}

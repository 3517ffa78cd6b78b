package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// notAMember are the answers that the person is not in a guild, or that the bot no longer is. Any other 404 tells nothing.
var notAMember = []int{discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser, discordgo.ErrCodeUnknownGuild}

// IsMember implements chat.Members.
func (a *Adapter) IsMember(ctx context.Context, guild, person string) (bool, error) {
	_, found, err := a.member(ctx, guild, person)
	return found, err
}

// member asks for one, which needs no privileged intent as a list of them does.
func (a *Adapter) member(ctx context.Context, guild, person string) (m discordgo.Member, found bool, _ error) {
	members := "guilds/" + url.PathEscape(guild) + "/members"
	err := a.api.do(ctx, call{method: http.MethodGet, path: members + "/" + url.PathEscape(person), route: members, result: &m})
	if r, refused := errors.AsType[refusal](err); refused && slices.Contains(notAMember, r.Code) {
		return m, false, nil
	}
	return m, err == nil, err
}

// profilesIn gives a request's Profiles, which stops at the first fault.
func (a *Adapter) profilesIn(guild string) func(context.Context, []string) map[string]chat.Profile {
	return func(ctx context.Context, people []string) map[string]chat.Profile {
		profiles := map[string]chat.Profile{}
		for _, person := range people {
			m, found, err := a.member(ctx, guild, person)
			if err != nil {
				a.log.Warn("could not look up a member", "error", err)
				break
			}
			if found && m.User != nil {
				profiles[person] = chat.Profile{Name: nameOf(m), Bot: m.User.Bot}
			}
		}
		return profiles
	}
}

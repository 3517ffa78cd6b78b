package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// notAMember are the answers that the person is not in a guild, or that the bot no longer is. Any other 404 tells nothing.
var notAMember = []int{discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser, discordgo.ErrCodeUnknownGuild}

// IsMember implements chat.Members. Asking for one member needs no privileged intent.
func (a *Adapter) IsMember(ctx context.Context, guild, person string) (bool, error) {
	members := "guilds/" + url.PathEscape(guild) + "/members"
	err := a.api.do(ctx, call{method: http.MethodGet, path: members + "/" + url.PathEscape(person), route: members})
	if r, refused := errors.AsType[refusal](err); refused && slices.Contains(notAMember, r.Code) {
		return false, nil
	}
	return err == nil, err
}

package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
)

// IsMember implements chat.Members. Asking for one member needs no privileged intent.
func (a *Adapter) IsMember(ctx context.Context, guild, person string) (bool, error) {
	members := "guilds/" + url.PathEscape(guild) + "/members"
	err := a.api.do(ctx, call{method: http.MethodGet, path: members + "/" + url.PathEscape(person), route: members})
	if r, refused := errors.AsType[refusal](err); refused && r.status == http.StatusNotFound {
		return false, nil // the person is not in it, or the bot no longer is
	}
	return err == nil, err
}

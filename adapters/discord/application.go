package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
)

// permissions are all that the bot uses. A reply needs Read Message History.
const permissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory | discordgo.PermissionSendMessagesInThreads

// The application flags that grant the message content intent. Only the small bot's can be set through the API.
const (
	largeBotContent = 1 << 18
	smallBotContent = 1 << 19
)

// application is the bot's entry in the developer portal.
type application wire.Application

func (c *api) application(ctx context.Context) (application, error) {
	var app application
	err := c.do(ctx, call{method: http.MethodGet, path: "applications/@me", route: "application", result: &app})
	if err == nil && !isID(app.ID) {
		err = errors.New("the answer names no application, so it is not from Discord's API")
	}
	return app, err
}

func (app application) readsContent() bool { return app.Flags&(largeBotContent|smallBotContent) != 0 }

// findings are about what a running bot needs.
func (app application) findings() []dispatch.Finding {
	list := []dispatch.Finding{
		{Level: dispatch.Fine, Text: fmt.Sprintf("Discord accepts the token, which belongs to the app %q", app.Name)},
		{Level: dispatch.Fine, Text: "The message content intent is on, so pasted boards are seen"},
	}
	if !app.readsContent() {
		list[1] = dispatch.Finding{Level: dispatch.Limited, Text: "The message content intent is off, so the bot " +
			"answers only mentions, direct messages and commands. To have it see pasted boards, " + mendIntent}
	}
	if app.Endpoint != "" {
		list = append(list, dispatch.Finding{Level: dispatch.Broken, Text: "The app has an Interactions Endpoint URL, " +
			"so commands and buttons go there and never reach the bot. Open your app at " + portal +
			", choose General Information, clear that field, and save"})
	}
	return list
}

// Diagnose checks the token and the app's set-up without taking any events.
func (a *Adapter) Diagnose(ctx context.Context) []dispatch.Finding {
	app, err := a.api.application(ctx)
	switch {
	case errors.Is(err, errToken):
		return []dispatch.Finding{{Level: dispatch.Broken, Text: "Discord refuses the token in DISCORD_TOKEN: " + mendToken}}
	case err != nil:
		return []dispatch.Finding{{Level: dispatch.Broken, Text: fmt.Sprintf(
			"Cannot reach Discord at %s (%s). Check the network, and DISCORD_API_URL if it is set", a.api.origin, a.api.describe(err))}}
	}
	return append(app.findings(), app.installFindings()...)
}

func isID(text string) bool {
	_, err := strconv.ParseUint(text, 10, 64)
	return err == nil
}

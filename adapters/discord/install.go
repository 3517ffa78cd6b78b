package discord

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
)

const botScope, commandsScope = "bot", "applications.commands"

// ownLink is the link behind Add App on the bot's profile. It asks for what the app's install parameters say.
func (app application) ownLink() string {
	return "https://discord.com/oauth2/authorize?client_id=" + app.ID
}

// linkAddsBot is false for a new app, whose own link adds only the commands.
func (app application) linkAddsBot() bool {
	params := app.Installs[wire.GuildInstall].Params
	asked, _ := params.Permissions.Int64() // none, if there is no number
	return slices.Contains(params.Scopes, botScope) && asked&permissions == permissions
}

func (app application) installsOnAccounts() bool {
	_, allowed := app.Installs[wire.UserInstall]
	return allowed
}

// installFindings are about who can add the app. None of them stops a bot that is in its servers already.
func (app application) installFindings() (list []dispatch.Finding) {
	add := func(level dispatch.Level, text string) {
		list = append(list, dispatch.Finding{Level: level, Text: text})
	}
	const onBotPage = "Open your app at " + portal + ", choose Bot, and "
	if app.BotRequireCodeGrant {
		add(dispatch.Limited, "The app asks for a code grant, so its invite link fails. "+onBotPage+"turn off Requires OAuth2 Code Grant")
	}
	if !app.BotPublic {
		add(dispatch.Limited, "Only you can add the app to a server or an account. If others should, "+
			"open your app at "+portal+", choose Bot, and turn on Public Bot")
		return list // Discord allows a private app no link of its own
	}
	add(dispatch.Fine, "Public Bot is on, so whoever has the link can add the app")
	if app.linkAddsBot() {
		add(dispatch.Fine, "The app's own install link adds the bot, with the permissions that it needs")
	} else {
		add(dispatch.Limited, "The app's own install link, behind Add App on its profile, leaves out the bot or a permission. `bombgrid setup` offers to mend that")
	}
	if app.installsOnAccounts() {
		add(dispatch.Fine, "Students can add the app to their own accounts: "+app.userLink())
	} else {
		add(dispatch.Limited, "Students cannot add the app to their own accounts. `bombgrid setup` offers to allow that")
	}
	return list
}

func (app application) userLink() string {
	return fmt.Sprintf("%s&scope=%s&integration_type=%d", app.ownLink(), commandsScope, wire.UserInstall)
}

// wanted returns the change that the app needs, and what it does in words.
func (app application) wanted() (change wire.ApplicationChange, effects []string) {
	if !app.readsContent() {
		change.Flags = app.Flags | smallBotContent
		effects = append(effects, "turn on the message content intent, so that the bot sees pasted boards")
	}
	if !app.BotPublic || app.linkAddsBot() && app.installsOnAccounts() {
		return change, effects
	}
	change.Link = wire.InstallParams{Scopes: []string{commandsScope, botScope}, Permissions: json.Number(strconv.FormatInt(permissions, 10))}
	change.Installs = map[wire.IntegrationType]wire.Install{
		wire.GuildInstall: {Params: change.Link},
		wire.UserInstall:  {Params: wire.InstallParams{Scopes: []string{commandsScope}, Permissions: "0"}},
	}
	return change, append(effects, "make the app's own install link add the bot, with just the permissions that it needs",
		"let students add the app to their own accounts")
}

// Configure sets the app's install parameters and its message content intent. It first
// tells agree what would change, and changes nothing without a yes. An app that lacks
// nothing is left alone, and agree is not called.
func (a *Adapter) Configure(ctx context.Context, agree func(effects []string) bool) error {
	app, err := a.api.application(ctx)
	if err != nil {
		return err
	}
	change, effects := app.wanted()
	if len(effects) == 0 || !agree(effects) {
		return nil
	}
	return a.api.do(ctx, call{method: http.MethodPatch, path: "applications/@me", route: "application", body: change})
}

// InviteURL returns the link that adds the bot to a server.
func (a *Adapter) InviteURL(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, a.timing.open)
	defer cancel()
	app, err := a.api.application(ctx)
	if errors.Is(err, errToken) {
		return "", errToken
	}
	if err != nil {
		if app.ID = idInToken(a.api.token); app.ID == "" {
			return "", fmt.Errorf("cannot ask Discord for the app's id, and DISCORD_TOKEN does not hold one; check both the token and the network: %w", err)
		}
	}
	return fmt.Sprintf("%s&scope=bot+applications.commands&permissions=%d&integration_type=%d", app.ownLink(), permissions, wire.GuildInstall), nil
}

// idInToken reads the bot's user id, which is also the id of all but the oldest applications.
func idInToken(token string) string {
	first, _, _ := strings.Cut(token, ".")
	id, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(first, "="))
	if err != nil || !isID(string(id)) {
		return ""
	}
	return string(id)
}

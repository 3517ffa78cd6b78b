package slack

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/redact"
)

// Diagnose checks both tokens and the scopes. It opens no socket, so it takes no event from a running bot.
func (a *Adapter) Diagnose(ctx context.Context) []dispatch.Finding {
	return append(a.checkBotToken(ctx), a.checkAppToken(ctx))
}

func finding(level dispatch.Level, format string, args ...any) dispatch.Finding {
	return dispatch.Finding{Level: level, Text: fmt.Sprintf(format, args...)}
}

func unchecked(setting string, err error) dispatch.Finding {
	if migrating(err) {
		return finding(dispatch.Limited, "%s could not be checked while Slack moves the workspace (%s): try again later", setting, code(err))
	}
	return finding(dispatch.Broken, "%s could not be checked (%v): check the network, and SLACK_API_URL if it is set", setting, err)
}

func (a *Adapter) checkBotToken(ctx context.Context) []dispatch.Finding {
	me, err := fetch(ctx, a, route{method: authTest}, a.api.AuthTestContext)
	if revoked := context.Cause(a.authorized); revoked != nil {
		return []dispatch.Finding{finding(dispatch.Broken, "%v", revoked)}
	}
	if err != nil {
		return []dispatch.Finding{unchecked("SLACK_BOT_TOKEN", err)}
	}
	found := []dispatch.Finding{finding(dispatch.Fine, "SLACK_BOT_TOKEN works: the bot is %q in the workspace %q", me.User, me.Team)}
	header := me.Header.Get("X-OAuth-Scopes")
	if header == "" {
		return append(found, finding(dispatch.Fine, "Slack did not list the token's scopes, so they were not checked"))
	}
	granted := strings.Split(strings.ReplaceAll(header, " ", ""), ",")
	for _, s := range scopes() {
		if !slices.Contains(granted, s.name) {
			found = append(found, finding(s.missing, "the scope %s is missing, so the bot cannot %s: "+
				"paste the output of `bombgrid manifest` under App Manifest, and install the app again", s.name, s.purpose))
		}
	}
	if len(found) == 1 {
		return append(found, finding(dispatch.Fine, "the app has every scope that it needs"))
	}
	// Slack tells a bot token neither the app's events nor its tabs.
	return append(found, finding(dispatch.Limited, "that reinstall also adds the Home tab, with each person's next lesson, "+
		"open homework and results, if the app does not have it"))
}

func (a *Adapter) checkAppToken(ctx context.Context) dispatch.Finding {
	g := a.newConnector()
	_, _, err := a.client(g).StartSocketModeContext(ctx)
	_, limited := retryAfter(err)
	switch {
	case g.switchedOff.Load():
		return finding(dispatch.Broken, "SLACK_APP_TOKEN works, but %s", socketModeOff)
	case err == nil:
		return finding(dispatch.Fine, "SLACK_APP_TOKEN works")
	case limited:
		return finding(dispatch.Limited, "SLACK_APP_TOKEN could not be checked within Slack's rate limit: try again in a minute")
	case code(err) != "" && !passing(err):
		return finding(dispatch.Broken, "%v", appTokenError(err))
	}
	return unchecked("SLACK_APP_TOKEN", redact.URL(err))
}

package slack

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot"
)

const openSocket = "apps.connections.open"

func TestALostConnectionComesBack(t *testing.T) {
	for name, lose := range map[string]func(*rig){
		"dropped":   (*rig).Drop,
		"requested": func(r *rig) { r.Disconnect("refresh_requested") },
		"silent":    (*rig).Silence,
		"through 500s": func(r *rig) {
			r.Fail(openSocket, fake.Fault{Status: 500, Times: 2})
			r.Drop()
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, fake.Options{Ping: 10 * time.Millisecond})
			if name == "silent" {
				r.adapter.timing.silence = 500 * time.Millisecond
			}
			r.Fail(authTest, fake.Fault{Status: 503, Times: maxFailures + 1})
			stop := r.connect(r)
			r.Say(fake.Post{Text: "before"})
			r.arrival()
			lose(r)
			r.WaitConnected(1)
			r.Say(fake.Post{Text: "after"})
			equal(t, "the message", r.arrival().Text, "after")
			equal(t, "Ready", r.adapter.Ready(), true)
			equal(t, "Reconnects", r.adapter.Reconnects(), 1)

			stop()
			equal(t, "Ready after Run", r.adapter.Ready(), false)
			wantText(t, r.post(note("still posting")).Text, "still posting")
		})
	}
}

func TestSocketsThatCloseAtOnceAreSpacedOut(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.adapter.timing.retry = 40 * time.Millisecond
	began := time.Now()
	r.connect(r)
	for range 3 {
		r.Disconnect("link_disabled")
		r.WaitConnected(1)
	}
	if least := (40 + 80 + 160) * time.Millisecond * 3 / 4; time.Since(began) < least {
		t.Errorf("four connections took %v, want at least %v", time.Since(began), least)
	}
}

func TestABadTokenEndsRun(t *testing.T) {
	for _, c := range []struct{ method, code, setting string }{
		{authTest, "invalid_auth", "SLACK_BOT_TOKEN"},
		{authTest, "not_allowed_token_type", "SLACK_BOT_TOKEN"},
		{openSocket, "token_revoked", "SLACK_APP_TOKEN"},
		{openSocket, "not_allowed_token_type", "SLACK_APP_TOKEN"},
		{openSocket, "missing_scope", "connections:write"},
	} {
		t.Run(c.method+" "+c.code, func(t *testing.T) {
			r := newRig(t, fake.Options{})
			r.adapter.timing.retry = time.Minute
			r.Fail(c.method, fake.Fault{Error: c.code, Times: 5})
			err := r.adapter.Run(r.ctx, r)
			if err == nil {
				t.Fatal("Run returned nil")
			}
			wantText(t, err.Error(), c.code, c.setting)
			noSecrets(t, err.Error())
			r.wantCount(c.method, 1)
		})
	}
}

func TestATokenRevokedLaterEndsRun(t *testing.T) {
	r := newRig(t, fake.Options{})
	ended := make(chan error)
	go func() { ended <- r.adapter.Run(r.ctx, r) }()
	r.WaitConnected(1)
	r.Fail(postMessage, fake.Fault{Error: "token_revoked"})
	for range 3 {
		if _, err := r.adapter.Post(r.ctx, study, "", note("hello")); err == nil {
			t.Error("a post succeeded")
		}
	}
	wantText(t, (<-ended).Error(), "SLACK_BOT_TOKEN", "token_revoked")
	r.wantCount(postMessage, 1)
}

func TestRunReturnsNilWhenStoppedWhileStarting(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.Fail(authTest, fake.Fault{Stall: make(chan struct{})})
	ctx, cancel := context.WithCancel(r.ctx)
	ended := make(chan error)
	go func() { ended <- r.adapter.Run(ctx, r) }()
	r.WaitCount(authTest, 1)
	cancel()
	r.must(<-ended)
}

func TestNewNamesEveryMistake(t *testing.T) {
	_, err := New(Options{BotToken: fake.AppToken, AppToken: fake.BotToken, APIURL: "127.0.0.1"})
	if err == nil {
		t.Fatal("swapped tokens were taken")
	}
	wantText(t, err.Error(), "xoxb-", "xapp-", "SLACK_API_URL")
	noSecrets(t, err.Error())
}

func TestDiagnose(t *testing.T) {
	var all []string
	for _, s := range scopes() {
		all = append(all, s.name)
	}
	without := func(name string) string { return strings.Replace(strings.Join(all, ", "), name, "other", 1) }
	for name, c := range map[string]struct {
		scopes, method string
		fault          fake.Fault
		off            bool
		worst          dispatch.Level
		says           string
	}{
		"all is well":     {scopes: strings.Join(all, ","), says: "every scope"},
		"no list":         {says: "not checked"},
		"no files":        {scopes: without("files:read"), worst: dispatch.Limited, says: "files:read is missing"},
		"no replies":      {scopes: without("chat:write"), worst: dispatch.Broken, says: "chat:write is missing"},
		"bad bot token":   {method: authTest, fault: fake.Fault{Error: "invalid_auth"}, worst: dispatch.Broken, says: "Bot User OAuth Token"},
		"bad app token":   {method: openSocket, fault: fake.Fault{Error: "invalid_auth"}, worst: dispatch.Broken, says: "App-Level Token"},
		"Socket Mode off": {off: true, worst: dispatch.Broken, says: "Socket Mode is off"},
		"a migration":     {method: openSocket, fault: fake.Fault{Error: "team_added_to_org"}, worst: dispatch.Limited, says: "later"},
		"Slack is absent": {method: openSocket, fault: fake.Fault{Status: 502}, worst: dispatch.Broken, says: "network"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, fake.Options{Scopes: c.scopes, SocketModeOff: c.off})
			r.Fail(c.method, c.fault)
			worst, text := dispatch.Fine, ""
			for _, f := range r.adapter.Diagnose(r.ctx) {
				worst, text = max(worst, f.Level), text+f.Text+"\n"
			}
			equal(t, "the worst level", worst, c.worst)
			wantText(t, text, c.says, "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN")
			noSecrets(t, text)
		})
	}
}

func TestManifestFollowsTheCommands(t *testing.T) {
	data, err := Manifest()
	var m slack.Manifest
	if err != nil || json.Unmarshal(data, &m) != nil {
		t.Fatalf("%v: %s", err, data)
	}
	command := m.Features.SlashCommands[0]
	for _, c := range bot.Commands() {
		wantText(t, command.UsageHint, strings.Fields(c.Name)[0])
	}
	if command.Command != "/bombgrid" || !command.ShouldEscape || len(command.UsageHint) > 1000 || !m.Settings.SocketModeEnabled ||
		m.Features.Shortcuts[0].CallbackID != "solve_board" || !slices.Contains(m.Settings.EventSubscriptions.BotEvents, "message.im") {
		t.Errorf("got %s", data)
	}
	wantText(t, string(data), `"messages_tab_read_only_enabled": false`, `"home_tab_enabled": true`, homeEvent, "channels:read", "groups:read")
	equal(t, "the subscriptions to joinings", strings.Count(string(data), joinedEvent), 1)
}

package discord

import (
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func TestBadOptions(t *testing.T) {
	url := fake.Start(t, fake.Options{}).URL
	for _, c := range []struct {
		options Options
		names   string
	}{
		{Options{APIURL: url}, "DISCORD_TOKEN"},
		{Options{Token: "a\nsecret", APIURL: url}, "DISCORD_TOKEN"},
		{Options{Token: "secret", APIURL: strings.TrimPrefix(url, "http://")}, "DISCORD_API_URL"},
		{Options{Token: "secret", APIURL: url + "/api/v10"}, "DISCORD_API_URL"},
		{Options{Token: "secret", APIURL: strings.Replace(url, "//", "//me:secret@", 1)}, "DISCORD_API_URL"},
		{Options{Token: "secret", APIURL: url, Shard: 4, Shards: 4}, "DISCORD_SHARD"},
		{Options{Token: "secret", APIURL: url, Shard: 1}, "DISCORD_SHARD"},
	} {
		_, err := New(c.options)
		fails(t, err, c.names)
	}
}

func down(s *fake.Server) { s.Fail(fake.Fault{Status: 503, Times: 100}) }

func summary(findings []dispatch.Finding) (worst dispatch.Level, text string) {
	for _, f := range findings {
		worst, text = max(worst, f.Level), text+f.Text+"\n"
	}
	return worst, text
}

func TestConfigure(t *testing.T) {
	for name, c := range map[string]struct {
		options fake.Options
		yes     bool
		effects int
		after   dispatch.Level
	}{
		"a new app":        {fake.Options{NewApp: true, NoContentIntent: true}, true, 3, dispatch.Fine},
		"without a yes":    {fake.Options{NewApp: true, NoContentIntent: true}, false, 3, dispatch.Limited},
		"for servers only": {fake.Options{ServersOnly: true}, true, 2, dispatch.Fine},
		"a private app":    {fake.Options{Private: true, NoContentIntent: true}, true, 1, dispatch.Limited},
		"lacking nothing":  {fake.Options{}, true, 0, dispatch.Fine},
	} {
		r, effects := newRig(t, c.options), 0
		must(t, r.adapter.Configure(t.Context(), func(list []string) bool { effects = len(list); return c.yes }))
		worst, text := summary(r.adapter.Diagnose(t.Context()))
		same(t, name, []any{effects, worst, strings.Contains(text, "intent is on")}, []any{c.effects, c.after, c.yes})
	}
}

func TestDiagnose(t *testing.T) {
	for says, c := range map[string]struct {
		options fake.Options
		spoil   func(*fake.Server)
		want    dispatch.Level
	}{
		"intent is on":                        {want: dispatch.Fine},
		"turn on Message Content Intent":      {options: fake.Options{NoContentIntent: true}, want: dispatch.Limited},
		"Interactions Endpoint URL":           {options: fake.Options{EndpointURL: stranger(t)}, want: dispatch.Broken},
		"turn off Requires OAuth2 Code Grant": {options: fake.Options{CodeGrant: true}, want: dispatch.Limited},
		"turn on Public Bot":                  {options: fake.Options{Private: true}, want: dispatch.Limited},
		"leaves out the bot":                  {options: fake.Options{NewApp: true}, want: dispatch.Limited},
		"Students cannot":                     {options: fake.Options{ServersOnly: true}, want: dispatch.Limited},
		"Reset Token":                         {spoil: (*fake.Server).RevokeToken, want: dispatch.Broken},
		"Cannot reach Discord":                {spoil: down, want: dispatch.Broken},
	} {
		r := newRig(t, c.options)
		if c.spoil != nil {
			c.spoil(r.Server)
		}
		findings := r.adapter.Diagnose(t.Context())
		worst, text := summary(findings)
		same(t, "level for "+says, worst, c.want)
		holds(t, text, says)
		keepsSecrets(t, text)
		same(t, "handshakes", len(r.Handshakes(0)), 0)
	}
}

func TestInviteURL(t *testing.T) {
	const want = "https://discord.com/oauth2/authorize?client_id=" + fake.AppID + "&scope=bot+applications.commands&permissions=274878008320&integration_type=0"
	r := newRig(t, fake.Options{})
	for _, spoil := range []func(*fake.Server){func(*fake.Server) {}, down} {
		spoil(r.Server)
		got, err := r.adapter.InviteURL(t.Context())
		must(t, err)
		same(t, "link", got, want)
	}
	same(t, "the id in something else", idInToken("not.a.token"), "")

	r.RevokeToken()
	_, err := r.adapter.InviteURL(t.Context())
	fails(t, err, "Reset Token")
}

func TestEveryCommandIsRegistered(t *testing.T) {
	list := connected(t, fake.Options{}).Commands()
	same(t, "commands", []any{len(list), list[0].Name, list[0].Contexts, list[1].Name, list[1].Type}, []any{2, "bombgrid", []int{0, 1, 2}, "Solve board", 3})

	got := map[string][]chat.Option{}
	var visit func(prefix string, nodes []fake.Command)
	visit = func(prefix string, nodes []fake.Command) {
		for _, node := range nodes {
			if node.Type == 2 {
				visit(node.Name+" ", node.Options)
				continue
			}
			var options []chat.Option
			for _, o := range node.Options {
				option := chat.Option{Name: o.Name, Summary: o.Description, Completes: o.Autocomplete, Kind: map[int]chat.OptionKind{4: chat.IntegerOption, 6: chat.PersonOption, 11: chat.FileOption}[o.Type]}
				for _, choice := range o.Choices {
					option.Choices = append(option.Choices, choice.Value)
				}
				options = append(options, option)
			}
			got[prefix+node.Name] = options
		}
	}
	visit("", list[0].Options)
	want := map[string][]chat.Option{}
	for _, c := range bot.Commands() {
		want[c.Name] = c.Options
	}
	same(t, "subcommands", got, want)
}

func TestAFailedRegistrationStopsNothing(t *testing.T) {
	for status, recovers := range map[int]bool{403: false, 500: true} {
		r := newRig(t, fake.Options{})
		r.Fail(fake.Fault{Route: "/commands", Status: status, Times: maxFaults})
		r.start(r)
		r.waitLogged("cannot register", 1)
		r.waitConnected(1)
		r.Say(fake.From{}, "a paste")
		same(t, "text", r.request().Text, "a paste")
		if recovers {
			same(t, "commands", len(r.Commands()), 2)
		}
	}
}

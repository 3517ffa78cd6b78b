package discord

import (
	"errors"
	"net/url"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot/chat"
)

func (r *rig) upload(data []byte) chat.File {
	return r.adapter.file(discordgo.MessageAttachment{URL: r.Attachment(fake.File{Name: "board.txt", Data: data})["url"].(string)})
}

func TestDownloadFaults(t *testing.T) {
	for name, c := range map[string]struct {
		fault fake.Fault
		want  error
	}{
		"a passing fault":     {fake.Fault{Status: 503, Times: 2}, nil},
		"a lasting fault":     {fake.Fault{Status: 503, Times: 3}, errDownload},
		"no answer":           {fake.Fault{Hang: true}, errDownload},
		"expired":             {fake.Fault{Status: 404}, errExpiredFile},
		"a sign-in page":      {fake.Fault{Status: 200, Page: true}, errWebPage},
		"a way to a stranger": {fake.Fault{Status: 302, Location: stranger(t)}, errForeignFile},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, fake.Options{}, func(t *timing) {
				if c.fault.Hang {
					t.download = 50 * time.Millisecond
				}
			})
			r.Fail(c.fault)
			if data, err := readFile(t, r.upload([]byte("*x"))); !errors.Is(err, c.want) || err == nil && string(data) != "*x" {
				t.Errorf("got %q and %v, want the error %v", data, err, c.want)
			}
		})
	}
}

func TestDownloadsAreCapped(t *testing.T) {
	data, err := readFile(t, newRig(t, fake.Options{}).upload(make([]byte, chat.MaxFileBytes+100)))
	must(t, err)
	same(t, "bytes", len(data), chat.MaxFileBytes+1)
}

func TestOnlyDiscordsHostsAreTrusted(t *testing.T) {
	r := newRig(t, fake.Options{})
	_, err := readFile(t, r.adapter.file(discordgo.MessageAttachment{URL: stranger(t) + "/board.txt"}))
	fails(t, err, errForeignFile.Error())

	// These are only compared, never fetched.
	for address, want := range map[string][2]bool{
		r.URL:                               {true, true},
		"https://cdn.discordapp.com/a":      {true, false},
		"https://media.discordapp.net/a":    {true, false},
		"http://cdn.discordapp.com/a":       {false, false},
		"https://cdn.discordapp.com.test/a": {false, false},
		"https://gateway.discord.gg/":       {false, true},
		"http://gateway.discord.gg/":        {false, false},
		"https://gateway.discord.gg.test/":  {false, false},
	} {
		u, err := url.Parse(address)
		must(t, err)
		same(t, "files and gateway at "+address, [2]bool{r.adapter.api.holdsFiles(u), r.adapter.api.isGateway(u)}, want)
	}
}

package discord

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// Discord's limits on a message. Text counts in code points.
const (
	maxContent      = 2000
	maxLayoutText   = 4000
	maxUploads      = 10
	maxUploadBytes  = 10 << 20
	maxRequestBytes = 24 << 20 // of 25, which include the text
	maxAltText      = 1024
)

// layoutFlag marks a message that is made of components alone (Discord's "Components
// V2"), which has room for a board of buttons. It can never be taken off again.
const layoutFlag discordgo.MessageFlags = 1 << 15

// room is what a message may take.
type room struct {
	text    int
	uploads int
	layout  bool
	excuse  string // the id of the message that follows the names of the files that are left out
}

func fullRoom() room { return room{text: maxContent, uploads: maxUploads} }

func layoutRoom() room { return room{text: maxLayoutText, uploads: maxUploads, layout: true} }

func (r room) withoutUploads() room {
	return room{text: r.text, layout: r.layout, excuse: "discord.attach_failed"}
}

// render fits any reply into the room. Grids give way first, into files, and then the end of the text.
// Commands become clickable only if there is still room for that.
func (a *Adapter) render(reply chat.Reply, r room) wire.Outgoing {
	fits := func(reply chat.Reply) bool {
		parts, _ := r.compose(reply)
		return r.holds(markdown(parts, nil))
	}
	reply = fit.Grids(reply, fits)
	if !fits(reply) {
		tooLong := sort.Search(r.text, func(n int) bool { return !fits(shortened(reply, n+1)) })
		reply = shortened(reply, tooLong)
	}
	parts, uploads := r.compose(reply)
	content := markdown(parts, *cmp.Or(a.mentions.Load(), new(mentions)))
	if !r.holds(content) {
		content = markdown(parts, nil)
	}
	if strings.TrimSpace(content) == "" && (len(uploads) == 0 || r.layout) {
		content = "…" // Discord refuses an empty message
	}
	if r.layout {
		return wire.Outgoing{Flags: layoutFlag, Uploads: uploads, Components: layoutOf(reply, content, uploads)}
	}
	return wire.Outgoing{Content: &content, Uploads: uploads, Components: controls(reply, actions{}), AllowedMentions: pingsOf(reply)}
}

func pingsOf(reply chat.Reply) (pings wire.Pings) {
	for _, part := range reply.Parts {
		for _, span := range part.Text {
			if span.Style == chat.Ping {
				pings.Users = append(pings.Users, span.Text)
			}
		}
	}
	return pings
}

func (r room) holds(content string) bool { return utf8.RuneCountInString(content) <= r.text }

// compose picks the uploads, and adds a part that names those that are left out.
func (r room) compose(reply chat.Reply) (parts []chat.Part, uploads []wire.Upload) {
	var wanted []wire.Upload
	for _, f := range reply.Files { // files go before pictures, which only show what the text says
		wanted = append(wanted, wire.Upload{Name: f.Name, Data: f.Data, IsPicture: strings.HasSuffix(f.Name, ".gif")})
	}
	for _, part := range reply.Parts {
		if p := part.Picture; p != nil {
			wanted = append(wanted, wire.Upload{Name: p.Name, Alt: fit.Clip(p.Alt, maxAltText), Data: p.PNG, IsPicture: true})
		}
	}
	uploads = []wire.Upload{}
	var missing []string
	total := 0
	for _, u := range wanted {
		u.Index, u.Name = strconv.Itoa(len(uploads)), fileName(u.Name)
		if len(uploads) == r.uploads || len(u.Data) > maxUploadBytes || total+len(u.Data) > maxRequestBytes {
			missing = append(missing, u.Name)
			continue
		}
		uploads, total = append(uploads, u), total+len(u.Data)
	}
	parts = reply.Parts
	if len(missing) > 0 {
		why := bot.Say(reply.Locale, cmp.Or(r.excuse, "discord.attach_too_much"))
		note := bot.Say(reply.Locale, "discord.not_attached", fit.Clip(strings.Join(missing, ", "), 100), why)
		parts = append(slices.Clip(parts), chat.Part{Text: note})
	}
	return parts, uploads
}

// fileName keeps to the characters that both a header and an attachment:// address can carry.
func fileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && isAlphanumeric(byte(r)) || r == '.' || r == '-' {
			return r
		}
		return '_'
	}, name)
	return cmp.Or(name[:min(len(name), 200)], "file")
}

// shortened keeps the first characters of a reply's text. Cutting before the
// markup is written leaves no fence or escape half done.
func shortened(reply chat.Reply, keep int) chat.Reply {
	reply.Parts = slices.Clone(reply.Parts)
	for i, part := range reply.Parts {
		var text chat.Text
		for _, span := range part.Text {
			if keep <= 0 {
				break
			}
			length := max(utf8.RuneCountInString(span.Text), 1)
			span.Text = fit.Clip(span.Text, keep)
			text, keep = append(text, span), keep-length
		}
		reply.Parts[i].Text = text
	}
	return reply
}

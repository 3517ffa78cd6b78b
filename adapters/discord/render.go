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
	"github.com/bombgrid/bombgrid/bot"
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

// outgoing is a message to make or change. Each key replaces the old value, so an
// empty list clears the old buttons or files.
type outgoing struct {
	Content         *string                     `json:"content"` // null in a layout
	Components      []component                 `json:"components"`
	Uploads         []upload                    `json:"attachments,omitzero"` // nil keeps the old ones
	AllowedMentions noPings                     `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags      `json:"flags,omitempty"`
	Reference       *discordgo.MessageReference `json:"message_reference,omitempty"`
	Nonce           string                      `json:"nonce,omitempty"`
	EnforceNonce    bool                        `json:"enforce_nonce,omitempty"`
}

// noPings must go with every write: an edit forgets the setting of the one before.
type noPings struct{}

func (noPings) MarshalJSON() ([]byte, error) { return []byte(`{"parse":[],"replied_user":false}`), nil }

type upload struct {
	Index string `json:"id"`
	Name  string `json:"filename"`
	Alt   string `json:"description,omitempty"`

	data      []byte
	isPicture bool
}

// room is what a message may take.
type room struct {
	text    int
	uploads int
	layout  bool
	excuse  string // follows the names of the files that are left out
}

func fullRoom() room { return room{text: maxContent, uploads: maxUploads} }

func layoutRoom() room { return room{text: maxLayoutText, uploads: maxUploads, layout: true} }

func (r room) withoutUploads() room {
	return room{text: r.text, layout: r.layout, excuse: "the upload failed."}
}

// render fits any reply into the room. Grids give way first, into files, and then the end of the text.
func render(reply bot.Reply, r room) outgoing {
	fits := func(reply bot.Reply) bool {
		content, _ := r.compose(reply)
		return utf8.RuneCountInString(content) <= r.text
	}
	reply = fit.Grids(reply, fits)
	if !fits(reply) {
		tooLong := sort.Search(r.text, func(n int) bool { return !fits(shortened(reply, n+1)) })
		reply = shortened(reply, tooLong)
	}
	content, uploads := r.compose(reply)
	if strings.TrimSpace(content) == "" && (len(uploads) == 0 || r.layout) {
		content = "…" // Discord refuses an empty message
	}
	if r.layout {
		return outgoing{Flags: layoutFlag, Uploads: uploads, Components: layoutOf(reply, content, uploads)}
	}
	return outgoing{Content: &content, Uploads: uploads, Components: controls(reply, actions{})}
}

func (r room) compose(reply bot.Reply) (content string, uploads []upload) {
	var wanted []upload
	for _, f := range reply.Files { // files go before pictures, which only show what the text says
		wanted = append(wanted, upload{Name: f.Name, data: f.Data})
	}
	for _, part := range reply.Parts {
		if p := part.Picture; p != nil {
			wanted = append(wanted, upload{Name: p.Name, Alt: fit.Clip(p.Alt, maxAltText), data: p.PNG, isPicture: true})
		}
	}
	uploads = []upload{}
	var missing []string
	total := 0
	for _, u := range wanted {
		u.Index, u.Name = strconv.Itoa(len(uploads)), fileName(u.Name)
		if len(uploads) == r.uploads || len(u.data) > maxUploadBytes || total+len(u.data) > maxRequestBytes {
			missing = append(missing, u.Name)
			continue
		}
		uploads, total = append(uploads, u), total+len(u.data)
	}
	parts := reply.Parts
	if len(missing) > 0 {
		note := "I could not attach " + fit.Clip(strings.Join(missing, ", "), 100) + ": " + cmp.Or(r.excuse, "too much for one Discord message.")
		parts = append(slices.Clip(parts), bot.Part{Text: bot.Text{{Text: note}}})
	}
	return markdown(parts), uploads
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
func shortened(reply bot.Reply, keep int) bot.Reply {
	reply.Parts = slices.Clone(reply.Parts)
	for i, part := range reply.Parts {
		var text bot.Text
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

// Package fit holds what both chat adapters do to make a reply fit a message.
package fit

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Grids moves grids out of the reply and into its files, until fits accepts it or no grid is
// left. Earlier parts matter more, so it moves the last grid that makes enough room, and if
// none does, the largest. The reply passed in is not changed.
func Grids(reply chat.Reply, fits func(chat.Reply) bool) chat.Reply {
	for !fits(reply) {
		shorter, most := reply, 0
		for i, part := range slices.Backward(reply.Parts) {
			if part.Grid == "" {
				continue
			}
			moved := gridAsFile(reply, i)
			if fits(moved) {
				return moved
			}
			if len(part.Grid) >= most {
				shorter, most = moved, len(part.Grid)
			}
		}
		if reply = shorter; most == 0 {
			break
		}
	}
	return reply
}

func gridAsFile(reply chat.Reply, part int) chat.Reply {
	name := "grid.txt"
	if len(reply.Parts) > 1 {
		name = fmt.Sprintf("grid-%d.txt", part+1)
	}
	reply.Files = append(slices.Clip(reply.Files), chat.Attachment{Name: name, Data: []byte(reply.Parts[part].Grid + "\n")})
	reply.Parts = slices.Clone(reply.Parts)
	reply.Parts[part].Grid = ""
	return reply
}

// Clip shortens text to at most limit characters, and marks the cut.
func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// Package fit holds what both chat adapters do to make a reply fit a message.
package fit

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// Grids moves grids out of the reply and into its files, the largest first, until
// fits accepts it or no grid is left. The reply passed in is not changed.
func Grids(reply chat.Reply, fits func(chat.Reply) bool) chat.Reply {
	reply.Parts, reply.Files = slices.Clone(reply.Parts), slices.Clone(reply.Files)
	for len(reply.Parts) > 0 && !fits(reply) {
		largest := 0
		for i, part := range reply.Parts {
			if len(part.Grid) > len(reply.Parts[largest].Grid) {
				largest = i
			}
		}
		part := &reply.Parts[largest]
		if part.Grid == "" {
			break
		}
		name := "grid.txt"
		if len(reply.Parts) > 1 {
			name = fmt.Sprintf("grid-%d.txt", largest+1)
		}
		reply.Files = append(reply.Files, chat.Attachment{Name: name, Data: []byte(part.Grid + "\n")})
		part.Grid = ""
	}
	return reply
}

// Clip shortens text to at most limit characters, and marks the cut.
func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

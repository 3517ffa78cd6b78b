package slack

import (
	"cmp"
	"strings"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
)

const fence = "```"

// codeBlocks finds the code blocks, whose text Slack has neither escaped nor marked up.
func codeBlocks(nodes []wire.Node) (blocks []string) {
	for _, n := range nodes {
		if n.Type == "rich_text_preformatted" {
			blocks = append(blocks, textOf(n))
		} else {
			blocks = append(blocks, codeBlocks(n.Elements)...)
		}
	}
	return blocks
}

// textOf joins the text in a node, without its styles.
func textOf(n wire.Node) string {
	switch n.Type {
	case "emoji":
		return ":" + n.Name + ":"
	case "user":
		return "<@" + n.User + ">"
	case "channel":
		return "<#" + n.Channel + ">"
	}
	var inner strings.Builder
	for _, child := range n.Elements {
		inner.WriteString(textOf(child))
	}
	text, _ := n.Text.(string)
	return cmp.Or(text, n.URL, inner.String())
}

// typed restores what a person typed, without any mention of the user self, and tells
// whether there was one. Slack has no language tags, so every fence gets a line of its own.
func typed(text string, blocks []wire.Node, self string) (restored string, mentioned bool) {
	pieces, codes := strings.Split(text, fence), codeBlocks(blocks)
	for i, piece := range pieces {
		var found bool
		pieces[i], found = unmark(piece, self)
		mentioned = mentioned || found
	}
	switch fenced := len(pieces) / 2; fenced {
	case len(codes):
		for i, code := range codes {
			pieces[2*i+1] = code
		}
	case 0: // an app's message, whose text is only a summary
		for _, code := range codes {
			pieces = append(pieces, code, "")
		}
	}
	var out strings.Builder
	for i, piece := range pieces {
		if i%2 == 1 {
			piece = fence + "\n" + strings.Trim(piece, "\r\n") + "\n" + fence
			if out.Len() > 0 && !strings.HasSuffix(out.String(), "\n") {
				piece = "\n" + piece
			}
		} else if i > 0 && piece != "" && piece[0] != '\n' {
			piece = "\n" + piece
		}
		out.WriteString(piece)
	}
	return out.String(), mentioned
}

// unmark resolves the markup in angle brackets, and then undoes Slack's three escapes.
func unmark(text, self string) (plain string, mentioned bool) {
	var out strings.Builder
	for {
		before, rest, opened := strings.Cut(text, "<")
		markup, after, closed := strings.Cut(rest, ">")
		if !opened || !closed {
			break
		}
		out.WriteString(before)
		text = after
		switch target, label, _ := strings.Cut(markup, "|"); {
		case target == "@"+self:
			mentioned = true
			text = strings.TrimLeft(strings.TrimPrefix(text, ":"), ", \u00a0")
		case strings.HasPrefix(target, "#") && label != "":
			out.WriteString("#" + label)
		case strings.HasPrefix(target, "@"), strings.HasPrefix(target, "#"):
			out.WriteString("<" + target + ">")
		case strings.HasPrefix(target, "!"):
			out.WriteString(cmp.Or(label, "@"+target[1:]))
		default:
			out.WriteString(cmp.Or(label, target))
		}
	}
	out.WriteString(text)
	if plain = out.String(); strings.Contains(plain, "&") {
		plain = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">").Replace(plain)
	}
	return plain, mentioned
}

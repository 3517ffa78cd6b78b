package notation

import (
	"bytes"
	"strings"
)

const fence = "```"

// Blocks gives the contents of a message's fenced code blocks, leaving out
// blank ones. A fence may stand anywhere in a line, and the last need not be
// closed. A language tag is dropped, but not a first row that looks like one.
func Blocks(text string) []string {
	var blocks []string
	var symbols *charset
	for inside := false; text != ""; inside = !inside {
		end := strings.Index(text, fence)
		if end < 0 {
			end = len(text)
		}
		block := text[:end]
		text = text[end+fenceLength(text[end:]):]
		if !inside {
			continue
		}
		if symbols == nil {
			symbols = newCharset(Format{})
		}
		if first, rest, ok := strings.Cut(block, "\n"); ok {
			if tag := strings.TrimRight(first, " \t\r"); tag == "" || symbols.isLanguage([]byte(tag)) {
				block = rest
			}
		}
		if strings.TrimSpace(block) != "" {
			blocks = append(blocks, strings.TrimRight(block, "\r\n"))
		}
	}
	return blocks
}

// fenceLength counts the backticks of a fence that starts text. Six are two fences.
func fenceLength[T string | []byte](text T) int {
	n := span(text[:min(len(text), 2*len(fence))], func(c byte) bool { return c == '`' })
	switch {
	case n < len(fence):
		return 0
	case n == 2*len(fence):
		return len(fence)
	}
	return n
}

func isTagChar(c byte) bool { return isAlnum(c) || strings.IndexByte("_+-.#", c) >= 0 }

func endsLine(rest []byte) bool {
	rest = bytes.TrimLeft(rest, " \t")
	return len(rest) == 0 || rest[0] == lineBreak
}

// isLanguage tells a language tag from a row, a size or an id that touches the opening fence.
func (c *charset) isLanguage(tag []byte) bool {
	if len(tag) == 0 || !isLetter(tag[0]) || span(tag, isTagChar) < len(tag) {
		return false
	}
	var set rowSet
	c.addCells(&set, tag, c.inRows)
	sharp := bytes.EqualFold(tag, []byte("c#")) || bytes.EqualFold(tag, []byte("f#"))
	return set.strays*2 >= len(tag) && (sharp || !set.used.has(hash))
}

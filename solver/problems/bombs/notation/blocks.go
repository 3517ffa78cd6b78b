package notation

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const fence = paste.Fence

// Blocks gives the contents of a message's fenced code blocks, leaving out
// blank ones. A fence may stand anywhere in a line, and the last need not be
// closed. A language tag is dropped, but not a first row that looks like one.
func Blocks(text string) []string {
	var blocks []string
	for inside := false; text != ""; inside = !inside {
		block, _, _ := strings.Cut(text, fence)
		if text = text[len(block)+paste.FenceLength(text[len(block):]):]; !inside {
			continue
		}
		if first, rest, ok := strings.Cut(block, "\n"); ok {
			if tag := strings.TrimRight(first, " \t\r"); tag == "" || paste.IsLanguage([]byte(tag), rowSymbols) {
				block = rest
			}
		}
		if strings.TrimSpace(block) != "" {
			blocks = append(blocks, strings.TrimRight(block, "\r\n"))
		}
	}
	return blocks
}

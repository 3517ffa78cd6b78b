package table

import (
	"strings"
	"unicode"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/names"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// WeChat's 接龙 is a message that each person adds a numbered line to, as in "1. 小明 题目一".
var (
	chainTitle = paste.Lazy(`\A\s*#(?:接龙|接龍|Group Note)`)
	chainLine  = paste.Lazy(`^\s*\d+[.、．][\s\p{Zs}]*(\p{Han}[^\s\p{Zs}:：,，–—-]*|\pL[^\s\p{Zs}:：,，]*)[\s\p{Zs}:：,，–—-]*(.*)$`)
)

// isChain recognises one by its title, or since every line is numbered and has a Chinese name.
func isChain(sample string) bool {
	if chainTitle().MatchString(sample) {
		return true
	}
	chosen := false
	for _, line := range lines(sample, 1) {
		m := chainLine().FindStringSubmatch(line)
		if m == nil && strings.TrimSpace(line) != "" || m != nil && (!unicode.Is(unicode.Han, []rune(m[1])[0]) || strings.ContainsAny(line, "\t:：") || strings.ContainsAny(m[2], "0123456789") && areNumbers(splitTyped(m[2]))) {
			return false
		}
		chosen = chosen || m != nil && m[2] != ""
	}
	return chosen
}

// readChain rewrites its lines as typed ones. A name ends at a colon or a dash, or else at the first space.
func (g *grid) readChain(text string, first int) error {
	var typed strings.Builder
	number := first
	for line := range strings.SplitSeq(text, "\n") {
		_, _, how := names.Cut(line)
		if m := chainLine().FindStringSubmatch(line); m != nil && how.IsMarked() {
			typed.WriteString(line[strings.Index(line, m[1]):])
		} else if m != nil {
			typed.WriteString(m[1] + ": " + m[2])
		} else if strings.TrimSpace(line) != "" && !chainTitle().MatchString(line) {
			g.note("table.skipped", number, message.Quoted(line))
		}
		typed.WriteByte('\n')
		number++
	}
	return g.readTyped(typed.String(), sampleOf(typed.String()), first)
}

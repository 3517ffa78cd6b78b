package paste

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A plain line may hold two kinds of break.
const (
	lineBreak    = '\r' // one that an editor shows, from a system that does not use \n
	writtenBreak = '\n' // \n in a string, or <br>
)

// Fold gives the plain character that c stands for, or -1 if c is invisible.
func Fold(c rune) rune {
	switch {
	case c >= ' ' && c < utf8.RuneSelf, c == '\n', c == '\r':
		return c
	case c == 0x1a, c == '\u20e3', unicode.In(c, unicode.Cf, unicode.Variation_Selector): // DOS's end mark, a keycap, joiners
		return -1
	case c >= '！' && c <= '～':
		return c - '！' + '!'
	case c == '\u2028' || c == '\u2029' || c == '\u0085':
		return lineBreak
	case unicode.IsSpace(c):
		return ' '
	}
	for _, group := range lookAlikes {
		if strings.ContainsRune(group[1:], c) {
			return rune(group[0])
		}
	}
	return c
}

// lookAlikes lists, after each plain character, what keyboards and typesetters put for it.
var lookAlikes = [...]string{"*∗⁎﹡✱✳⋆", "x×✕✖❌⨯х", "XХ", "B💣", "#♯﹟⌗", ".·。", `"“”„«»`, "'‘’", ",、", "-‐‑–—−─━═", "|│┃║", "+┌┐└┘├┤┬┴┼╔╗╚╝", "[【", "]】", " ␣"}

var (
	escapes = [...][2]string{{`\r\n`, "\n"}, {`\n`, "\n"}, {`\t`, "\t"}, {"↵", "\n"}, {"⏎", "\n"}, {"…", "..."}, {"<!--", " "}}
	// A lone byte that is not UTF-8 is most likely from Windows' western code page.
	western = map[byte]string{0xa0: " ", 0xd7: "x", 0x85: "...", 0x93: `"`, 0x94: `"`}
	// Any other tag stands for nothing. A table's row becomes a list.
	tags = map[string]string{"br": "\n", "/p": "\n", "/div": "\n", "/li": "\n", "/pre": "\n", "/h1": "\n", "/h2": "\n", "/h3": "\n", "/h4": "\n",
		"p": " ", "div": " ", "pre": " ", "tr": "[", "/tr": "]\n", "/td": ",", "/th": ","}

	markup   = Lazy(`^(?:<(/?[a-zA-Z][a-zA-Z0-9]*)(?:\s[^<>]*)?/?>|<@[!&\w]*>|&#?\w+;|\x1b\[[0-9;]*[a-zA-Z])`)
	key      = Lazy(`"([A-Za-z_]+)" ?:(?: ?\d+)?`)
	inline   = Lazy("```([^`])```")
	emphasis = Lazy(`(?:^|\s)\*{1,3}[^\s*#](?:[^*#]|#\d)*[^\s*#]\*{1,3}(?:$|[\s:,!?])`)
)

// Lazy compiles a pattern when it is first needed, which clean input never does.
func Lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// plain appends line to dst with look-alikes folded, and invisible characters and markup gone.
func (s *Scanner) plain(dst, line []byte) []byte {
	dst = slices.Grow(dst, len(line))
	for i := 0; i < len(line); {
		b := line[i]
		if b >= ' ' && b <= '~' && b != '\\' && b != '<' && b != '&' || s.data[b] || b == '\t' || b == '\r' {
			dst, i = append(dst, b), i+1
			continue
		}
		if text, n := unmark(line[i:]); n > 0 {
			dst, i = append(dst, text...), i+n
			continue
		}
		r, n := utf8.DecodeRune(line[i:])
		switch r = Fold(r); {
		case n == 1 && western[b] != "" && (i == 0 || isWestern(line[i-1])) && (i+1 == len(line) || isWestern(line[i+1])):
			dst = append(dst, western[b]...)
		case r >= ' ' || r == lineBreak:
			dst = utf8.AppendRune(dst, r)
		case r >= 0:
			dst = utf8.AppendRune(dst, utf8.RuneError)
		}
		i += n
	}
	// In JSON that holds lines, each key is a title over its value, and a number is no data.
	if bytes.IndexByte(dst, writtenBreak) >= 0 && bytes.Contains(dst, []byte(`":`)) {
		dst = key().ReplaceAll(dst, []byte("\n$1 :\n"))
	}
	// One character between fences, among words or others like it, is being talked about.
	if fences := bytes.Count(dst, []byte(Fence)); fences > 2 || fences == 2 && s.foreign(dst) > 0 {
		dst = inline().ReplaceAll(dst, []byte("`$1`"))
	}
	return dst
}

func isWestern(b byte) bool { return b < utf8.RuneSelf || western[b] != "" }

// unmark gives the plain text for the markup that starts line, and that markup's length.
func unmark(line []byte) (string, int) {
	for _, e := range escapes {
		if hasPrefix(line, e[0]) {
			return e[1], len(e[0])
		}
	}
	if len(line) > 1 && line[0] == '\\' && strings.IndexByte(`*#._->|"[]\`, line[1]) >= 0 {
		return "", 1
	} else if strings.IndexByte("<&\x1b", line[0]) < 0 {
		return "", 0
	}
	switch m := markup().FindSubmatch(line[:min(len(line), 512)]); {
	case m == nil:
		return "", 0
	case line[0] == '&':
		return strings.Map(Fold, html.UnescapeString(string(m[0]))), len(m[0])
	case line[1] == '@':
		return " ", len(m[0])
	default:
		return tags[strings.ToLower(string(m[1]))], len(m[0])
	}
}

// unbold blanks the stars around words. Those around one short word stay, as it may be data with a typo.
func (s *Scanner) unbold(text []byte) []byte {
	if len(text) > longestProse || s.foreign(text) < 2 && !bytes.ContainsAny(text, "0123456789") || !bytes.ContainsRune(text, '*') {
		return text
	}
	return emphasis().ReplaceAllFunc(text, func(m []byte) []byte {
		words := bytes.Trim(m[:bytes.LastIndexByte(m, '*')], " \t*")
		several := bytes.ContainsAny(words, " :") || len(words) > utf8.RuneCount(words)+2
		if size := isDigit(words[0]) && isDigit(words[len(words)-1]); several && (size || s.foreign(words) > 1) {
			return bytes.ReplaceAll(m, []byte("*"), []byte(" "))
		}
		return m
	})
}

// FoldString is Fold for each character.
func FoldString(s string) string { return strings.Map(Fold, s) }

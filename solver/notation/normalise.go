package notation

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
)

// A normalised line may hold two kinds of break.
const (
	lineBreak    = '\r' // one that an editor shows, from a system that does not use \n
	writtenBreak = '\n' // \n in a string, or <br>
)

// markup lists what programs and web pages write in place of plain text.
var markup = [...]struct{ written, plain string }{
	{`\r\n`, "\n"}, {`\n`, "\n"}, {`\t`, "\t"}, {"<br>", "\n"}, {"<br/>", "\n"}, {"<br />", "\n"},
	{"<pre>", ""}, {"</pre>", ""}, {"<code>", ""}, {"</code>", ""}, {"<p>", ""}, {"</p>", "\n"},
	{"<div>", ""}, {"</div>", "\n"}, {"↵", "\n"}, {"⏎", "\n"},
	{"&nbsp;", " "}, {"&gt;", ">"}, {"&quot;", `"`}, {"…", "..."},
	// A lone byte that is not UTF-8 is most likely from Windows' western code page.
	{"\xa0", " "}, {"\xd7", "x"}, {"\x85", "..."}, {"\x93", `"`}, {"\x94", `"`},
}

// normalise appends line to dst in plain characters: look-alikes folded, and
// invisible characters, colours, escapes and markup gone.
func (c *charset) normalise(dst, line []byte) []byte {
	dst = slices.Grow(dst, len(line))
	for len(line) > 0 {
		if b := line[0]; b >= ' ' && b <= '~' && (b != '\\' && b != '<' && b != '&' || c.isSymbol(b)) || b == '\t' || b == '\r' {
			dst, line = append(dst, b), line[1:]
			continue
		}
		if plain, n := unmark(line); n > 0 {
			dst, line = append(dst, plain...), line[n:]
			continue
		}
		r, n := utf8.DecodeRune(line)
		r, line = fold(r), line[n:]
		switch kind := slices.Index(c.format.symbols[:], r); {
		case r < 0:
		case r < ' ' && r != lineBreak:
			dst = utf8.AppendRune(dst, utf8.RuneError)
		case kind >= 0:
			dst = append(dst, c.format.symbols.byteOf(kind))
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

// unmark gives the plain text for the markup that starts line, and that markup's length.
func unmark(line []byte) (string, int) {
	for _, m := range markup {
		if line[0] == m.written[0] && hasPrefix(line, m.written) {
			return m.plain, len(m.written)
		}
	}
	if len(line) > 1 && line[0] == '\\' && strings.IndexByte(`*#._->|"[]\`, line[1]) >= 0 {
		return "", 1
	}
	if mention, ok := bytes.CutPrefix(line, []byte("<@")); ok {
		if n := span(mention, func(c byte) bool { return isAlnum(c) || c == '!' || c == '&' }); hasPrefix(mention[n:], ">") {
			return " ", len("<@>") + n
		}
	}
	if colour, ok := bytes.CutPrefix(line, []byte("\x1b[")); ok {
		n := span(colour, func(c byte) bool { return isDigit(c) || c == ';' })
		if n < len(colour) && isLetter(colour[n]) {
			return "", len("\x1b[") + n + 1
		}
	}
	return "", 0
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

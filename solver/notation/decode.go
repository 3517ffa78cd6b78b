package notation

import (
	"bufio"
	"bytes"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode gives r's text as UTF-8 without a byte order mark, whether it was
// saved as UTF-8 or UTF-16. Reading a binary file fails with ErrNotText. Bytes
// of an older code page pass unchanged, since they are harmless in a title.
func Decode(r io.Reader) io.Reader {
	arrived := bufio.NewReaderSize(r, 64<<10)
	return &textOnly{source: transform.NewReader(arrived, unicode.BOMOverride(new(unmarked))), arrived: arrived}
}

// unmarked reads what has no byte order mark. It is UTF-16 if every other one of its first four bytes is zero.
type unmarked struct {
	transform.NopResetter
	chosen transform.Transformer
}

func (u *unmarked) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	switch {
	case u.chosen != nil:
	case len(src) < 4 && !atEOF:
		return 0, 0, transform.ErrShortSrc
	case isWide(src, 0):
		u.chosen = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case isWide(src, 1):
		u.chosen = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case isBinary(src[:min(len(src), 512)]):
		return 0, 0, ErrNotText
	default:
		u.chosen = transform.Nop
	}
	return u.chosen.Transform(dst, src, atEOF)
}

// textOnly ends at a zero byte, which no text has.
type textOnly struct {
	source  io.Reader
	arrived *bufio.Reader
	err     error
}

func (t *textOnly) Read(p []byte) (n int, _ error) {
	// The decoder gives 4 KiB at a time, which seldom holds a whole board.
	for more := 0; t.err == nil && n < len(p) && (n == 0 || t.arrived.Buffered() > 0); n += more {
		more, t.err = t.source.Read(p[n:])
	}
	if i := bytes.IndexByte(p[:n], 0); i >= 0 {
		n, t.err = i, ErrNotText
	}
	return n, t.err
}

// isWide tells whether src starts with two plain characters of UTF-16, whose low bytes are at that offset.
func isWide(src []byte, low int) bool {
	return len(src) >= 4 && src[1-low]|src[3-low] == 0 && max(src[low], src[2+low]) <= '~' && !isControl(src[low]) && !isControl(src[2+low])
}

func isBinary(head []byte) bool {
	controls := 0
	for _, c := range head {
		controls += count(isControl(c))
	}
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	known := slices.ContainsFunc([]string{"%PDF-", "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "PK\x03\x04"}, starts)
	return known || bytes.IndexByte(head, 0) >= 0 || controls > max(2, len(head)/32)
}

// isControl leaves out the controls that text has: white space, the escape of colours, and DOS's end mark.
func isControl(c byte) bool { return c < '\t' || c > '\r' && c < ' ' && c != 0x1a && c != 0x1b }

package paste

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/bombgrid/bombgrid/solver/message"
)

// ErrNotText means that the input was a picture or some other binary file.
var ErrNotText = errors.Join(message.New("read.not_text"))

// Decode gives r's text as UTF-8 without a byte order mark, whether it was saved as UTF-8
// or as UTF-16 with that mark. Reading a binary file fails with ErrNotText. Bytes
// of an older code page pass unchanged, since they are harmless in a title.
func Decode(r io.Reader) io.Reader {
	arrived := bufio.NewReaderSize(r, 64<<10)
	return &textOnly{source: transform.NewReader(arrived, unicode.BOMOverride(transform.Nop)), arrived: arrived}
}

// textOnly ends at a zero byte, which no text has, or at once if the start is a binary file's.
type textOnly struct {
	source  io.Reader
	arrived *bufio.Reader
	started bool
	err     error
}

func (t *textOnly) Read(p []byte) (n int, _ error) {
	// The decoder gives 4 KiB at a time, which seldom holds a whole board.
	for more := 0; t.err == nil && n < len(p) && (n == 0 || t.arrived.Buffered() > 0); n += more {
		more, t.err = t.source.Read(p[n:])
	}
	if !t.started && isBinary(p[:min(n, 512)]) {
		n, t.err = 0, ErrNotText
	} else if i := bytes.IndexByte(p[:n], 0); i >= 0 {
		n, t.err = i, ErrNotText
	}
	t.started = t.started || n > 0
	return n, t.err
}

func isBinary(head []byte) bool {
	controls := 0
	for _, c := range head {
		if isControl(c) {
			controls++
		}
	}
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	known := slices.ContainsFunc([]string{"%PDF-", "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "PK\x03\x04"}, starts)
	return known || bytes.IndexByte(head, 0) >= 0 || controls > max(2, len(head)/32)
}

// isControl leaves out the controls that text has: white space, the escape of colours, and DOS's end mark.
func isControl(c byte) bool { return c < '\t' || c > '\r' && c < ' ' && c != 0x1a && c != 0x1b }

package notation

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// Decode gives r's text as UTF-8 without a byte order mark, whether it was
// saved as UTF-8 or UTF-16. Reading a binary file fails with ErrNotText. Bytes
// of an older code page pass unchanged, since they are harmless in a title.
func Decode(r io.Reader) io.Reader { return &decoder{source: r} }

type decoder struct {
	source  io.Reader
	sniffed bool
	err     error
}

// sniffLength is how far into a file binary content is looked for before any of it is handed on.
const sniffLength = 512

func (d *decoder) Read(p []byte) (int, error) {
	if !d.sniffed {
		d.sniffed = true
		d.err = d.sniff()
	}
	if d.err != nil {
		return 0, d.err
	}
	n, err := d.source.Read(p)
	if i := bytes.IndexByte(p[:n], 0); i >= 0 {
		n, err = i, ErrNotText
	}
	d.err = err
	return n, err
}

func (d *decoder) sniff() error {
	head := make([]byte, sniffLength)
	var n int
	var err error
	// Waiting for more than it takes to know the encoding would hold up a stream.
	for n < 4 && err == nil {
		var more int
		more, err = d.source.Read(head[n:])
		n += more
	}
	head, rest := head[:n], d.source
	if err != nil {
		rest = failedReader{err}
	}
	d.source = io.MultiReader(bytes.NewReader(bytes.TrimPrefix(head, []byte(byteOrderMark))), rest)
	if order, ok := utf16Order(head); ok {
		d.source = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(d.source)
	} else if isBinary(head) {
		return ErrNotText
	}
	return nil
}

const byteOrderMark = "\ufeff"

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// utf16Order recognises UTF-16 by its mark or, without one, by the zero byte beside each plain character.
func utf16Order(head []byte) (unicode.Endianness, bool) {
	plain := func(offset int) bool {
		for i := 0; i+1 < min(len(head), 4); i += 2 {
			if c := head[i+offset]; head[i+1-offset] != 0 || c > '~' || isControl(c) {
				return false
			}
		}
		return len(head) >= 4
	}
	if bytes.HasPrefix(head, []byte{0xff, 0xfe}) || plain(0) {
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, bytes.HasPrefix(head, []byte{0xfe, 0xff}) || plain(1)
}

func isBinary(head []byte) bool {
	controls := 0
	for _, c := range head {
		if c == 0 {
			return true
		}
		if isControl(c) {
			controls++
		}
	}
	for _, magic := range [...]string{"%PDF-", "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "PK\x03\x04"} {
		if bytes.HasPrefix(head, []byte(magic)) {
			return true
		}
	}
	return controls > 2 && controls > len(head)/32
}

// isControl leaves out the controls that text has: white space, the escape of colours, and DOS's end mark.
func isControl(c byte) bool { return c < '\t' || c > '\r' && c < ' ' && c != 0x1a && c != 0x1b }

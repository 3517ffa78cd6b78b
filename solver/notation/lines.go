package notation

import (
	"bytes"
	"errors"
	"io"
)

const (
	firstBuffer  = 1 << 10
	steadyBuffer = 64 << 10
)

var errLongLine = errors.New("line too long")

// lineReader cuts a stream into lines. Its buffer grows only as the input asks.
type lineReader struct {
	source  io.Reader
	longest int // bytes in a line
	buf     []byte
	at      int   // where the unread part of buf starts
	number  int   // of the last line read
	err     error // what the source ended with
}

// next gives a line without its ending. It is valid until the next call.
func (l *lineReader) next() ([]byte, error) {
	for searched := 0; ; l.fill() {
		rest := l.buf[l.at:]
		end := bytes.IndexByte(rest[searched:], '\n')
		switch {
		case end >= 0:
			rest = rest[:searched+end+1]
		case len(rest) > l.longest:
			return nil, errLongLine
		case l.err == nil:
			searched = len(rest)
			continue
		case len(rest) == 0 || !errors.Is(l.err, io.EOF):
			return nil, l.err
		}
		l.at += len(rest)
		l.number++
		return bytes.TrimRight(rest, "\r\n"), nil
	}
}

// fill reads more of the source, keeping the unread part of the buffer.
func (l *lineReader) fill() {
	rest, size := l.buf[l.at:], cap(l.buf)
	switch {
	case len(rest) == size && size >= 1<<20:
		// Few steps to the limit leave little behind, and pages that stay untouched cost nothing.
		size = min(size*32, l.longest+1)
	case len(rest) == size || len(l.buf) == size && size < steadyBuffer:
		size = max(size*4, firstBuffer)
	}
	if size > cap(l.buf) {
		l.buf = append(make([]byte, 0, size), rest...)
	} else if l.at > 0 {
		l.buf = append(l.buf[:0], rest...)
	}
	l.at = 0
	n, err := l.source.Read(l.buf[len(l.buf):size])
	l.buf, l.err = l.buf[:len(l.buf)+n], err
}

// copyRows is the fast path. It appends up to most lines to cells, for as long
// as each is exactly width of the given symbols, and leaves any other line unread.
func (l *lineReader) copyRows(cells []byte, width, most int, symbols []byte) []byte {
	// Batches double, so that an early stop wastes no more than was gained.
	for batch := 1; most > 0; batch = min(batch*2, steadyBuffer) {
		from := len(cells)
		var rows, used int
		cells, rows, used = cutRows(cells, l.buf[l.at:], width, min(batch, most))
		if rows == 0 {
			if rest := l.buf[l.at:]; l.err != nil || len(rest) > width+1 || bytes.IndexByte(rest, '\n') >= 0 {
				break
			}
			l.fill()
			continue
		}
		if !madeOf(cells[from:], symbols) {
			rows = span(cells[from:], func(c byte) bool { return bytes.IndexByte(symbols, c) >= 0 }) / width
			cells, rows, used = cutRows(cells[:from], l.buf[l.at:], width, rows)
			most = 0
		}
		l.at += used
		l.number += rows
		most -= rows
	}
	return cells
}

// cutRows appends up to most rows of text that each end in a line break after width bytes.
func cutRows(cells, text []byte, width, most int) (_ []byte, rows, used int) {
	for ; rows < most && used+width < len(text); rows++ {
		end := used + width
		if text[end] == '\r' && end+1 < len(text) {
			end++
		}
		if text[end] != '\n' {
			break
		}
		if width == 1 {
			cells = append(cells, text[used])
		} else {
			cells = append(cells, text[used:used+width]...)
		}
		used = end + 1
	}
	return cells, rows, used
}

// madeOf counts each symbol in turn, which with vector instructions is far faster than one plain loop.
func madeOf(cells, symbols []byte) bool {
	left := len(cells)
	for i := range symbols {
		left -= bytes.Count(cells, symbols[i:i+1])
	}
	return left == 0
}

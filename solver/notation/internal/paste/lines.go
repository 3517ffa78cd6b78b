package paste

import (
	"bytes"
	"errors"
	"io"
)

const steadyBuffer = 64 << 10

// ErrLongLine means that a line is longer than Options.Longest.
var ErrLongLine = errors.New("line too long")

// lines cuts a stream into lines. Its buffer grows only as the input asks.
type lines struct {
	source  io.Reader
	longest int
	buf     []byte
	at      int   // where the unread part of buf starts
	number  int   // of the last line read
	err     error // what the source ended with
}

// await gives the next line with its ending, once all of it has arrived, and leaves it unread.
func (l *lines) await() ([]byte, error) {
	for searched := 0; ; l.fill() {
		rest := l.buf[l.at:]
		switch end := bytes.IndexByte(rest[searched:], '\n'); {
		case end >= 0:
			return rest[:searched+end+1], nil
		case len(rest) > l.longest:
			return nil, ErrLongLine
		case l.err == nil:
			searched = len(rest)
		case len(rest) == 0 || !errors.Is(l.err, io.EOF):
			return nil, l.err
		default:
			return rest, nil
		}
	}
}

// next gives a line without its ending. It is valid until the next call.
func (l *lines) next() ([]byte, error) {
	line, err := l.await()
	if l.at += len(line); err == nil {
		l.number++
	}
	return bytes.TrimRight(line, "\r\n"), err
}

// fill reads more of the source, keeping the unread part of the buffer.
func (l *lines) fill() {
	rest, size := l.buf[l.at:], cap(l.buf)
	switch {
	case len(rest) == size && size >= 1<<20:
		// Few steps to the limit leave little behind, and pages that stay untouched cost nothing.
		size = min(size*32, l.longest+1)
	case len(rest) == size || len(l.buf) == size && size < steadyBuffer:
		size = max(size*4, 1<<10)
	}
	if size > cap(l.buf) {
		l.buf = append(make([]byte, 0, size), rest...)
	} else if l.at > 0 {
		l.buf = append(l.buf[:0], rest...)
	}
	n, err := l.source.Read(l.buf[len(l.buf):size])
	l.buf, l.at, l.err = l.buf[:len(l.buf)+n], 0, err
}

// Bulk is the fast path for lines that need no cleaning. It shows take the text that has
// arrived, which may end within a line, and passes over the whole lines that take says it
// used. It gives their count and the first one's number. It waits for one line at most.
func (s *Scanner) Bulk(take func(text []byte) (lines, size int)) (count, first int) {
	if len(s.rest) > 0 {
		return 0, 0
	} else if _, err := s.lines.await(); err != nil {
		return 0, 0 // Next will give it
	}
	count, size := take(s.lines.buf[s.lines.at:])
	s.lines.at += size
	s.lines.number += count
	return count, s.lines.number - count + 1
}

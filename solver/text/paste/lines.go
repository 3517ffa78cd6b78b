package paste

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
)

// ErrLongLine means that a line is longer than Options.Longest.
var ErrLongLine = bufio.ErrTooLong

// lines cuts a stream into lines.
type lines struct {
	source   *bufio.Scanner
	arrived  []byte // whole lines that are still unread
	searched int    // bytes of the line after them that have no line break
	number   int    // of the last line read
}

// split gives all the whole lines at once. A line that an error cut short is not one.
func (l *lines) split(data []byte, atEOF bool) (int, []byte, error) {
	end := len(data)
	l.searched = min(l.searched, end)                  // after an error, the source drops what it held
	if bytes.IndexByte(data[l.searched:], '\n') >= 0 { // only a forward search uses vector instructions
		end = bytes.LastIndexByte(data, '\n') + 1
	} else if !atEOF || end == 0 || l.source.Err() != nil {
		l.searched = end
		return 0, nil, nil
	}
	l.searched = 0
	return end, data[:end], nil
}

// await tells whether a line has arrived, and waits for one at most.
func (l *lines) await() bool {
	if len(l.arrived) == 0 && l.source.Scan() {
		l.arrived = l.source.Bytes()
	}
	return len(l.arrived) > 0
}

// next gives a line without its ending. It is valid until the next call.
func (l *lines) next() (line []byte, err error) {
	if !l.await() {
		return nil, cmp.Or(l.source.Err(), io.EOF)
	}
	line, l.arrived, _ = bytes.Cut(l.arrived, []byte("\n"))
	l.number++
	return bytes.TrimRight(line, "\r"), nil
}

// Bulk is the fast path for lines that need no cleaning. It shows take the text that has
// arrived, and passes over the whole lines that take says it used. It gives their count
// and the first one's number. It waits for one line at most.
func (s *Scanner) Bulk(take func(text []byte) (lines, size int)) (count, first int) {
	if len(s.rest) > 0 || !s.lines.await() {
		return 0, 0
	}
	count, size := take(s.lines.arrived)
	s.lines.arrived = s.lines.arrived[size:]
	s.lines.number += count
	return count, s.lines.number - count + 1
}

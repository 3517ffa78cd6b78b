package codec

import (
	"encoding/binary"
	"errors"
	"sort"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
)

// edgeList collects pairs as they are written, each end counted from 0.
type edgeList struct {
	left, right Span
	most        int // the header's count, or else the limit
	exact       bool
	edges       []matching.Edge
	runs        []run // kept only if not nil
}

// run says that from this edge on, each stands on the line after the one before.
type run struct{ edge, line int }

// makeRoom trusts a header's count only once the first few thousand pairs have come.
func (e *edgeList) makeRoom() {
	const trial = 4096
	if n := len(e.edges); n == cap(e.edges) {
		size := max(2*n, trial)
		if e.exact && n > 0 {
			size = e.most
		}
		e.edges = append(make([]matching.Edge, 0, min(size, e.most)), e.edges...)
	}
}

func (e *edgeList) add(line int, left, right int64) error {
	if !e.left.Has(left) {
		return Fault(line, "formats.first_range", left, e.left.First, e.left.Last())
	} else if !e.right.Has(right) {
		return Fault(line, "formats.second_range", right, e.right.First, e.right.Last())
	}
	if len(e.edges) == e.most {
		return Fault(line, "formats.many_pairs", message.Count(e.most))
	}
	if e.runs != nil && e.lineOf(len(e.edges)) != line {
		e.runs = append(e.runs, run{len(e.edges), line})
	}
	e.makeRoom()
	e.edges = append(e.edges, matching.Edge{Left: int32(int(left) - e.left.First), Right: int32(int(right) - e.right.First)})
	return nil
}

func (e *edgeList) lineOf(edge int) int {
	r := e.runs[sort.Search(len(e.runs), func(i int) bool { return e.runs[i].edge > edge })-1]
	return r.line + edge - r.edge
}

// addPair reads one pair with care, and then all the plain ones that follow it at speed.
func (e *edgeList) addPair(r *Reader) error {
	var pair [2]int64
	if err := r.numbers(pair[:]); errors.Is(err, errShort) {
		return Fault(r.line, "formats.half_pair")
	} else if err != nil {
		return err
	} else if err := e.add(r.line, pair[0], pair[1]); err != nil {
		return err
	}
	for len(r.rest) == 0 && len(e.edges) < e.most && r.ctx.Err() == nil {
		e.makeRoom()
		count, first := r.scanner.Bulk(e.takePlain)
		if count == 0 {
			break
		}
		r.line = first + count - 1
	}
	return nil
}

// takePlain adds the lines that are just two numbers in range, while there is room.
// It leaves any other line to addPair, which can say what is wrong with it.
func (e *edgeList) takePlain(text []byte) (count, size int) {
	count, size = e.takePadded(text)
	if rest := text[size:]; len(rest) < plainLine {
		var last [2 * plainLine]byte
		copy(last[:], rest)
		lines, used := e.takePadded(last[:])
		return count + lines, size + used
	}
	return count, size
}

// takePadded is takePlain for the lines that start at least plainLine bytes before the end.
// It guesses where each ends before it reads the numbers, so that the next line need not wait for them.
func (e *edgeList) takePadded(text []byte) (count, size int) {
	room := e.edges[len(e.edges):cap(e.edges)]
	// Most lines end in the eight bytes up to the longest one's end, and none ends before its fourth.
	ending := min(max(3, digitCount(e.left.Last())+digitCount(e.right.Last())-5), plainLine-8)
	for ; count < len(room) && size+plainLine <= len(text); count++ {
		line := (*[plainLine]byte)(text[size : size+plainLine])
		guess := ending + beforeNewline(binary.LittleEndian.Uint64(line[ending:]))
		first := binary.LittleEndian.Uint64(line[:])
		gap := leadingDigits(first)
		second := binary.LittleEndian.Uint64(line[gap+1:])
		length := leadingDigits(second)
		end := gap + 1 + length
		if line[end] != '\n' {
			if line[end] == ' ' {
				end++
			}
			if line[end] == '\r' {
				end++
			}
		}
		left, right := digitsValue(first, gap)-e.left.First, digitsValue(second, length)-e.right.First
		if gap == 0 || length == 0 || line[gap] != ' ' && line[gap] != '\t' || line[end] != '\n' ||
			uint(left) >= uint(e.left.Size) || uint(right) >= uint(e.right.Size) {
			break
		}
		room[count] = matching.Edge{Left: int32(left), Right: int32(right)}
		if size += guess + 1; end != guess {
			size += end - guess
		}
	}
	e.edges = e.edges[:len(e.edges)+count]
	return count, size
}

// plainLine is room for two numbers of eight digits, a space after each, and the line's end.
const plainLine = 20

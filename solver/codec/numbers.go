package codec

import (
	"encoding/binary"
	"errors"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// errEnded is for the caller to word, who knows what is missing.
var errEnded = errors.New("the data ended early")

// begin starts a record.
func (r *Reader) begin() error {
	switch {
	case !r.load() && r.failure() == nil:
		return errEnded
	case len(r.rest) == 0:
		return r.err
	}
	if r.records++; r.fresh {
		r.ownLines++
	}
	joined := r.ownLines < r.records
	if r.Strictness == problem.Strict && joined || r.Strictness == problem.Loose && joined && r.ownLines > 1 {
		return problem.ErrNoData
	}
	r.fresh, r.parted = false, false
	return nil
}

// errShort is for the caller to word too: the line ended within a record.
var errShort = errors.New("the line ended early")

// take gives the next number of the current line.
func (r *Reader) take() (int64, error) {
	if len(r.rest) > 9 { // in a long line, nearly every number is a few digits and one space
		text := binary.LittleEndian.Uint64(r.rest)
		if n := leadingDigits(text); n > 0 && r.rest[n] == ' ' && !isGap[r.rest[n+1]] {
			r.rest = r.rest[n+1:]
			return int64(digitsValue(text, n)), nil
		}
	}
	word := firstWord(r.rest)
	if len(word) == 0 {
		return 0, errShort
	}
	n, ok := parseNumber(word)
	if !ok {
		return 0, Fault(r.line, "formats.not_number", paste.Shown(word))
	} else if n > matching.MaxCost || n < -matching.MaxCost {
		return 0, Fault(r.line, "formats.huge_number", paste.Shown(word), message.Count(matching.MaxCost))
	}
	r.rest = trimGaps(r.rest[len(word):])
	return n, nil
}

// numbers reads one record that fills into.
func (r *Reader) numbers(into []int64) (err error) {
	err = r.begin()
	for i := 0; i < len(into) && err == nil; i++ {
		into[i], err = r.take()
	}
	return err
}

// closes takes the rest of the line if that is nothing but the given number, once or more.
func (r *Reader) closes(number string) bool {
	for rest := r.rest; string(firstWord(rest)) == number; {
		if rest = trimGaps(rest[len(number):]); len(rest) == 0 {
			r.rest, r.parted = nil, false
			return true
		}
	}
	return false
}

func firstWord(text []byte) []byte {
	return text[:paste.Span(text, func(b byte) bool { return !isGap[b] })]
}

func trimGaps(text []byte) []byte {
	return text[paste.Span(text, func(b byte) bool { return isGap[b] }):]
}

// parseNumber lets a number grow only to just past any limit, so that none wraps round.
func parseNumber(word []byte) (n int64, ok bool) {
	sign := int64(1)
	if len(word) > 0 && word[0] == '-' {
		sign, word = -1, word[1:]
	}
	for _, b := range word {
		if b-'0' > 9 {
			return 0, false
		}
		n = min(n, matching.MaxCost)*10 + int64(b-'0')
	}
	return sign * n, len(word) > 0
}

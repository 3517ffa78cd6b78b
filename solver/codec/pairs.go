package codec

import (
	"errors"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Span is the numbers that a vertex, a row or a column may have.
type Span struct{ First, Size int }

// FromOne is the numbers from 1 to size.
func FromOne(size int) Span { return Span{1, size} }

// Has tells whether a number is one of them.
func (s Span) Has(number int64) bool { return number >= int64(s.First) && number <= int64(s.Last()) }

// Last is the highest of them.
func (s Span) Last() int { return s.First + s.Size - 1 }

// Pairs reads so many lines of two numbers, and counts each from 0.
func (r *Reader) Pairs(count int, left, right Span) ([]matching.Edge, error) {
	list := &edgeList{left: left, right: right}
	err := r.countedPairs(count, list)
	return list.edges, err
}

// PairsWithLines is Pairs for a caller that may find fault with a pair once it has them all.
func (r *Reader) PairsWithLines(count int, left, right Span) (_ []matching.Edge, lineOf func(pair int) int, _ error) {
	list := &edgeList{left: left, right: right, runs: []run{{}}}
	err := r.countedPairs(count, list)
	return list.edges, list.lineOf, err
}

func (r *Reader) countedPairs(count int, list *edgeList) error {
	for list.most, list.exact = count, true; len(list.edges) < count; {
		if err := list.addPair(r); errors.Is(err, errEnded) {
			return Fault(r.headerLine, "formats.few_pairs", message.Count(count), message.Count(len(list.edges)))
		} else if err != nil {
			return err
		}
	}
	return nil
}

// PairsUntil is Pairs as far as a line that holds only the end, once or more. It forgives a missing end only
// where the text stops and the format was asked for: without one, any list that was cut short would fit.
func (r *Reader) PairsUntil(end string, left, right Span) ([]matching.Edge, error) {
	list := &edgeList{left: left, right: right, most: r.Limits.Edges}
	for r.load() {
		if r.closes(end) {
			return list.edges, nil
		} else if err := list.addPair(r); err != nil {
			return nil, err
		}
	}
	if r.Strictness != problem.Named {
		return nil, problem.ErrNoData
	}
	return list.edges, r.failure()
}

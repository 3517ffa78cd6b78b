// Package notation turns text into boards and placements, and back.
//
// A Reader takes boards as people paste them, in passes that have a file each:
// decode the bytes, cut lines, normalise characters, strip decoration, split
// words into cells, frame boards, and choose a reading of their symbols. Where
// a pass would have to guess, it gives an error or leaves a note instead.
package notation

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/bombgrid/bombgrid/solver"
)

const (
	defaultMaxCells = 25_000_000
	// shortLine is a length that is allowed whatever the limit on cells, since decoration takes room too.
	shortLine = 8 << 20
)

// Options says how to read, and how much.
type Options struct {
	Format    Format // the zero Format works it out
	MaxCells  int    // in one board; 0: 25,000,000
	MaxBoards int    // 0: no limit
	// SkipBombs leaves Puzzle.Bombs empty, which saves 16 bytes for each B.
	SkipBombs bool
}

// Puzzle is one board as it was read.
type Puzzle struct {
	Board  *solver.Board
	Bombs  []solver.Pos // the cells written B or b, which are Empty on the Board
	Format Format       // the reading used; Cover is true only if a cover format was named
	// Note says how it was read, where that was not plain: symbols that are not
	// Game's or the named format's, or a doubtful line. Show it with the answer.
	Note string
}

// Reader reads boards one after another. It holds one board at a time.
type Reader struct {
	framer    framer
	maxBoards int
	boards    int
	last      *solver.Board
	held      *Puzzle // read ahead, to be given next
	err       error

	// The symbols of earlier boards in the same block tell how to read one that shows fewer.
	shown   symbolSet
	shownIn int
}

// NewReader reads boards from a whole message, a file or a stream.
func NewReader(r io.Reader, o Options) *Reader {
	if o.MaxCells <= 0 {
		o.MaxCells = defaultMaxCells
	}
	o.MaxCells = min(o.MaxCells, maxNumber/2)
	reader := &Reader{maxBoards: o.MaxBoards}
	f := &reader.framer
	f.maxCells, f.charset, f.stopped = o.MaxCells, newCharset(o.Format), context.Background().Err
	f.skipBombs = o.SkipBombs
	f.lines = lineReader{source: Decode(r), longest: max(o.MaxCells+o.MaxCells/8, shortLine)}
	return reader
}

// Next gives the next board. After the last it gives io.EOF, or ErrNoBoard if
// there was none. Any error ends the input: ErrNotText, an *Error, an
// *AmbiguousError, or the underlying reader's own, wrapped.
func (r *Reader) Next() (Puzzle, error) { return r.NextContext(context.Background()) }

// NextContext is Next for a caller with a deadline: it fails with ctx's error
// when that ends. Reading can take seconds where megabytes are decorated, or
// where symbols fit several formats and the board is solved under each.
func (r *Reader) NextContext(ctx context.Context) (Puzzle, error) {
	if r.held != nil {
		p := *r.held
		r.held = nil
		return p, nil
	}
	previous := r.last
	p, mentioned := r.read(ctx)
	// An id in the words around a grid, as in the bot's own reply, names that grid and is no further board.
	for r.err == nil && mentioned && sameBoard(p.Board, previous) {
		r.boards--
		p, mentioned = r.read(ctx)
	}
	if r.err != nil {
		return Puzzle{}, r.err
	}
	if mentioned {
		if next, _ := r.read(ctx); r.err == nil && sameBoard(next.Board, p.Board) {
			r.boards--
			return next, nil
		} else if r.err == nil {
			r.held = &next
		}
	}
	return p, nil
}

func sameBoard(a, b *solver.Board) bool {
	return b != nil && a.Rows() == b.Rows() && a.Cols() == b.Cols() && bytes.Equal(a.Cells(), b.Cells())
}

// read gives the next board, and whether it was an id among words. It leaves a failure in r.err.
func (r *Reader) read(ctx context.Context) (p Puzzle, mentioned bool) {
	if r.err != nil {
		return Puzzle{}, false
	}
	r.boards++
	r.framer.stopped = ctx.Err
	g, err := r.framer.frame()
	if err == nil {
		p, err = r.puzzle(ctx, g)
	}
	if err != nil {
		if bad, ok := errors.AsType[*Error](err); ok {
			bad.Board = r.boards
		} else if ambiguous, ok := errors.AsType[*AmbiguousError](err); ok {
			ambiguous.Board = r.boards
		}
		r.err = err
		return Puzzle{}, false
	}
	if len(g.notes) > 0 {
		p.Note = strings.TrimSpace(p.Note + " " + strings.Join(g.notes, " "))
	}
	r.last = p.Board
	return p, g.id != nil && g.id.inProse()
}

func (r *Reader) puzzle(ctx context.Context, g *grid) (Puzzle, error) {
	f := &r.framer
	named := f.format != Format{}
	switch {
	case r.maxBoards > 0 && r.boards > r.maxBoards:
		return Puzzle{}, &Error{TooLarge: true, cause: " is past the limit of " + plural(r.maxBoards, "board") + " at a time; send the rest separately"}
	case g.id != nil:
		return r.identified(g.id)
	case g.stray != 0:
		return Puzzle{}, strayError(g.fault, g.stray, f.closest(g.cells, g.used).symbols, named)
	case g.fault != nil:
		return Puzzle{}, g.fault
	case named:
		return f.puzzle(g, f.format)
	}
	if r.shown |= g.used; r.shownIn != f.sections || !f.oneAlphabet(r.shown) {
		r.shown, r.shownIn = g.used, f.sections
	}
	return f.guess(ctx, g, r.shown)
}

func (r *Reader) identified(t *token) (Puzzle, error) {
	p := Puzzle{Format: r.framer.format}
	if p.Format == (Format{}) {
		p.Format = game
	}
	if p.Format.answer == coverList {
		return Puzzle{}, boardError(t.line, "an id may hold hard stones, which %s does not have; choose another format", p.Format.Title)
	}
	rows, cols, _, _ := splitID(t.id)
	if err := (size{rows: rows, cols: cols, line: t.line}).check(r.framer.maxCells); err != nil && err.TooLarge {
		return Puzzle{}, err
	}
	var err error
	if p.Board, err = ParseID(t.id); err != nil {
		return Puzzle{}, boardError(t.line, "%v", err)
	}
	return p, nil
}

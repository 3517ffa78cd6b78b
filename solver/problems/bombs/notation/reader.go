// Package notation turns text into boards and placements, and back.
//
// A Reader takes boards as people paste them, in passes:
//
//  1. Package paste strips what surrounds the data, and gives lines.
//  2. tokens.go classifies each line once, by its words (words.go) and a few patterns
//     (patterns.go). In a line of several words, phrase.go looks for sizes, rows and ids.
//  3. runs.go gathers the rows that stand together into a grid.
//  4. finder.go decides which runs are boards, and sizes.go which numbers are their sizes.
//  5. interpretations.go chooses what their symbols mean.
//
// They keep one rule: every line that looks like a row ends up in a board or is reported
// with its number (skipped.go), and no board is made from anything that was not drawn as one.
package notation

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/bombgrid/bombgrid/solver/problem"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const (
	defaultMaxCells = 25_000_000
	// shortLine is a length that is allowed whatever the limit on cells, since decoration takes room too.
	shortLine = 8 << 20
)

// Options says how to read, and how much.
type Options struct {
	Format     Format   // the zero Format works it out
	Judges     []Format // those that it may then be, Game first; nil: only Game
	MaxCells   int      // in one board; 0: 25,000,000
	SkipBombs  bool     // leave Puzzle.Bombs empty, which saves 16 bytes for each B
	ReuseBoard bool     // a Puzzle.Board is valid only until the next call, which is faster
}

// longest is the most bytes in a line, and in a zip.
func (o Options) longest() int { return max(o.MaxCells+o.MaxCells/8, shortLine) }

// Puzzle is one board as it was read.
type Puzzle struct {
	Board  *board.Board
	Bombs  []board.Pos // the cells written B or b, which are Empty on the Board
	Format Format      // the symbols that it was read with
	// Notes say how it was read, where that was not plain: symbols that are not
	// Game's or the named format's, or a doubtful line. Show them with the answer.
	Notes []message.Message
	File  string // its file within a zip, or ""
}

// Reader reads boards one after another. It holds one board at a time.
type Reader struct {
	options Options
	source  io.Reader    // nil once it has been opened as files
	files   []paste.File // the first is being read
	name    string       // of that file
	finder  *boardFinder
	boards  int
	earlier int // boards in the files before this one
	notes   []message.Message
	last    *board.Board
	held    *Puzzle // read ahead, to be given next
	err     error

	// The symbols of earlier boards in the same block tell how to read one that shows fewer.
	shown   symbolSet
	shownIn int
}

// NewReader reads boards from a whole message, a file, a stream or a zip of tests.
func NewReader(r io.Reader, o Options) *Reader {
	o.MaxCells = min(cmp.Or(max(o.MaxCells, 0), defaultMaxCells), maxNumber/2)
	return &Reader{options: o, source: r}
}

// Notes reports the lines after a file's last board that looked like rows and were not read. Show them once Next has failed or ended.
func (r *Reader) Notes() []message.Message { return r.notes }

// Next gives the next board. After the last it gives io.EOF, or problem.ErrNoBoard if
// there was none. Any error ends the input: paste.ErrNotText, an *Error, an
// *AmbiguousError, or the underlying reader's own, wrapped.
func (r *Reader) Next() (Puzzle, error) { return r.NextContext(context.Background()) }

// NextContext is Next for a caller with a deadline: it fails with ctx's error
// when that ends. Reading can take seconds where megabytes are decorated, or
// where symbols fit several formats and the board is solved under each.
func (r *Reader) NextContext(ctx context.Context) (Puzzle, error) {
	if p := r.held; p != nil {
		r.held = nil
		return *p, nil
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

func sameBoard(a, b *board.Board) bool {
	return b != nil && a.Rows() == b.Rows() && a.Cols() == b.Cols() && bytes.Equal(a.Cells(), b.Cells())
}

// read gives the next board, and whether it was an id among words. It leaves a failure in r.err.
func (r *Reader) read(ctx context.Context) (p Puzzle, mentioned bool) {
	if r.err != nil {
		return Puzzle{}, false
	}
	r.boards++
	g, err := r.nextGrid(ctx)
	if err == nil {
		p, err = r.puzzle(ctx, g)
	}
	if err != nil {
		if bad, ok := errors.AsType[*Error](err); ok && r.finder != nil {
			bad.Board, bad.file = r.boards-r.earlier, r.name
		} else if ambiguous, ok := errors.AsType[*AmbiguousError](err); ok {
			ambiguous.Board, ambiguous.file = r.boards-r.earlier, r.name
		}
		r.err = err
		return Puzzle{}, false
	}
	p.File, p.Notes = r.name, append(p.Notes, g.notes...)
	r.last = p.Board
	return p, g.id != nil && g.id.inProse()
}

// nextGrid gives the next grid of the input's files.
func (r *Reader) nextGrid(ctx context.Context) (g *drawing, err error) {
	if r.source != nil {
		r.files, err = paste.Files(r.source, r.options.longest())
		r.source = nil
	}
	for ; err == nil && len(r.files) > 0; r.files, r.finder = r.files[1:], nil {
		file := r.files[0]
		if r.finder == nil {
			text, err := file.Open() // it is in memory, or the caller's to close
			if err != nil {
				return nil, failure(paste.InFile(file.Name, message.New("read.zip_bad")))
			}
			r.finder, r.name, r.earlier, r.shown = newBoardFinder(paste.Decode(text), 0, r.options, nil), file.Name, r.boards-1, 0
		}
		r.finder.stopped = ctx.Err
		g, err := r.finder.next()
		if errors.Is(err, io.EOF) || errors.Is(err, problem.ErrNoBoard) && file.Input {
			for _, note := range r.finder.settle(r.finder.inDigits || r.finder.found == 0) {
				r.notes = append(r.notes, paste.InFile(file.Name, note))
			}
		}
		switch {
		case errors.Is(err, io.EOF):
		case file.Name == "" || err == nil || ctx.Err() != nil || errors.As(err, new(*Error)):
			return g, err
		case !errors.Is(err, problem.ErrNoBoard) && !errors.Is(err, paste.ErrNotText):
			return nil, failure(paste.InFile(file.Name, message.New("read.zip_bad")))
		case file.Input:
			why, _ := errors.AsType[message.Message](err)
			return nil, failure(paste.InFile(file.Name, why))
		}
	}
	switch {
	case errors.Is(err, paste.ErrLargeZip):
		return nil, &Error{TooLarge: true, said: new(message.New("read.zip_large", message.Count(paste.MaxEntries), message.Count(r.options.longest())))}
	case errors.Is(err, paste.ErrBadZip):
		return nil, failure(message.New("read.zip_bad"))
	case err != nil:
		return nil, err
	case r.last == nil:
		return nil, problem.ErrNoBoard
	}
	return nil, io.EOF
}

func (r *Reader) puzzle(ctx context.Context, g *drawing) (Puzzle, error) {
	f, named := r.finder, r.options.Format != Format{}
	switch {
	case g.id != nil:
		return r.identified(g.id)
	case g.stray != 0:
		return Puzzle{}, strayError(g.fault, g.stray, g.width, cmp.Or(f.Format, f.closest(g)).symbols, named)
	case g.fault != nil:
		return Puzzle{}, g.fault
	case named:
		return f.puzzle(g, f.Format)
	}
	if r.shown |= g.used; r.shownIn != f.sections || !f.oneAlphabet(r.shown) {
		r.shown, r.shownIn = g.used, f.sections
	}
	return f.guess(ctx, g, r.shown)
}

func (r *Reader) identified(t *token) (Puzzle, error) {
	p := Puzzle{Format: cmp.Or(r.finder.Format, game)}
	if p.Format.symbols[2] == 0 {
		return Puzzle{}, boardError(t.Number, message.New("read.id_has_stones", p.Format.Title))
	}
	rows, cols, _, _ := splitID(t.id)
	if err := (size{rows: rows, cols: cols, line: t.Number}).check(r.finder.MaxCells); err != nil && err.TooLarge {
		return Puzzle{}, err
	}
	var err error
	if p.Board, err = ParseID(t.id); err != nil {
		why, _ := errors.AsType[message.Message](err)
		return Puzzle{}, boardError(t.Number, why)
	}
	return p, nil
}

package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problem"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// boardFinder decides which runs of rows are boards. What it passes over goes in its skippedLines.
type boardFinder struct {
	lexer
	skippedLines
	patient bool // go on through the rows under a size that is refused

	drawing   drawing  // reused, with its buffers
	found     int      // boards so far
	previous  *token   // the last token passed over since a board
	spoken    *token   // the last of those that was not blank
	ruler     *token   // one that only numbered lines have followed
	judged    bool     // the last board had a size line, and only blanks have come since
	sections  int      // fences passed
	announced *token   // a count of boards
	fallback  *drawing // the fault to name if the input has no board
}

// nothing stands for a token where there is none.
var nothing = &token{}

func newBoardFinder(text io.Reader, size int, o Options, stopped func() error) *boardFinder {
	f := &boardFinder{previous: nothing, spoken: nothing}
	f.charset, f.stopped = newCharset(o), stopped
	data := slices.DeleteFunc(f.symbolsIn(f.inRows), func(symbol byte) bool { return symbol <= ' ' })
	f.lines = paste.NewScanner(text, paste.Options{Longest: o.longest(), Size: size, Data: string(data), Label: f.cutLabel})
	return f
}

// next gives the next board, sound or not, or io.EOF. The grid is valid until the next call.
func (f *boardFinder) next() (g *drawing, err error) {
	if f.takeAnother() {
		return &f.drawing, nil
	}
	for g == nil {
		if f.peek(0).kind == endToken {
			return f.finish()
		}
		g = f.step(f.peek(0))
	}
	if f.isCutShort(g) {
		return nil, f.failure()
	}
	f.found++
	f.annotate(g)
	f.previous, f.spoken, f.ruler, f.judged = nothing, nothing, nil, g.size.given()
	return g, nil
}

// step takes t and whatever belongs to it, and gives the board if that is one.
func (f *boardFinder) step(t *token) *drawing {
	if t.kind == idToken {
		f.drop(1)
		return &drawing{id: t}
	} else if g := f.sized(t); g != nil {
		return g
	} else if f.startsRun(t) {
		return f.bare()
	}
	f.drop(1)
	f.enter(t)
	if f.previous = t; t.kind == blankToken {
		return nil
	}
	f.judged, f.spoken, f.sections = false, t, f.sections+count(t.endsSection())
	if !t.Labelled {
		if f.ruler = nil; t.ruler {
			f.ruler = t
		}
	}
	return nil
}

func (f *boardFinder) fallBackOn(g drawing) { f.fallback = cmp.Or(f.fallback, &g) }

// isCutShort tells whether an error ended the input where the board may have gone on.
func (f *boardFinder) isCutShort(g *drawing) bool {
	if g.id != nil || g.size.given() && !g.isShort() || g.tooLarge || g.strays+g.misfits > 0 {
		return false
	}
	t, at := f.peekPast(0)
	closed := at > 0 && g.rows > 1 && !g.spacedOut && !g.size.given()
	return t.kind == endToken && !errors.Is(f.err, io.EOF) && !closed
}

func (f *boardFinder) failure() error {
	switch {
	case errors.Is(f.err, paste.ErrLongLine):
		return limitError(f.end.Number, message.New("read.long_line", message.Count(f.lines.Longest), nCells(f.MaxCells)))
	case errors.Is(f.err, paste.ErrNotText):
		return paste.ErrNotText
	}
	return fmt.Errorf("reading line %d: %w", f.end.Number, f.err)
}

func (f *boardFinder) finish() (*drawing, error) {
	switch due := f.announced; {
	case !errors.Is(f.err, io.EOF):
		return nil, f.failure()
	case f.found == 0 && (f.fallback == nil || f.codeLines > 1): // a program's scraps are no board gone wrong
		return nil, problem.ErrNoBoard
	case f.found == 0:
		f.found, f.announced = 1, nil
		return f.fallback, nil
	case due != nil && f.found < due.values[0]:
		return nil, boardError(due.Number, message.New("read.boards_missing", message.Count(due.values[0]), message.Count(f.found)))
	}
	return nil, io.EOF
}

// bare reads a run that has no size line. It gives nil for one that was not drawn as a board.
func (f *boardFinder) bare() *drawing {
	g := f.run(size{})
	switch {
	case g.tooLarge && g.fault == nil:
		g.fault = limitError(g.first.Number, message.New("read.too_large", nCells(f.MaxCells)))
	case g.stray == 0 && g.isCleft():
		g.fault = boardError(g.first.Number, message.New("read.side_by_side"))
	}
	if f.ruler != nil && g.first.Labelled {
		g.checkRuled(f.ruler, f.peek(0))
		return g
	} else if g.tooLarge || f.isDrawn(g) {
		return g
	}
	f.enterRun(g)
	f.previous, f.spoken, f.judged = g.last, g.last, false
	if g.fault != nil && !g.first.code && !g.digits {
		f.fallBackOn(*g)
		f.drawing = drawing{}
	}
	return nil
}

// isDrawn tells a board from a rule, a banner, an ellipsis or a scrap of a program.
func (f *boardFinder) isDrawn(g *drawing) bool {
	next, _ := f.peekPast(0)
	several, sound := g.rows > 1, g.fault == nil
	starred := g.used.has(star | ownSymbols)
	switch {
	case g.digits:
		return several && g.clean || f.namesDigits && f.found == 0
	case g.talk:
		return false
	case f.isAlone(g.rows, 0):
		return true
	case g.last.code, g.first.Comment:
		return f.isDrawnInProgram(g)
	case several:
		return sound || g.used.mixed() || starred
	case f.spoken.kind == openToken && next.endsSection():
		return true
	case g.first.isMarkdown():
		return false
	case g.first.isRule() && !next.Output && (f.previous.kind != textToken || !next.endsSection()):
		return false // a rule parts two things, so under a title it is a board if nothing follows but its answer
	}
	return g.clean && (starred && g.width < bannerWidth || g.inProse || g.used.mixed() && !g.used.within(letters))
}

// isDrawnInProgram asks more of a run, since stars, hashes and x are a program's own signs too.
func (f *boardFinder) isDrawnInProgram(g *drawing) bool {
	sound := g.fault == nil
	if g.rows == 1 {
		return sound && gameSymbols.within(g.used) && (!g.inProse || f.codeLines == 0)
	}
	likely := sound && !g.used.within(letters) && (g.width > 1 || g.used.has(dot)) || g.looksLikeBoard(false, false)
	return likely && (g.first.quoted() && g.last.quoted() || g.used.mixed() && !g.inProse)
}

package notation

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// HeadLength is how much of a text LooksLikeBoard looks at.
const HeadLength = 64 << 10

// LooksLikeBoard tells whether a code block's or a file's content is a board in the
// symbols *x#B with an empty cell, or plainly was meant as one: it has a size
// line, or several rows with stars and stones, and one typo. It decides whether
// to speak up unasked. Only the first 64 KiB count, and they may be cut anywhere.
func LooksLikeBoard(text string) bool {
	if !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf || strings.ContainsRune("*Bb-&", c) }) {
		return false // it can have no empty cell, bomb or id, however those are written
	}
	cut := len(text) >= HeadLength/2
	head, _ := io.ReadAll(paste.Decode(strings.NewReader(text[:min(len(text), HeadLength)])))
	if text = string(head); cut {
		text = strings.TrimRight(text, string(utf8.RuneError))
	}
	parts := Blocks(text)
	for outside := range slices.Chunk(strings.Split(text, fence), 2) {
		parts = append(parts, outside[0])
	}
	return slices.ContainsFunc(parts, func(part string) bool { return holdsBoard(part, cut) })
}

func holdsBoard(text string, cut bool) (found bool) {
	f := newBoardFinder(strings.NewReader(text), len(text)+1, Options{MaxCells: defaultMaxCells}, context.Background().Err)
	f.patient = true
	// A board in a program is part of the program, so the text is read to its end.
	for g, err := f.next(); err == nil && f.codeLines <= 1; g, err = f.next() {
		switch {
		case found:
		case g.id != nil:
			_, err := ParseID(g.id.id)
			found = err == nil && !g.id.inProse()
		case g.first != nil:
			next, _ := f.peekPast(0)
			alone := f.content <= g.rows && next.kind == endToken
			found = g.looksLikeBoard(cut, alone) && (g.size.given() || !g.isOutput(cut, alone))
		}
	}
	return found && f.codeLines <= 1
}

// looksLikeBoard judges one grid, which may be cut off, or alone in its text.
func (g *drawing) looksLikeBoard(cut, alone bool) bool {
	first, foreign := g.first, g.strays
	for _, symbol := range []byte(".oO012") {
		foreign += bytes.Count(g.cells, []byte{symbol})
	}
	stones, typos := g.used.has(smallX|capitalX|hash), foreign+g.misshapen(cut)
	solved := g.used.has(capitalB) && (g.used.has(smallX|hash) || first.Labelled)
	switch {
	case !g.used.has(star) && !solved, typos > 1, foreign > 0 && !stones:
		return false
	case g.size.given():
		return typos == 0 || stones || !g.size.side
	case g.inProse && !first.quoted():
		return stones && g.rows > 1 && g.width >= 3+typos
	case (first.Remark || first.Comment || first.code) && (!stones || first.spaced && g.width < 3):
		return false
	case g.rows == 1 && first.Labelled && solved:
		return typos == 0
	case g.rows == 1: // one row is too easily a product, a pointer or a line of stars
		product := !g.used.has(hash) && (first.spaced || bytes.HasPrefix(g.cells, []byte("x*")))
		return typos == 0 && stones && g.width > 2 && alone && !product && !g.inProse
	case typos > 0 && !g.used.has(hash) && g.isAlgebra():
		return false
	}
	return stones && g.width > 1 || (stones || typos == 0) && (alone || first.Labelled)
}

var bar = lazy(`^(?:#*\**|\**#*)$`)

// isOutput recognises, in a grid with no size line, what tools print or read: progress bars,
// stars beside words or numbers as in a chart or from traceroute, and file patterns.
func (g *drawing) isOutput(cut, alone bool) bool {
	first, last := g.first, g.last
	oneLine := first == last && g.rows > 1
	faulty := g.strays+g.misshapen(cut) > 0 || g.used.has(dot)
	switch {
	case first.quoted():
		return false
	case first.inProse() && last.inProse() && !oneLine, first.Labelled && g.used == star:
		return true
	case first.gaps.has(gapBracket|gapBar) && !first.spaced:
		return bar().Match(first.cells) && bar().Match(last.cells)
	case oneLine:
		return faulty || g.width < 3 && first.gaps.has(gapRow)
	}
	return faulty && !alone && g.rows*g.width < 12
}

var terms = lazy(`^[^*]+(?:\*[^*]+)*$`)

// isAlgebra recognises "x*x" over "x*y", and a list with stars for bullets.
func (g *drawing) isAlgebra() bool { return terms().Match(g.cells) || g.first.spaced && g.width < 3 }

// misshapen counts the typos in a grid's shape.
func (g *drawing) misshapen(cut bool) int {
	misfits := g.misfits - count(cmp.Or(g.last.odd, g.last.width) < g.width && (cut || g.isShort()))
	switch {
	case !g.size.given() && g.otherWidth > 0:
		return min(misfits, g.rows-g.misfits) // the first row may be the odd one
	case !g.size.given():
		return misfits
	case g.size.cells() < 1, g.misfits == g.rows && g.otherWidth > 0: // the size is the odd one
		return 1
	}
	return misfits + count(g.isShort() && !cut || g.rows > g.size.rows)
}

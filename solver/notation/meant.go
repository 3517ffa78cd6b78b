package notation

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// headLength is how much of a text Meant looks at.
const headLength = 64 << 10

// Meant tells whether a code block's or a file's content is a board in the
// symbols *x#B with an empty cell, or plainly was meant as one: it has a size
// line, or several rows with stars and stones, and one slip. It decides whether
// to speak up unasked. Only the first 64 KiB count, and they may be cut anywhere.
func Meant(text string) bool {
	cut := len(text) >= headLength/2
	head, _ := io.ReadAll(Decode(strings.NewReader(text[:min(len(text), headLength)])))
	if cut {
		head = bytes.TrimRightFunc(head, func(c rune) bool { return c == utf8.RuneError })
	}
	parts := Blocks(string(head))
	for i, part := range strings.Split(string(head), fence) {
		if i%2 == 0 {
			parts = append(parts, part)
		}
	}
	return slices.ContainsFunc(parts, func(part string) bool { return meant(part, cut) })
}

func meant(text string, cut bool) bool {
	f := newFramer(strings.NewReader(text), Options{MaxCells: defaultMaxCells}, context.Background().Err)
	f.patient = true
	found := false
	// A board in a program is part of the program, so the text is read to its end.
	for f.codeLines <= 1 {
		g, err := f.frame()
		if err != nil {
			break
		}
		if g.id != nil {
			_, err := ParseID(g.id.id)
			found = found || err == nil && !g.id.inProse()
		} else if !found && g.first != nil {
			next, _ := f.peekPast(0)
			found = g.meant(cut, f.content <= g.rows && next.kind == endToken)
		}
	}
	return found && f.codeLines <= 1
}

// meant judges one grid, which may be cut off, or alone in its text.
func (g *grid) meant(cut, alone bool) bool {
	stones := g.used.has(smallX | capitalX | hash)
	if g.digits || !g.used.has(star) && (!g.used.has(capitalB) || !g.used.has(smallX|hash) && !g.first.Labelled) {
		return false
	}
	foreign := g.strays
	for _, symbol := range []byte(".oO012") {
		foreign += bytes.Count(g.cells, []byte{symbol})
	}
	slips := foreign + g.misshapen(cut)
	sized := g.size.given()
	switch {
	case slips > 1 || foreign > 0 && !stones:
		return false
	case sized:
		return slips == 0 || stones || !g.size.side
	case g.ordinary(stones, slips):
		return false
	case g.rows == 1:
		// One row is too easily a product, a pointer or a line of stars.
		product := !g.used.has(hash) && (g.first.spaced || bytes.HasPrefix(g.cells, []byte("x*")))
		return slips == 0 && (stones && g.width > 2 && !product && alone && !g.inProse || g.first.Labelled && g.used.has(capitalB))
	}
	return stones && (g.width > 1 || alone || g.first.Labelled) || slips == 0 && (alone || g.first.Labelled)
}

// ordinary recognises grids with no size line that are more often comments, bullets or algebra.
func (g *grid) ordinary(stones bool, slips int) bool {
	first := g.first
	switch {
	case g.inProse && !first.quoted():
		return !stones || g.width < 3 || slips > 0 && g.width < 4
	case first.Remark || first.Comment || first.code:
		return !stones || first.spaced && g.width < 3
	case slips == 0 || g.used.has(hash):
		return false
	}
	terms := g.cells[0] != '*' && g.cells[len(g.cells)-1] != '*' && !bytes.Contains(g.cells, []byte("**"))
	return terms || first.spaced && g.width < 3
}

// misshapen counts the slips in a grid's shape.
func (g *grid) misshapen(cut bool) int {
	misfits, missing := g.misfits, g.size.given() && g.rows < g.size.rows
	if (g.last.width < g.width || g.last.odd > 0 && g.last.odd < g.width) && (cut || missing) {
		misfits--
	}
	switch {
	case g.size.given() && (g.swapped() || g.size.rows < 1 || g.size.cols < 1 || g.misfits == g.rows && g.otherWidth > 0):
		return 1
	case !g.size.given() && g.otherWidth > 0:
		return min(misfits, g.rows-g.misfits) // the first row may be the odd one
	case missing && !cut || g.size.given() && g.rows > g.size.rows:
		return misfits + 1
	}
	return misfits
}

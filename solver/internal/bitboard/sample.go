package bitboard

// Samples. Long segments have far more cells than a placement needs, and building
// their graph takes longer than matching it. So a few cells are tried first: both
// ends of every segment, and a few of its cells at random. A short segment gets as many
// as a long one, since it is the short ones that are hard to place.
//
// Why it is correct: the sample's best placement comes with as many segments that
// cover the sample (König's theorem). If they cover every other cell too, no
// placement has more bombs. If not, the cells that they miss are added, or a sample of them.
//
// What it costs: a few passes over the words for each try, and a small graph.

import (
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/tuned"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	longSegment = 400 // the mean number of cells from which samples pay
	mostTries   = 8
)

// MatchSamples tries to give g as many pairs as the cells allow, from few of them, and tells whether it could.
func (g *Segments) MatchSamples(w *work.Watch, b Board, cells Bitmap, m *tuned.Matcher) (finished bool, _ error) {
	if min(b.Rows, b.Cols) < longSegment {
		return false, nil
	}
	across, down, err := b.CountSegments(w, cells)
	if err != nil || cells.Count() < longSegment*max(across, down) {
		return false, err
	}
	sample := make(Bitmap, len(cells))
	if err := b.addSample(w, sample, cells); err != nil {
		return false, err
	}
	g.unmatch(across, down)
	if err := g.setEdges(w, b, sample); err != nil {
		return false, err
	}
	if err := m.Match(w, &g.Graph, nil); err != nil {
		return false, err
	}
	for range mostTries {
		missed, err := g.missed(w, b, cells)
		if missed == nil {
			return err == nil, err
		}
		if missed.Count() <= len(missed) { // no more than a sample would have
			for i, word := range missed {
				sample[i] |= word
			}
		} else if err := b.addSample(w, sample, missed); err != nil {
			return false, err
		}
		if err := g.setEdges(w, b, sample); err != nil {
			return false, err
		}
		if err := m.Enlarge(w, &g.Graph); err != nil {
			return false, err
		}
	}
	return false, nil
}

// missed gives the cells that the cover of g leaves out, or nil if there is none.
// The graph is that of a sample of the cells, with a maximum matching.
func (g *Segments) missed(w *work.Watch, b Board, cells Bitmap) (Bitmap, error) {
	var search bipartite.Search
	search.Reset(&g.Graph)
	search.Queue = bipartite.AppendFree(search.Queue, g.LeftMate)
	if pairs := len(g.LeftMate) - len(search.Queue); pairs == min(len(g.LeftMate), len(g.RightMate)) {
		return nil, nil // one whole side is a cover
	}
	if _, err := search.Run(w, &g.Graph, len(g.Edges.To)); err != nil {
		return nil, err
	}
	// The cover is the row segments that the search did not reach, and the column segments that it did.
	across, down := make(Bitmap, len(cells)), make(Bitmap, len(cells))
	for row, y := range g.RowLine {
		first, cols := int(y)*b.Cols, g.Edges.Of(int32(row))
		if mate := g.LeftMate[row]; mate != bipartite.None && search.From[mate] == bipartite.None {
			across.Add(first + int(g.ColLine[cols[0]]))
		}
		for _, col := range cols {
			if search.From[col] != bipartite.None {
				down.Add(first + int(g.ColLine[col]))
			}
		}
		if err := w.After(len(cols)); err != nil {
			return nil, err
		}
	}
	return b.beyondReach(w, cells, across, down)
}

// beyondReach gives the cells that are neither on or after a mark of across in their row
// segment, nor on or below one of down in their column segment, or nil if there is none.
func (b Board) beyondReach(w *work.Watch, cells, across, down Bitmap) (missed Bitmap, _ error) {
	above := NewBitmap(b.Cols)
	for y := range b.Rows {
		var scan rowScan
		for x := 0; x < b.Cols; x += wordBits {
			at, n, i := y*b.Cols+x, b.Cols-x, x/wordBits
			marks, hard := across.word(at, n), b.Hard.word(at, n)
			above[i] = above[i]&^hard | down.word(at, n)
			if word := cells.word(at, n) & scan.upToFirst(marks, hard) &^ marks &^ above[i]; word != 0 {
				if missed == nil {
					missed = make(Bitmap, len(cells))
				}
				missed.addWord(at, word)
			}
		}
		if err := w.After(b.Cols); err != nil {
			return nil, err
		}
	}
	return missed, nil
}

package generate

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// A trap is something that a judge allows and its sample does not show.
type trap uint8

const (
	noTrap       trap = iota
	repeats           // a pair is listed twice
	severalCases      // in one input
	dearCosts         // as large as the judge allows
)

// drawer draws the sketches of one format's pack.
type drawer struct {
	stream
	formats.Format
}

// pack has a small test for each mistake that the format invites, then tests that climb
// in size, and last the shapes that are hard at the judge's limits.
func (f formatSetter) pack(seed int64) (cases []Case, _ error) {
	d := drawer{newStream(seed, FullPackSize), f.Format}
	add := func(sketches ...sketch) { cases = append(cases, newSheet(f.Format, sketches...)) }
	add(d.allowedDraw(2, noTrap))
	for _, m := range slipsOf(f.Format) {
		add(d.catching(m)...)
	}
	for _, side := range [...]int{5, 7, 10, 16, 30} {
		add(d.allowedDraw(side, noTrap))
	}
	for _, k := range d.corners() {
		if k.allowed(f.Format) {
			add(k)
		}
	}
	if f.Bounds.Cases > 1 {
		many := make([]sketch, min(f.Bounds.Cases, 20))
		for i := range many {
			many[i] = d.allowedDraw(3+d.below(20), noTrap)
		}
		if f.Name == "stall" { // Only here is "0 0" a case, and not the end.
			many[1], many[2] = sketch{}, sketch{rows: 2}
		}
		add(many...)
	}
	for _, k := range d.hardShapes() {
		add(k)
	}
	return cases, nil
}

// catching draws until every model of the slip is wrong, and allows larger draws as it goes.
func (d drawer) catching(m slip) []sketch {
	for try := 0; ; try++ {
		side := 4 + min(try/100, 6)
		sketches := []sketch{d.allowedDraw(side, m.trap)}
		if m.trap == severalCases {
			sketches = append(sketches, d.allowedDraw(side, noTrap))
		}
		right := claimsOf(d.Format, sketches, rightly)
		if !slices.ContainsFunc(m.models, func(wrong misreading) bool { return slices.Equal(claimsOf(d.Format, sketches, wrong), right) }) {
			return sketches
		}
	}
}

func (d drawer) allowedDraw(side int, t trap) sketch {
	for {
		k := d.draw(side, t)
		if t == repeats && len(k.pairs) > 0 {
			k.pairs = append(k.pairs, k.pairs[d.below(len(k.pairs))])
		}
		if k.allowed(d.Format) {
			return k
		}
	}
}

// draw makes a sketch with sides of that length or a little less.
func (d drawer) draw(side int, t trap) sketch {
	rows, cols := min(side-d.below(min(side, 3)), d.Bounds.Rows), min(side-d.below(min(side, 3)), d.Bounds.Cols)
	if d.Bounds.Square {
		cols = rows
	}
	switch {
	case d.Problem == formats.Assignment && t == dearCosts:
		return d.costs(rows, func(_, _ int) int { return int(d.Bounds.MaxCost) - d.below(100) })
	case d.Problem == formats.Assignment:
		return d.costs(rows, func(_, _ int) int { return 1 + d.below(5*side) })
	case d.Problem == formats.Paths:
		return d.acyclic(d.scattered(rows, rows, rows+d.below(rows+1)))
	case d.YesOrNo():
		return d.nearlyFull(rows, cols)
	case onField(d.Format):
		return d.scattered(rows, cols, rows*cols*(1+d.below(4))/10)
	}
	return d.scattered(rows, cols, max(rows, cols)+d.below(rows+cols))
}

func (d drawer) costs(size int, cost func(row, col int) int) sketch {
	return sketchOf(costsOf(size, cost))
}

// scattered has so many different pairs in a random order, or as many as there is room for.
func (d drawer) scattered(rows, cols, pairs int) sketch {
	k := sketch{rows: rows, cols: cols}
	if pairs = min(pairs, rows*cols, d.mostPairs()); pairs > rows*cols/4 {
		for _, cell := range d.order(rows * cols)[:pairs] {
			k.pairs = append(k.pairs, arc(int(cell)/cols, int(cell)%cols))
		}
	}
	for seen := map[matching.Edge]bool{}; len(k.pairs) < pairs; {
		if e := arc(d.below(rows), d.below(cols)); !seen[e] {
			seen[e], k.pairs = true, append(k.pairs, e)
		}
	}
	return k
}

func (d drawer) mostPairs() int {
	if d.Bounds.MaxPairs == 0 {
		return d.Bounds.Rows * d.Bounds.Cols
	}
	return d.Bounds.MaxPairs
}

// mixed drops the repeats, and puts the pairs in a random order.
func (d drawer) mixed(k sketch) sketch {
	k.pairs = distinct(k.pairs)
	shuffle(d.stream, k.pairs)
	k.pairs = k.pairs[:min(len(k.pairs), d.mostPairs())]
	return k
}

// shuffled renumbers the vertices too.
func (d drawer) shuffled(k sketch) sketch {
	lefts, rights := d.order(k.rows), d.order(k.cols)
	if d.Problem == formats.Paths {
		rights = lefts
	}
	k.pairs = renumbered(k.pairs, lefts, rights)
	return d.mixed(k)
}

// acyclic points every arc upwards, and then hides that order.
func (d drawer) acyclic(k sketch) sketch {
	k = k.keeping(func(e matching.Edge) bool { return e.Left != e.Right })
	for i, e := range k.pairs {
		k.pairs[i] = matching.Edge{Left: min(e.Left, e.Right), Right: max(e.Left, e.Right)}
	}
	return d.shuffled(k)
}

// nearlyFull is for a question of yes or no, where chance alone would nearly always say no.
// It plants a full matching, and half the time spoils it in a way that no counting shows.
func (d drawer) nearlyFull(rows, cols int) sketch {
	spoil := d.below(2) == 0
	if !onField(d.Format) {
		k := d.scattered(rows, cols, rows)
		for row, col := range d.order(rows) {
			if k.pairs = append(k.pairs, arc(row, int(col))); spoil && row == 0 {
				k.pairs = k.pairs[1 : len(k.pairs)-1]
			}
		}
		return d.mixed(k)
	}
	f := d.field(rows, cols, 100)
	for _, i := range d.order(rows * cols) {
		p := f.Cell(i)
		if q := beside(p)[d.below(2)]; q.Row < rows && q.Col < cols && !f.Free(p) && !f.Free(q) {
			f.Blocked[i], f.Blocked[q.Row*cols+q.Col] = false, false
		}
	}
	for colour := 0; spoil && colour < 2; colour++ {
		order := d.order(rows * cols)
		ofColour := func(p board.Pos) bool { return f.Free(p) && (p.Row+p.Col)%2 == colour }
		if at := slices.IndexFunc(order, func(i int32) bool { return ofColour(f.Cell(i)) }); at >= 0 {
			f.Blocked[order[at]] = true
		}
	}
	return d.mixed(sketchOfField(f))
}

// corners are the least and the thinnest sketches. Not every judge allows them all.
func (d drawer) corners() []sketch {
	if d.Problem == formats.Assignment {
		return []sketch{d.costs(1, func(_, _ int) int { return int(d.Bounds.MinCost) }), d.costs(3, func(_, _ int) int { return 7 })}
	}
	rows, cols := min(d.Bounds.Rows, 1000), min(d.Bounds.Cols, 1000)
	corners := []sketch{{rows: 1, cols: 1}, {rows: 3, cols: 3}}
	if d.Problem != formats.Paths {
		corners = append(corners, d.scattered(1, 1, 1), d.scattered(1, cols, cols/3), d.scattered(rows, 1, rows/3))
	}
	return corners
}

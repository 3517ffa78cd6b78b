package generate

// fixedCosts have a term for each column, so that the rows want the same ones and the prices must move.
func (d drawer) fixedCosts() (sketches []sketch) {
	for _, n := range [...]int{3, 4, 5, 6, 8, 11, 15, 20} {
		terms := d.order(n)
		sketches = append(sketches, d.costs(n, func(_, col int) int { return 1 + 5*int(terms[col]) + d.below(10*n) }))
	}
	return sketches
}

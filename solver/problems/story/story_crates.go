package story

// crates is a path cover of an order.
var crates = story{name: "crates", sides: []string{"crates", "crates"}, method: sideMinusMatching, draw: func(d *draft) {
	crates := d.table("crates", letters(min(d.n+1, 5)), []string{"w", "h"}, func(int) []int { return []int{d.between(1, 9), d.between(1, 9)} })
	d.values("widths", "W", crates, 0)
	d.values("heights", "H", crates, 1)
	p := d.pairs(crates, crates, func(a, b thing) option { return pairIf(a.at[0] < b.at[0] && a.at[1] < b.at[1], -1) })
	p.base, d.unsuitable = len(crates), !p.chains()
}}

package story

// buses is a path cover.
var buses = story{name: "buses", sides: []string{"trips", "trips"}, method: sideMinusMatching, draw: func(d *draft) {
	trips := d.table("trips", letters(min(d.n+1, 5)), []string{"t1", "t2"}, func(int) []int { return d.span(6, 15, 1, 4) })
	d.values("starts", "H", trips, 0)
	d.values("ends", "E", trips, 1)
	p := d.pairs(trips, trips, func(a, b thing) option { return pairIf(a.at[1]+1 <= b.at[0], -1) })
	p.base, d.unsuitable = len(trips), !p.chains()
}}

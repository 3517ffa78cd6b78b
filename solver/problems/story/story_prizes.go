package story

import "slices"

// prizes is a matching whose table looks like that of a cover.
var prizes = story{name: "prizes", greatest: true, sides: []string{"people", "prizes"}, method: maxMatching, draw: func(d *draft) {
	n := max(d.n, 4)
	people := d.table("people", firstNames(n), []string{"P", "P"}, func(int) []int {
		wishes := slices.Sorted(slices.Values(d.random.Order(n)[:2]))
		return []int{int(wishes[0]) + 1, int(wishes[1]) + 1}
	})
	prizes := d.counted("prizes", "P", n)
	d.split("want_first", "want_others", people, func(winner thing) bool { return winner.at[0] == 1 })
	d.pairs(people, prizes, func(winner, prize thing) option { return pairIf(slices.Contains(winner.at, prize.at[0]), 1) })
}}

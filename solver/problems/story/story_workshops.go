package story

import "slices"

// workshops is a flow with capacities in the middle too.
var workshops = story{name: "workshops", greatest: true, sides: []string{"families", "workshops"}, method: maxFlow, draw: func(d *draft) {
	families := d.table("families", numbered("F", min(d.n-1, 3)), []string{"n"}, func(int) []int { return []int{d.between(2, 4)} })
	workshops := d.table("workshops", numbered("W", 3), []string{"n"}, func(int) []int { return []int{d.between(1, 4)} })
	d.values("sizes", "N", families, 0)
	p := d.pairs(families, workshops, func(thing, thing) option { return option{most: 1, worth: 1} })
	p.limit(families, 0)
	p.limit(workshops, 0)
	d.unsuitable = !slices.ContainsFunc(workshops, func(w thing) bool { return w.at[0] > 1 })
}}

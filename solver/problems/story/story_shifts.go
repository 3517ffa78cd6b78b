package story

// shifts is a matching between two plain sides.
var shifts = story{name: "shifts", greatest: true, sides: []string{"people", "shifts"}, method: maxMatching, draw: func(d *draft) {
	hours := []string{"t1", "t2"}
	people := d.table("people", firstNames(d.n), hours, func(int) []int { return d.span(8, 12, 2, 4) })
	shifts := d.table("shifts", numbered("S", d.n), hours, func(int) []int { return d.span(9, 13, 1, 2) })
	d.values("starts", "H", shifts, 0)
	d.pairs(people, shifts, func(person, shift thing) option {
		return pairIf(person.at[0] <= shift.at[0] && shift.at[1] <= person.at[1], 1, tag("H", shift.at[0]))
	})
}}

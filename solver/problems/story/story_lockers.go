package story

import "slices"

// lockers asks for what a matching leaves over.
var lockers = story{name: "lockers", sides: []string{"parcels", "lockers"}, method: sideMinusMatching, draw: func(d *draft) {
	size := []string{"w", "h"}
	parcels := d.table("parcels", numbered("P", d.n), size, func(int) []int { return []int{d.between(1, 7), d.between(1, 7)} })
	lockers := d.table("lockers", numbered("L", d.n), size, func(int) []int { return []int{d.between(2, 7), d.between(2, 7)} })
	d.values("widths", "W", lockers, 0)
	d.pairs(parcels, lockers, func(parcel, locker thing) option {
		fits := slices.Min(parcel.at) <= slices.Min(locker.at) && slices.Max(parcel.at) <= slices.Max(locker.at)
		return pairIf(fits, -1, tag("W", locker.at[0]))
	}).base = len(parcels)
}}

package story

// taxis is an assignment whose costs must be worked out.
var taxis = story{name: "taxis", sides: []string{"taxis", "people"}, method: cheapest, draw: func(d *draft) {
	corner := func(int) []int { return []int{d.between(0, 4), d.between(0, 4)} }
	taxis := d.table("taxis", numbered("T", 3), []string{"x", "y"}, corner)
	people := d.table("people", firstNames(3), []string{"x", "y"}, corner)
	d.values("streets", "X", people, 0)
	d.pairs(taxis, people, func(taxi, rider thing) option {
		return pairIf(true, apart(taxi.at[0], rider.at[0])+apart(taxi.at[1], rider.at[1]), tag("X", rider.at[0]))
	}).needed = len(people)
}}

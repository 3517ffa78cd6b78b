package story

// drinks is a vertex cover whose edges are people.
var drinks = story{name: "drinks", sides: []string{"teas", "juices"}, method: maxMatching, draw: func(d *draft) {
	n := min(d.n, 4)
	likes := d.distinctPairs(d.n+2, n)
	people := d.table("people", firstNames(len(likes)), []string{"T", "J"}, func(i int) []int { return likes[i] })
	d.values("teas", "T", people, 0)
	d.values("juices", "J", people, 1)
	c := d.choose()
	for _, guest := range people {
		c.either(tag("T", guest.at[0]), tag("J", guest.at[1]), guest.name)
	}
}}

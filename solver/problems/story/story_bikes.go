package story

// bikes is a heaviest matching, which need not be perfect.
var bikes = story{name: "bikes", greatest: true, sides: []string{"people", "bikes"}, method: heaviest, draw: func(d *draft) {
	row := func(int) []int { return []int{d.between(1, 4), d.between(2, 9)} }
	people := d.table("people", firstNames(3), []string{"z", "$"}, row)
	bikes := d.table("bikes", numbered("B", min(d.n, 4)), []string{"z", "$"}, row)
	d.values("sizes", "Z", bikes, 0)
	d.unsuitable = d.pairs(people, bikes, func(buyer, bike thing) option {
		return pairIf(apart(buyer.at[0], bike.at[0]) <= 1, min(buyer.at[1], bike.at[1]), tag("Z", bike.at[0]))
	}).allowsAll()
}}

package story

// bakeries is a flow with capacities at the source and the sink.
var bakeries = story{name: "bakeries", greatest: true, sides: []string{"bakeries", "cafes"}, method: maxFlow, draw: func(d *draft) {
	row := func(int) []int { return []int{d.between(0, 7), d.between(1, 4)} }
	bakeries := d.table("bakeries", numbered("B", min(d.n-1, 3)), []string{"km", "n"}, row)
	cafes := d.table("cafes", numbered("C", 3), []string{"km", "n"}, row)
	d.values("places", "K", cafes, 0)
	p := d.pairs(bakeries, cafes, func(bakery, cafe thing) option { return pairIf(apart(bakery.at[0], cafe.at[0]) <= 2, 1) })
	p.limit(bakeries, 1)
	p.limit(cafes, 1)
	d.unsuitable = p.allowsAll()
}}

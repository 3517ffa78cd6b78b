package story

// courts is a matching whose edges are the things in the table.
var courts = story{name: "courts", greatest: true, sides: []string{"coaches", "courts"}, method: maxMatching, draw: func(d *draft) {
	n := min(d.n, 4)
	wanted := d.distinctPairs(n+2, n)
	requests := d.table("requests", numbered("R", len(wanted)), []string{"C", "K"}, func(i int) []int { return wanted[i] })
	d.values("coaches", "C", requests, 0)
	d.values("courts", "K", requests, 1)
	p := d.pairs(nil, nil, nil)
	for _, r := range requests {
		p.options = append(p.options, option{[]string{tag("C", r.at[0]), tag("K", r.at[1]), r.name}, unlimited, 1})
	}
}}

package story

// cloud is a minimum cut between two places, on vertices of one kind.
var cloud = story{name: "cloud", sides: []string{"programs"}, method: maxFlow, draw: func(d *draft) {
	programs := d.table("programs", letters(min(d.n, 4)), []string{"X", "Y"}, func(int) []int { return []int{d.between(1, 9), d.between(1, 9)} })
	var names []string
	for i := range programs[1:] {
		names = append(names, programs[i].name+programs[i+1].name)
	}
	links := d.table("links", names, []string{"$"}, func(int) []int { return []int{d.between(1, 4)} })
	d.kind("servers", []string{"X", "Y"})
	c := new(choosing)
	for _, program := range programs {
		c.items = append(c.items, item{program.name, program.at[0], program.at[1]})
		d.arc(source, program.name, program.at[0])
		d.arc(program.name, sink, program.at[1])
	}
	for i, link := range links {
		a, b := programs[i].name, programs[i+1].name
		c.ties = append(c.ties, tie{a: a, aIn: true, b: b, cost: link.at[0]}, tie{a: a, b: b, bIn: true, cost: link.at[0]})
		d.arc(a, b, link.at[0])
		d.arc(b, a, link.at[0])
	}
	d.plans = c
}}

package story

import "slices"

// orders is a heaviest closure: all the gains, less a minimum cut.
var orders = story{name: "orders", greatest: true, sides: []string{"orders", "tools"}, method: totalMinusCut, draw: func(d *draft) {
	tools := min(d.n, 4)
	orders := d.table("orders", letters(3), []string{"$", "T", "T"}, func(int) []int {
		needs := slices.Sorted(slices.Values(d.random.Order(tools)[:2]))
		return []int{d.between(2, 9), int(needs[0]) + 1, int(needs[1]) + 1}
	})
	prices := d.table("tools", numbered("T", tools), []string{"$"}, func(int) []int { return []int{d.between(1, 7)} })
	d.values("prices", "P", prices, 0)
	c := new(choosing)
	for _, order := range orders {
		c.items = append(c.items, item{name: order.name, in: order.at[0]})
		d.arc(source, order.name, order.at[0])
		for _, tool := range order.at[1:] {
			c.ties = append(c.ties, tie{a: order.name, aIn: true, b: tag("T", tool), cost: unlimited})
			d.arc(order.name, tag("T", tool), unlimited)
		}
	}
	for _, tool := range prices {
		c.items = append(c.items, item{name: tool.name, in: -tool.at[0]})
		d.arc(tool.name, sink, tool.at[0])
	}
	d.plans = c
}}

package story

// hall is a vertex cover of clashes.
var hall = story{name: "hall", sides: []string{"choir", "band"}, method: maxMatching, draw: func(d *draft) {
	bookings := func(word, prefix string) []thing {
		end := 7
		return d.table(word, numbered(prefix, d.n), []string{"t1", "t2"}, func(int) []int {
			hours := d.span(end, end+1, 1, 3)
			end = hours[1]
			return hours
		})
	}
	choir, band := bookings("choir", "C"), bookings("band", "B")
	d.values("starts", "H", append(choir, band...), 0)
	c := d.choose()
	for _, a := range choir {
		for _, b := range band {
			if a.at[0] < b.at[1] && b.at[0] < a.at[1] {
				c.either(a.name, b.name)
			}
		}
	}
}}

package story

import "github.com/bombgrid/bombgrid/solver/seeded"

// menu is an independent set of people, where the dishes look like the vertices.
var menu = story{name: "menu", greatest: true, sides: []string{"soup_fans", "cake_fans"}, method: allMinusMatching, draw: func(d *draft) {
	const soups = 2
	people := d.table("people", firstNames(d.n+3), []string{"+", "-"}, func(int) []int {
		wishes := []int{d.between(1, soups), d.between(soups+1, 2*soups)}
		seeded.Shuffle(d.random, wishes)
		return wishes
	})
	soup, cake := d.split("soup_fans", "cake_fans", people, func(pupil thing) bool { return pupil.at[0] <= soups })
	d.split("odd_fans", "even_fans", people, func(pupil thing) bool { return pupil.at[0]%2 == 1 })
	d.kind("soups", []string{"D1", "D2"})
	d.kind("cakes", []string{"D3", "D4"})
	d.choose().notBoth(soup, cake, func(a, b thing) bool { return a.at[0] == b.at[1] || a.at[1] == b.at[0] })
}}

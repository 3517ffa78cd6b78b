package story

import (
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// weeds is a vertex cover of rows and columns.
var weeds = story{name: "weeds", sides: []string{"rows", "columns"}, method: maxMatching, draw: func(d *draft) {
	side := max(d.n, 4)
	weeds := d.cells("weeds", board{rows: side, cols: side, looks: [2]scene.Look{0, scene.Stone}, symbols: ".x"}, side+d.n-1)
	c := d.choose()
	for _, weed := range weeds {
		c.either(tag("", weed.at[0]+1), grid.ColumnName(weed.at[1]), weed.name)
	}
}}

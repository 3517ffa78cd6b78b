package story

import "github.com/bombgrid/bombgrid/solver/scene"

// tents is an independent set on a chessboard's two colours.
var tents = story{name: "tents", greatest: true, sides: []string{"dark", "light"}, method: allMinusMatching, draw: func(d *draft) {
	pitches := d.cells("pitches", board{rows: 3, cols: min(d.n, 4), looks: [2]scene.Look{scene.Wall, 0}, symbols: "#."}, d.n+3)
	dark, light := d.split("dark", "light", pitches, func(p thing) bool { return (p.at[0]+p.at[1])%2 == 0 })
	d.split("odd_rows", "even_rows", pitches, func(p thing) bool { return p.at[0]%2 == 0 })
	d.choose().notBoth(dark, light, func(a, b thing) bool { return apart(a.at[0], b.at[0])+apart(a.at[1], b.at[1]) == 1 })
}}

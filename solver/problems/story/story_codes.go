package story

// codes is an independent set whose sides are a parity.
var codes = story{name: "codes", greatest: true, sides: []string{"odd_twos", "even_twos"}, method: allMinusMatching, draw: func(d *draft) {
	const digits = 4
	all := d.random.Order(1 << digits)
	codes := d.table("codes", letters(d.n+3), numbered("d", digits), func(i int) (code []int) {
		for place := range digits {
			code = append(code, 1+int(all[i])>>place&1)
		}
		return code
	})
	odd, even := d.split("odd_twos", "even_twos", codes, func(code thing) bool { return (code.at[0]+code.at[1]+code.at[2]+code.at[3])%2 == 1 })
	d.split("start_one", "start_two", codes, func(code thing) bool { return code.at[0] == 1 })
	d.choose().notBoth(odd, even, func(a, b thing) bool {
		differences := 0
		for place := range digits {
			differences += apart(a.at[place], b.at[place])
		}
		return differences == 1
	})
}}

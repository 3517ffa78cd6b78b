package story

// repairs is a matching with a side that no table lists, and asks for what is left over.
var repairs = story{name: "repairs", sides: []string{"repairs", "days"}, method: sideMinusMatching, draw: func(d *draft) {
	last := min(d.n, 4)
	repairs := d.table("repairs", letters(last+1), []string{"d1", "d2"}, func(int) []int {
		first := d.between(1, last)
		return []int{first, min(first+d.between(0, 2), last)}
	})
	days := d.counted("days", "D", last)
	d.values("last_days", "L", repairs, 1)
	d.pairs(repairs, days, func(repair, day thing) option {
		return pairIf(repair.at[0] <= day.at[0] && day.at[0] <= repair.at[1], -1, tag("L", repair.at[1]))
	}).base = len(repairs)
}}

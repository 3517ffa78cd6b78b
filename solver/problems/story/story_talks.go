package story

// talks is an assignment with a side that no table lists.
var talks = story{name: "talks", sides: []string{"people", "days"}, method: cheapest, draw: func(d *draft) {
	people := d.table("people", firstNames(3), []string{"D", "$"}, func(int) []int { return []int{d.between(1, 3), d.between(1, 4)} })
	days := d.counted("days", "D", 3)
	d.values("fees", "F", people, 1)
	d.pairs(people, days, func(speaker, day thing) option {
		return pairIf(true, speaker.at[1]*apart(speaker.at[0], day.at[0]), tag("F", speaker.at[1]))
	}).needed = len(people)
}}

package story

import "math/big"

// cards is a matching whose sides are hidden in one list.
var cards = story{name: "cards", greatest: true, sides: []string{"odd", "even"}, method: maxMatching, draw: func(d *draft) {
	n, deck := min(d.n, 4), d.random.Order(14)
	cards := d.table("all_cards", letters(2*n), []string{"n"}, func(i int) []int { return []int{int(deck[i]) + 1} })
	odd, _ := d.split("odd", "even", cards, func(card thing) bool { return card.at[0]%2 == 1 })
	d.split("small", "large", cards, func(card thing) bool { return card.at[0] <= 7 })
	p := d.pairs(nil, nil, nil)
	for i, a := range cards {
		for _, b := range cards[:i] {
			o := pairIf(big.NewInt(int64(a.at[0]+b.at[0])).ProbablyPrime(0), 1)
			if o.things = []string{a.name, b.name}; a.at[0]%2 == 0 {
				o.things = []string{b.name, a.name}
			}
			p.options = append(p.options, o)
		}
	}
	d.unsuitable = d.unsuitable || apart(len(odd), n) > 1
}}

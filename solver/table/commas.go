package table

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// neighbours counts how often each item of lists that commas part comes at all, and right after another.
// A form joins its options with commas even if they hold some, and then their parts never come apart.
type neighbours struct {
	alone   map[string]int
	pairs   map[[2]string]int
	order   [][2]string
	capital bool // every cell starts with a capital letter
}

func (r *reader) neighboursIn(columns []int, gaps string) neighbours {
	n := neighbours{alone: map[string]int{}, pairs: map[[2]string]int{}, capital: true}
	for _, row := range r.body {
		for _, c := range columns {
			if len(n.pairs) > 20*r.limits.Names || len(n.alone) > 2*r.limits.Names || r.ctx.Err() != nil {
				return neighbours{} // so much mixing leaves no doubt
			}
			items := splitCell(r.cell(row, c), gaps)
			for i, item := range items {
				if n.alone[item]++; i == 0 {
					n.capital = n.capital && (!startsSmall(item) || isNothing(item))
					continue
				}
				pair := [2]string{items[i-1], item}
				if n.pairs[pair]++; n.pairs[pair] == 1 {
					n.order = append(n.order, pair)
				}
			}
		}
	}
	return n
}

func startsSmall(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLower(first)
}

func (n neighbours) always(a, b string) bool {
	count := n.pairs[[2]string{a, b}]
	return count > 0 && count == n.alone[a] && count == n.alone[b]
}

// areOne recognises the parts of "Cuts, flows and paths".
func (n neighbours) areOne(a, b string) bool {
	return n.always(a, b) && (n.capital && startsSmall(b) && n.alone[b] > 1 || clause().MatchString(b) && !strings.HasPrefix(b, "and ") || n.capital && startsSmall(b) && strings.Contains(b, " "))
}

func (n neighbours) join(items []string) []string {
	if n.pairs == nil {
		return items
	}
	var joined []string
	for i, item := range items {
		if i > 0 && n.areOne(items[i-1], item) {
			joined[len(joined)-1] += ", " + item
		} else {
			joined = append(joined, item)
		}
	}
	return joined
}

// inseparable gives two options that may be one, or nil.
func (n neighbours) inseparable() []string {
	for _, pair := range n.order {
		if n.pairs[pair] > 1 && n.always(pair[0], pair[1]) && !n.areOne(pair[0], pair[1]) {
			return pair[:]
		}
	}
	return nil
}

// mixesItems tells whether what stands beside a comma also stands alone in some cell.
func (r *reader) mixesItems(columns []int, gaps string) bool {
	alone, listed := map[string]bool{}, map[string]bool{}
	for _, row := range r.body[:min(len(r.body), r.limits.Names)] {
		for _, c := range columns {
			items := splitCell(r.cell(row, c), gaps)
			for _, item := range items {
				alone[item], listed[item] = alone[item] || len(items) == 1, listed[item] || len(items) > 1
				if alone[item] && listed[item] {
					return true
				}
			}
		}
	}
	return false
}

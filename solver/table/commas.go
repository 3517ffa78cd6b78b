package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/message"
)

// neighbours counts how often each item of lists that commas part comes at all, and right after another.
// A form joins its options with commas even if they hold some, and then their parts never come apart.
type neighbours struct {
	alone   map[string]int
	pairs   map[[2]string]int
	order   [][2]string
	capital bool   // every cell starts with a capital letter
	seats   string // as the option seats was typed, squeezed
}

func (r *reader) neighboursIn(columns []int, gaps string) neighbours {
	n := neighbours{alone: map[string]int{}, pairs: map[[2]string]int{}, capital: true, seats: squeezed(r.o.Seats)}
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
	return n.seats != "" && n.hasSeats(a+","+b) || n.always(a, b) && (n.capital && startsSmall(b) && n.alone[b] > 1 || clause().MatchString(b) && !strings.HasPrefix(b, "and ") || n.capital && startsSmall(b) && strings.Contains(b, " "))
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

// checkCommas looks at two options that always come together, and so may be one. Among few people that is often chance.
func (r *reader) checkCommas(n neighbours) error {
	parted := slices.ContainsFunc(n.order, func(p [2]string) bool { return !n.always(p[0], p[1]) })
	var once []string
	for _, pair := range n.order {
		a, b := pair[0], pair[1]
		if !n.always(a, b) || n.areOne(a, b) || n.hasSeats(a) || n.hasSeats(b) {
			continue
		} else if n.pairs[pair] == 1 {
			once = append(once, a+", "+b)
			continue
		} else if people := len(r.t.People); !parted || n.pairs[pair] > 2 || people*people > 20*len(n.alone) {
			return message.New("table.comma_unclear", message.Quoted(a+", "+b), message.Quoted(a))
		}
		r.note("table.together", message.Quoted(a), message.Quoted(b))
	}
	if once != nil && r.head != nil && !r.o.AsGraph {
		r.note("table.comma_once", listed(once), message.Quoted(once[0]))
	}
	return nil
}

// hasSeats tells whether the option seats names it, which shows where its name ends.
func (n neighbours) hasSeats(option string) bool {
	return n.seats != "" && strings.Contains(","+n.seats, ","+squeezed(option)+"=")
}

func squeezed(text string) string { return strings.ReplaceAll(Key(text), " ", "") }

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

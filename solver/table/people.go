package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

// entry is a row that counts, with its person.
type entry struct {
	row    int32 // in the body
	person int32
}

func (r *reader) nameIn(row row, p plan) string {
	if len(p.name) == 2 {
		return strings.TrimSpace(r.cell(row, p.name[0]) + " " + r.cell(row, p.name[1]))
	}
	return r.cell(row, p.name[0])
}

// splitPeople gives each person a row, where a list of people follows each option.
func (r *reader) splitPeople(p plan) {
	if len(p.name) != 1 || len(p.choices) != 1 || p.name[0] < p.choices[0] || p.moment >= 0 {
		return
	}
	gaps := r.gapOf(p.name)
	if gaps == "" || strings.Contains(gaps, "，") && !strings.HasSuffix(r.over(p.name[0]), "s") && !r.mixesItems(p.name, gaps) && !strings.Contains(gaps, "、") { // "Berg, Noor"
		return
	}
	var rows []row
	for i, row := range r.body {
		cells := append(r.cells(row), make([]string, r.width-int(row.size))...)
		for _, cells[p.name[0]] = range splitCell(cells[p.name[0]], gaps) {
			if len(rows) == r.limits.Pairs {
				r.err = r.limits.manyPairs()
			}
			if r.err != nil {
				return
			} else if cells[p.name[0]] != "" {
				rows = append(rows, r.rewritten(row, cells))
			} else {
				r.skip(r.body[i : i+1])
			}
		}
	}
	r.body = rows
	r.recount()
}

// entries gives each row its person. In a form, a later answer replaces the earlier.
// Elsewhere someone may have several rows only if those add up.
func (r *reader) entries(p plan, addUp bool) (all []entry, _ error) {
	var namesakes [][]int // for each spelling, the first entries of those who have it
	spellings := newNamer(new([]string), r.limits)
	var replaced []string
	owners := map[string]string{} // the name that came with each address
	if addUp {
		all = make([]entry, 0, len(r.body))
	}
	for i, row := range r.body {
		name := strconv.Itoa(i + 1)
		if p.name != nil {
			name = r.nameIn(row, p)
		}
		for _, c := range p.addresses {
			if name == "" && isAddress(r.cell(row, c)) {
				name = r.cell(row, c)
			}
		}
		if name == "" && slices.ContainsFunc(p.choices, func(c int) bool { return r.cell(row, c) != "" }) {
			return nil, fault(row.line, "table.no_name")
		} else if name == "" {
			r.skip(r.body[i : i+1])
			continue
		} else if row.size == 1 && !r.padded && strings.ContainsAny(strings.ReplaceAll(name, ", ", ""), separators) {
			return nil, fault(row.line, "table.other_separator", message.Quoted(name))
		} else if name == "..." || name == ".." || name == "…" {
			return nil, fault(row.line, "table.not_value", name)
		}
		if p.addresses == nil && p.moment < 0 && addUp {
			if all = append(all, entry{int32(i), r.persons.number(name)}); r.failed() {
				return nil, r.persons.err
			}
			continue
		}
		if len(p.addresses) > 0 && p.moment >= 0 && len(owners) <= r.limits.Names {
			address := Key(r.cell(row, p.addresses[0]))
			if owner := owners[address]; owner != "" && Key(owner) != Key(name) && isAddress(address) {
				r.note("table.one_address", message.Quoted(owner), message.Quoted(name))
			}
			owners[address] = name
		}
		spelling := int(spellings.number(name))
		if spellings.err != nil {
			return nil, spellings.err
		} else if spelling == len(namesakes) {
			namesakes = append(namesakes, nil)
		}
		same := slices.IndexFunc(namesakes[spelling], func(e int) bool { return !r.addressesDiffer(row, r.body[all[e].row], p) })
		if same < 0 {
			if count := len(namesakes[spelling]); count > 0 {
				name = fmt.Sprintf("%s (%d)", name, count+1)
				r.note("table.namesake", int(row.line), message.Quoted(name))
			}
			namesakes[spelling], all = append(namesakes[spelling], len(all)), append(all, entry{int32(i), r.persons.number(name)})
		} else if earlier := &all[namesakes[spelling][same]]; p.moment >= 0 {
			if replaced = append(replaced, name); !r.isLater(r.body[earlier.row], row, p.moment) {
				earlier.row = int32(i)
			}
		} else if addUp {
			all = append(all, entry{int32(i), earlier.person})
		} else {
			return nil, fault(row.line, "table.name_twice", message.Quoted(name), int(r.body[earlier.row].line))
		}
		if r.failed() {
			return nil, r.persons.err
		}
	}
	if replaced != nil {
		r.note("table.replaced", listed(slices.Compact(replaced)))
	}
	return all, nil
}

func (r *reader) addressesDiffer(a, b row, p plan) bool {
	return slices.ContainsFunc(p.addresses, func(c int) bool {
		first, second := r.cell(a, c), r.cell(b, c)
		return first != "" && second != "" && !strings.EqualFold(first, second)
	})
}

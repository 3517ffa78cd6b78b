package table

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// What people write in a list is not always an option's name.
var (
	anyOption = paste.Lazy(`(?i)^(?:any(?:thing|one|body|where| ?time| day| topic| slot| of (?:them|these|the above))?|all(?: of (?:them|these|the above))?|either|whatever|no preference|(?:i )?don['’]t (?:mind|care)|都可以|都行|随便|任意|均可|无所谓|服从调剂)(?: is (?:fine|ok)| works)?[.!。]?$`)
	allBut    = paste.Lazy(`(?i)^(?:(?:any|every|all)\w*(?: \w+)? (?:but|except|other than|apart from) |except |除了)`)
	// wording is what a sentence puts around a name: "and Flow.", "Flow?", "maybe Flow", "not Flow".
	wording = paste.Lazy(`(?i)^(?:(and|or|&) )?(?:(not)|maybe)? ?(.+?)(?: ?\((?:maybe|if need(?:ed| be))\))?[.!?。！？]*$`)
)

// readWishes gives "any" its meaning, and makes one option of a name and the same name within other words.
func (r *reader) readWishes() error {
	if !r.inLists || r.o.AsGraph || r.t.Seats != nil {
		return nil
	}
	const anything = -1
	written, before := r.t.Options, r.chosen
	r.t.Options = nil
	r.chosen = newNamer(&r.t.Options, r.limits)
	meant := make([]int32, len(written))
	for i, name := range written {
		m := wording().FindStringSubmatch(name)
		_, known := before.find(m[3])
		switch {
		case anyOption().MatchString(name):
			meant[i] = anything
			r.note("table.any", message.Quoted(name))
			continue
		case allBut().MatchString(name), known && m[2] != "":
			return message.New("table.all_but", message.Quoted(name))
		case known:
			name = m[3]
		case m[1] != "" && startsSmall(m[1]):
			name = name[len(m[1])+1:]
		}
		meant[i] = r.chosen.number(strings.TrimSuffix(name, "。"))
	}
	var open []Pair
	for i, p := range r.t.Pairs {
		if r.t.Pairs[i].Option = meant[p.Option]; meant[p.Option] == anything {
			open = append(open, p)
		}
	}
	r.t.Pairs = slices.DeleteFunc(r.t.Pairs, func(p Pair) bool { return p.Option == anything })
	if open != nil && r.o.As == buddies {
		for _, name := range r.t.People {
			r.chosen.number(name)
		}
	}
	for _, p := range open {
		for option := 0; option < len(r.t.Options) && r.err == nil; option++ {
			r.allow(p.Person, int32(option), p.Cost)
		}
	}
	return r.chosen.err
}

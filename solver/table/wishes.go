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
	dayRange  = paste.Lazy(`(?i)^(` + weekdays + `)(?: ?[-–] ?| to )(` + weekdays + `)$`)
	looseGap  = paste.Lazy(`,? (?:and|or|&) | ?[,，/] ?`)
	// wording is what a sentence puts around a name: "and Flow.", "Flow?", "maybe Flow", "not Flow".
	wording = paste.Lazy(`(?i)^(?:(and|or|&) )?(?:(not) |maybe )?(.+?)(?: ?\((?:maybe|if need(?:ed| be))\))?[.!?。！？]*$`)
)

// readWishes replaces each option as it was written by those that it means.
func (r *reader) readWishes() error {
	if !r.inLists || r.o.AsGraph || r.t.Seats != nil {
		return nil
	}
	written, pairs, uses := r.t.Options, r.t.Pairs, make([]int, len(r.t.Options))
	for _, p := range pairs {
		uses[p.Option]++
	}
	spellings := map[string]int{} // of each bare name
	for _, name := range written {
		spellings[Key(wording().FindStringSubmatch(name)[3])]++
	}
	meanings, same := make([][]string, len(written)), true
	for i, name := range written {
		var err error
		if meanings[i], err = r.meaningOf(name, uses[i], spellings); err != nil {
			return err
		}
		same = same && slices.Equal(meanings[i], written[i:i+1])
	}
	if same {
		return nil
	}
	r.t.Options, r.t.Pairs, r.chosen = nil, nil, newNamer(&r.t.Options, r.limits)
	every := slices.Concat(meanings...)
	for _, name := range every {
		r.chosen.number(name)
	}
	if every = r.t.Options; r.o.As == buddies {
		every = r.t.People
	}
	for _, isAny := range []bool{false, true} { // an option that somebody names keeps its own rank
		for _, p := range pairs {
			names := meanings[p.Option]
			if (names == nil) != isAny || r.failed() {
				continue
			} else if isAny {
				names = every
			}
			for _, name := range names {
				r.allow(p.Person, r.chosen.number(name), p.Cost)
			}
		}
	}
	return r.chosen.err
}

// meaningOf gives the options that some words stand for, or nil for all of them.
func (r *reader) meaningOf(name string, uses int, spellings map[string]int) ([]string, error) {
	m := wording().FindStringSubmatch(name)
	joiner, not, bare := m[1], m[2], m[3]
	known := spellings[Key(bare)] > 1
	parts, days := looseGap().Split(name, -1), dayRange().FindStringSubmatch(name)
	switch {
	case anyOption().MatchString(name):
		r.note("table.any", message.Quoted(name))
		return nil, nil
	case allBut().MatchString(name), known && not != "":
		return nil, message.New("table.all_but", message.Quoted(name))
	case days != nil && r.countKnown(days[1:]) > 0:
		return nil, message.New("table.day_range", message.Quoted(name))
	case uses == 1 && len(parts) > 1 && r.layout == sheet && r.countKnown(parts) == len(parts): // one person typed a list in their own way
		r.note("table.parted", message.Quoted(name))
		return parts, nil
	case r.isEither(name):
		r.note("table.parted", message.Quoted(name))
		return strings.Split(name, " or "), nil
	case known:
		name = bare
	case startsSmall(joiner):
		name = name[len(joiner)+1:]
	}
	if r.layout == typed && !abbreviated().MatchString(name) {
		name = withoutStop(name)
	}
	return []string{strings.TrimSuffix(name, "。")}, nil
}

// isEither recognises a typed "Hall or Flow", of which one is an option by itself too.
func (r *reader) isEither(name string) bool {
	return r.layout == typed && !r.o.AsGraph && strings.Contains(name, " or ") && r.countKnown(strings.Split(name, " or ")) > 0
}

package table

import (
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var (
	// seatsInName has "Hall (2 seats)", "Hall - 2 seats", "Hall (max. 2)" and "题目一（限2人）".
	seatsInName = paste.Lazy(`(?i)^(.+?) ?[(（[](?:(?:max(?:imum|\.)?|up to|capacity|seats|places|限|最多|名额)[:：]? ?(\d+) ?` + seatWord + `?|(\d+) ?` + seatWord + `(?: max\.?| left| available)?)[)）\]]$|^(.+?)(?: [-–—]|[:,]) (\d+) (?:seats?|places?|spots?)$`)
	// onlyOfOptions leaves out "Team A (3 people)", which may well be one who chooses.
	onlyOfOptions = paste.Lazy(`(?i)(?:seat|place|spot|capacity|名额|限)[^(（[]*$`)
)

const seatWord = `(?:seats?|places?|spots?|spaces?|slots?|people|persons?|students?|人|个?名额|个?座位)`

// cutSeats parts "Hall (2 seats)". The seats are -1 if the name gives none.
func cutSeats(name string) (option string, seats int) {
	if strings.ContainsAny(name, ")]）") || strings.Contains(name, " seat") || strings.Contains(name, " place") || strings.Contains(name, " spot") { // spares most names the pattern
		if m := seatsInName().FindStringSubmatch(name); m != nil {
			if n, isCount := seatCount(m[2] + m[3] + m[5]); isCount {
				return m[1] + m[4], n
			}
		}
	}
	return name, -1
}

func hasSeats(name string) bool {
	_, seats := cutSeats(name)
	return seats >= 0
}

// readSeatsInNames takes the seats out of the options' names, so that "Hall (2 seats)" is "Hall" too.
// If it is the rows that have them, those are the options.
func (r *reader) readSeatsInNames() error {
	if r.o.AsGraph || r.o.As == buddies {
		return nil
	} else if !slices.ContainsFunc(r.t.Options, hasSeats) {
		at := slices.IndexFunc(r.t.People, func(name string) bool { return hasSeats(name) && onlyOfOptions().MatchString(name) })
		if at < 0 || r.t.Seats != nil || r.seatRow != nil {
			return nil
		}
		r.note("table.rows_seated", message.Quoted(r.t.People[at]))
		r.turn()
	}
	written, given := r.t.Options, r.t.Seats
	r.t.Options, r.chosen, r.seatsInNames = nil, newNamer(&r.t.Options, r.limits), map[int32]int{}
	options, seated := make([]int32, len(written)), []string(nil)
	for i, name := range written {
		bare, n := cutSeats(name)
		if options[i] = r.chosen.number(bare); n >= 0 {
			seated = append(seated, name)
		}
		counts := []int{n}
		if given != nil && given[i] != 1 { // 1 also stands for an empty cell
			counts = append(counts, given[i])
		}
		for _, n := range counts {
			if before, again := r.seatsInNames[options[i]]; n >= 0 && again && before != n {
				return message.New("table.two_seats", message.Quoted(bare), before, n)
			} else if n >= 0 {
				r.seatsInNames[options[i]] = n
			}
		}
	}
	for i, p := range r.t.Pairs {
		r.t.Pairs[i].Option = options[p.Option]
	}
	if given != nil {
		r.t.Seats, r.seatRow = nil, nil
	}
	r.note("table.seats_in_names", listed(seated))
	return r.chosen.err
}

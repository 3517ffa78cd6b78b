package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/names"
)

// dropRepeats keeps the first of each pair, and so its best rank. A pair may not have two costs.
func (r *reader) dropRepeats() error {
	pairs := r.t.Pairs
	ends, byPerson := make([]int32, len(r.t.People)+1), make([]int32, len(pairs))
	for _, p := range pairs {
		ends[p.Person+1]++
	}
	for i := range r.t.People {
		ends[i+1] += ends[i]
	}
	for i, p := range pairs {
		byPerson[ends[p.Person]] = int32(i)
		ends[p.Person]++
	}
	last := slices.Repeat([]int32{-1}, len(r.t.Options)) // the latest pair that was kept for each option
	for _, i := range byPerson {
		switch p, before := pairs[i], last[pairs[i].Option]; {
		case before < 0 || pairs[before].Person != p.Person:
			last[p.Option] = i
		case r.t.Kind == Costs && pairs[before].Cost != p.Cost:
			return message.New("table.two_costs", message.Quoted(r.t.People[p.Person]), message.Quoted(r.t.Options[p.Option]))
		default:
			pairs[i].Person = -1
		}
	}
	r.t.Pairs = slices.DeleteFunc(pairs, func(p Pair) bool { return p.Person < 0 })
	return nil
}

// group makes one group of both sides if they are buddies, and asks if they may be.
func (r *reader) group() error {
	t := r.t
	if r.o.As == "" {
		for _, name := range t.People {
			// A and a are two sides' names in many a textbook.
			if v, both := r.chosen.find(name); both && !isNumber(name) && (len(name) > 1 || t.Options[v] == name) {
				return ask("as", message.New("table.which_as", message.Quoted(name)),
					Answer{buddies, message.New("table.as_buddies")}, Answer{sides, message.New("table.as_sides")})
			}
		}
	}
	if r.o.As != buddies {
		return nil
	} else if t.Kind == Ranks || t.Kind == Costs {
		return message.New("table.buddies_costs")
	}
	person := make([]int32, len(t.Options))
	for i, name := range t.Options {
		person[i] = r.persons.number(name)
	}
	for i, p := range t.Pairs {
		t.Pairs[i].Person, t.Pairs[i].Option = min(p.Person, person[p.Option]), max(p.Person, person[p.Option])
	}
	t.Pairs = slices.DeleteFunc(t.Pairs, func(p Pair) bool { return p.Person == p.Option })
	if t.Buddies, t.Options = true, t.People; r.persons.err != nil {
		return r.persons.err
	}
	return r.dropRepeats()
}

// seat gives each option its seats: those of the option seats, or else of the table's own row, or of its name, or else one.
func (r *reader) seat() error {
	if r.t.Seats == nil || r.t.Buddies {
		r.t.Seats = ones(len(r.t.Options))
		for option, n := range r.seatsInNames {
			r.t.Seats[option] = n
		}
		if r.seatRow != nil {
			cells := slices.Compact(slices.DeleteFunc(r.cells(*r.seatRow), func(cell string) bool { return cell == "" })[1:])
			if err := setSeats(r.t.Seats, strings.Join(cells, ","), r.t.Options); err != nil {
				return fault(r.seatRow.line, "table.plain", err)
			}
		}
	}
	if err := setSeats(r.t.Seats, r.o.Seats, r.t.Options); err != nil {
		return err
	} else if r.t.Buddies && slices.ContainsFunc(r.t.Seats, func(n int) bool { return n != 1 }) {
		return message.New("table.buddies_seats")
	}
	return nil
}

func ones(n int) []int { return slices.Repeat([]int{1}, n) }

// ParseSeats gives the seats of each option, from "2" or "Mon=2, Tue=3" or both. Any other has one.
func ParseSeats(text string, options []string) ([]int, error) {
	seats := ones(len(options))
	return seats, setSeats(seats, text, options)
}

const mostSeats = 1_000_000

func seatCount(text string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(Key(strings.TrimSpace(text)), ".0"))
	return n, err == nil && n >= 0 && n <= mostSeats
}

func setSeats(seats []int, text string, options []string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	numbers, named, general, pending := map[string]int{}, map[int]int{}, false, ""
	for i, option := range options {
		numbers[nameKey(option)] = i
	}
	for _, item := range strings.FieldsFunc(strings.ReplaceAll(text, "＝", "="), names.IsColumnGap) {
		at := strings.LastIndexByte(item, '=')
		n, isCount := seatCount(item[at+1:])
		switch {
		case at < 0 && isCount && pending == "" && !general:
			copy(seats, slices.Repeat([]int{n}, len(seats)))
			general = true
		case at < 0 && len(pending) < 4*longestName: // the option's name has a comma
			pending += item + ","
		case !isCount:
			return message.New("table.bad_seats", message.Quoted(text))
		default:
			name := pending + item[:max(at, 0)]
			option, known := numbers[nameKey(tidy(unquoted(strings.TrimSpace(name))))]
			if !known {
				return message.New("table.seats_option", message.Quoted(name), listed(options))
			}
			named[option], pending = n, ""
		}
	}
	if strings.Trim(pending, " ,") != "" {
		return message.New("table.bad_seats", message.Quoted(text))
	}
	for option, n := range named {
		seats[option] = n
	}
	return nil
}

// listed quotes the first few of people's words.
func listed(all []string) message.Message {
	var first []message.Message
	for _, name := range all[:min(len(all), mostListed)] {
		first = append(first, message.New("join.code", message.Quoted(name)))
	}
	return message.ListOf(first, len(all))
}

package allocation

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/seeded"
	"github.com/bombgrid/bombgrid/solver/table"
)

func names(prefix string, n int) (list []string) {
	for i := range n {
		list = append(list, fmt.Sprint(prefix, i+1))
	}
	return list
}

func blank(kind table.Kind, people, options, seats int) *table.Table {
	return &table.Table{Kind: kind, People: names("p", people), Options: names("o", options), Seats: slices.Repeat([]int{seats}, options)}
}

func made(t testing.TB, in *table.Table, seed int64) *Allocation {
	t.Helper()
	a, err := Make(t.Context(), in, seed)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// best tries every way to place the people from one on. A buddy takes their own seat too.
func best(t *table.Table, person int32, seats []int) (count int, total int64) {
	if int(person) == len(t.People) {
		return 0, 0
	}
	count, total = best(t, person+1, seats)
	for _, p := range t.Pairs {
		if p.Person != person || seats[p.Option] == 0 || t.Buddies && seats[person] == 0 {
			continue
		}
		seats[p.Option]--
		n, sum := best(t, person+1, seats)
		seats[p.Option]++
		if n, sum = n+1, sum+p.Cost; n > count || n == count && sum > total == t.Most {
			count, total = n, sum
		}
	}
	return count, total
}

func randomTable(r *rand.Rand) *table.Table {
	t := blank([]table.Kind{table.Choices, table.Costs}[r.IntN(2)], 1+r.IntN(7), 1+r.IntN(5), 1)
	if t.Buddies = t.Kind == table.Choices && r.IntN(2) == 0; t.Buddies {
		t.Options, t.Seats = t.People, slices.Repeat([]int{1}, len(t.People))
	}
	t.Most = t.Kind == table.Costs && r.IntN(2) == 0
	density, size := r.Float64(), []int64{3, 100, 1 << 59 / 12}[r.IntN(3)]
	for option := range int32(len(t.Options)) {
		if !t.Buddies {
			t.Seats[option] = r.IntN(3)
		}
		for person := range int32(len(t.People)) {
			if p := (table.Pair{Person: person, Option: option}); r.Float64() < density && (!t.Buddies || person < option) {
				if t.Kind == table.Costs {
					p.Cost = r.Int64N(2*size) - size
				}
				t.Pairs = append(t.Pairs, p)
			}
		}
	}
	return t
}

func TestAgreesWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for seed := range int64(3000) {
		in := randomTable(r)
		a := made(t, in, seed)
		count, total := best(in, 0, slices.Clone(in.Seats))
		if len(a.Chosen) != count || a.Total() != fmt.Sprint(total) {
			t.Fatalf("%+v: placed %d for %s, and the best is %d for %d", in, len(a.Chosen), a.Total(), count, total)
		}
		for _, p := range a.Chosen {
			if !slices.Contains(in.Pairs, p) || a.Given[p.Person] != p.Option || a.Taken()[p.Option] > in.Seats[p.Option] || in.Buddies && a.Given[p.Option] != p.Person {
				t.Fatalf("%+v: %v breaks a rule", in, p)
			}
		}
		for _, person := range a.withoutChoices() {
			if slices.ContainsFunc(in.Pairs, func(p table.Pair) bool { return p.Person == person || in.Buddies && p.Option == person }) {
				t.Fatalf("%+v: %d chose something, and gets no reason", in, person)
			}
		}
		for _, s := range a.Shortages {
			if fault := refute(in, s, count); fault != "" {
				t.Fatalf("%+v: in %+v, %s", in, s, fault)
			}
		}
	}
}

// Many seats that nobody wants change no result, but send the table to a flow.
func TestSquaresAgreeWithFlows(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for seed := range int64(300) {
		side := []int{4, 7, 120}[min(seed%20/8, 2)]
		in := blank(table.Costs, side-r.IntN(2), side-r.IntN(2), 1)
		in.Most, in.Seats[1] = r.IntN(2) == 0, r.IntN(3)
		for person := range int32(len(in.People)) {
			for option := range int32(len(in.Options)) {
				if r.IntN(10) > 0 && (person > 1 || option == 0) { // the first two want only one option
					in.Pairs = append(in.Pairs, table.Pair{Person: person, Option: option, Cost: r.Int64N(200) - 100})
				}
			}
		}
		square := made(t, in, seed)
		in.Options, in.Seats = append(in.Options, names("unwanted", 3)...), append(in.Seats, side, side, side)
		if flow := made(t, in, seed); len(square.Chosen) != len(flow.Chosen) || square.Total() != flow.Total() {
			t.Fatalf("seed %d: %d placed for %s, and by a flow %d for %s", seed, len(square.Chosen), square.Total(), len(flow.Chosen), flow.Total())
		}
	}
}

func refute(t *table.Table, s Shortage, count int) (fault string) {
	for _, p := range t.Pairs {
		leaves := func(from, to int32) bool {
			return slices.Contains(s.People, from) && !slices.Contains(s.Options, to) && (!t.Buddies || !slices.Contains(s.People, to))
		}
		if leaves(p.Person, p.Option) || t.Buddies && leaves(p.Option, p.Person) {
			return "someone has another option"
		}
	}
	if t.Buddies {
		return []string{"the people are an even number", ""}[len(s.People)%2]
	}
	seats := 0
	for _, option := range s.Options {
		seats += t.Seats[option]
	}
	if seats != s.Seats || len(s.People) != seats+len(s.LeftOut) {
		return "the seats are miscounted"
	}
	more := slices.Clone(t.Seats)
	more[s.Wanted]++
	if n, _ := best(t, 0, more); n != count+1 {
		return "one more seat places nobody"
	}
	return ""
}

// These tables have more pairs than the first network takes.
func TestFullTablesAgreeWithOneWholeNetwork(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for seed := range int64(300) {
		in := blank(table.Costs, 1+r.IntN(60), 1+r.IntN(60), 1)
		in.Most = r.IntN(2) == 0
		noise, density := 1+r.Int64N(50), 0.3+r.Float64()
		for option := range in.Seats {
			in.Seats[option] = r.IntN(3)
			for person := range in.People {
				if r.Float64() < density {
					in.Pairs = append(in.Pairs, table.Pair{Person: int32(person), Option: int32(option), Cost: seed%3*int64(person*option) + r.Int64N(noise)})
				}
			}
		}
		a := made(t, in, seed)
		draw := seeded.New(seed)
		whole := seating{Allocation: a, people: draw.Order(len(in.People)), options: draw.Order(len(in.Options)), order: draw.Order(len(in.Pairs)), admitted: slices.Repeat([]bool{true}, len(in.Pairs))}
		n, _ := whole.network()
		f, err := n.Cheapest(t.Context(), flow.Unlimited)
		if err != nil {
			t.Fatal(err)
		}
		total, _ := n.Cost(f)
		if int64(len(a.Chosen)) != n.Value(f) || a.Total() != fmt.Sprint(max(total, -total)) {
			t.Fatalf("seed %d: placed %d for %s, and the best is %d for %d", seed, len(a.Chosen), a.Total(), n.Value(f), total)
		}
	}
}

// In each table the people are all alike, and so are the options, but for their places in it.
func TestTiesFavourNoPlace(t *testing.T) {
	const draws = 3000
	for _, kind := range []table.Kind{table.Choices, table.Costs, table.Matrix} {
		in := blank(kind, 5, 3, 1)
		if in.Buddies = kind == table.Matrix; in.Buddies {
			in.Options = in.People
		}
		for person := range int32(5) {
			for option := range int32(len(in.Options)) {
				if !in.Buddies || person < option {
					in.Pairs = append(in.Pairs, table.Pair{Person: person, Option: option, Cost: 7})
				}
			}
		}
		times := map[table.Pair]float64{}
		for seed := range int64(draws) {
			for _, p := range made(t, in, seed).Chosen {
				times[p]++
			}
		}
		for _, p := range in.Pairs { // each has one chance in five
			if deviation := math.Sqrt(draws * 0.2 * 0.8); math.Abs(times[p]-draws/5) > 4*deviation {
				t.Errorf("kind %d: %v was chosen %v times in %d", kind, p, times[p], draws)
			}
		}
	}
}

func TestASeedRepeatsItsDraw(t *testing.T) {
	in := ranked(200, 20)
	first := made(t, in, 7).Given
	slices.Reverse(in.Pairs)
	if !slices.Equal(first, made(t, in, 7).Given) || slices.Equal(first, made(t, in, 8).Given) {
		t.Error("the draw does not go by the seed alone")
	}
}

func TestReport(t *testing.T) {
	a := made(t, &table.Table{Kind: table.Costs, Places: 2, People: []string{"=Ann", "Bo", "Cy", "Di"}, Options: []string{"Hall", "König"}, Seats: []int{1, 1},
		Pairs: []table.Pair{{Cost: -10}, {Person: 1, Cost: 500}, {Person: 1, Option: 1, Cost: 30}, {Person: 2, Option: 1, Cost: 31}}}, 1)
	const why = "=Ann, Bo and Cy can have only Hall and König: 3 people for 2 seats. One more seat for König would place Cy."
	var object strings.Builder
	if err := a.WriteJSON(&object); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{
		{object.String(), `{"count":2,"total":0.2,"pairs":[["=Ann","Hall"],["Bo","König"]],"left_out":["Cy","Di"]}` + "\n"},
		{a.List(), "=Ann  Hall   (-0.1)\nBo    König  (0.3)"},
		{message.Lines(a.Reasons()...).Error(), "Left out: Cy. " + why + "\nLeft out: Di. The table allows them nothing."},
		{string(a.CSV(message.Message.Error)), "\ufeffperson,option,cost,reason\n'=Ann,Hall,-0.1,\nBo,König,0.3,\nCy,,,\"'" + why + "\"\nDi,,,The table allows them nothing.\n"},
	} {
		if c[0] != c[1] {
			t.Errorf("got\n%s\nwant\n%s", c[0], c[1])
		}
	}
}

// ranked has a seat for everyone, and five choices each, of which some are far more popular than others.
func ranked(people, options int) *table.Table {
	r, t := rand.New(rand.NewPCG(3, 4)), blank(table.Ranks, people, options, people/options)
	for person := range int32(people) {
		var chosen []int32
		for len(chosen) < 5 {
			if option := int32(r.Float64() * r.Float64() * float64(options)); !slices.Contains(chosen, option) {
				chosen = append(chosen, option)
				t.Pairs = append(t.Pairs, table.Pair{Person: person, Option: option, Cost: int64(len(chosen))})
			}
		}
	}
	return t
}

// BenchmarkRanks goes from a form's CSV to the result's.
func BenchmarkRanks(b *testing.B) {
	for _, size := range [][2]int{{500, 20}, {500, 200}, {5000, 200}} {
		in, file := ranked(size[0], size[1]), []byte("Name,First choice,Second choice,Third choice,Fourth choice,Fifth choice")
		for _, p := range in.Pairs {
			if p.Cost == 1 {
				file = append(file, "\n"+in.People[p.Person]...)
			}
			file = append(file, ","+in.Options[p.Option]...)
		}
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				t, err := table.Read(b.Context(), file, table.Options{Seats: fmt.Sprint(in.Seats[0]), Limits: table.CommandLine})
				if err != nil {
					b.Fatal(err)
				}
				made(b, t, 1).CSV(message.Message.Error)
			}
		})
	}
}

// BenchmarkCosts allows every pair, up to the limit. In all but random tables, everyone ranks the options alike.
func BenchmarkCosts(b *testing.B) {
	r := rand.New(rand.NewPCG(5, 6))
	costs := map[string]func(person, option int) int{
		"random":  func(_, _ int) int { return r.IntN(1000) },
		"equal":   func(_, _ int) int { return 1 },
		"popular": func(_, option int) int { return option + r.IntN(20) },
		"product": func(person, option int) int { return person * option },
	}
	for _, c := range []struct {
		costs                  string
		people, options, seats int
	}{{"random", 1414, 1414, 1}, {"random", 5000, 400, 1}, {"random", 5000, 400, 13}, {"random", 400, 5000, 1},
		{"equal", 1414, 1414, 1}, {"popular", 1414, 1414, 1}, {"product", 1414, 1414, 1}, {"product", 1414, 1414, 2}, {"product", 1414, 1414, 3}, {"random", 1414, 1414, 2}} {
		b.Run(fmt.Sprintf("%s/%dx%d,seats=%d", c.costs, c.people, c.options, c.seats), func(b *testing.B) {
			in := blank(table.Costs, c.people, c.options, c.seats)
			in.Pairs = make([]table.Pair, c.people*c.options)
			for i := range in.Pairs {
				in.Pairs[i] = table.Pair{Person: int32(i / c.options), Option: int32(i % c.options), Cost: int64(costs[c.costs](i/c.options, i%c.options))}
			}
			b.ReportAllocs()
			for b.Loop() {
				made(b, in, 1)
			}
		})
	}
}

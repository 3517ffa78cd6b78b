package bombs

import (
	"fmt"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// student is the textbook program. Its zero value is right, and each field is a flaw.
type student struct {
	byColumns, unmarks, stopsEarly, spendsNumbers, fixedEnds, skipsSoft bool
	numbers, edges, degree, depth, cells                                int // the most that it has room for
	atLeastOne                                                          bool
}

func over(n, room int) bool { return room > 0 && n > room }

// read numbers both kinds of segment from 1, and gives a pair for each empty cell.
func (s student) read(g rawBoard) (pairs [][2]int, total [2]int) {
	number := make([][2]int, len(g.cells))
	for side, d := range [][4]int{{g.rows, g.cols, g.cols, 1}, {g.cols, g.rows, 1, g.cols}} {
		for line := range d[0] {
			open := false
			for i := range d[1] {
				cell := line*d[2] + i*d[3]
				c := board.Cell(g.cells[cell])
				if s.spendsNumbers && i == 0 {
					total[side]++
				}
				starts := !open && (c == board.Empty || c == board.Soft && !s.skipsSoft)
				if s.spendsNumbers && c == board.Hard || !s.spendsNumbers && starts {
					total[side]++
				}
				open, number[cell][side] = c != board.Hard && (open || starts), total[side]
			}
		}
	}
	for cell, pair := range number {
		if board.Cell(g.cells[cell]) == board.Empty {
			pairs = append(pairs, pair)
		}
	}
	return pairs, total
}

func (s student) run(g rawBoard) (r judge.Run) {
	pairs, total := s.read(g)
	if s.fixedEnds {
		return judge.Run{Output: fmt.Sprint(flow(pairs, total, len(g.cells)+1, len(g.cells)+2))}
	}
	from, to := 0, 1
	if s.byColumns {
		from, to = 1, 0
	}
	next, mate, seen := make([][]int, total[from]+1), make([]int, total[to]+1), make([]bool, total[to]+1)
	for _, p := range pairs {
		if next[p[from]] = append(next[p[from]], p[to]); over(max(p[0], p[1]), s.numbers) || over(len(next[p[from]]), s.degree) {
			return judge.Run{Crash: "index"}
		}
	}
	if over(len(pairs), s.edges) || over(max(g.rows, g.cols), s.cells) && min(g.rows, g.cols) == 1 {
		return judge.Run{Crash: "index"}
	}
	steps, count := 0, 0
	var search func(u, depth int) bool
	search = func(u, depth int) bool {
		if over(depth, s.depth) {
			r.Crash = "stack"
		}
		for _, v := range next[u] {
			if steps++; s.unmarks && steps > 1_000_000 {
				r.Late = true
				return false
			}
			if !seen[v] {
				if seen[v] = true; mate[v] == 0 || search(mate[v], depth+1) {
					mate[v] = u
					return true
				}
				seen[v] = !s.unmarks
			}
		}
		return false
	}
	for u := 1; u < len(next) && (!s.stopsEarly || count < total[to]); u++ {
		if clear(seen); search(u, 1) {
			count++
		}
	}
	if s.atLeastOne {
		count = max(count, 1)
	}
	r.Output = fmt.Sprintln(count)
	return r
}

// flow numbers the column segments after the rows, and takes its source and sink as given.
func flow(pairs [][2]int, total [2]int, source, sink int) (count int) {
	var to, room []int
	out := make([][]int, max(sink, total[0]+total[1])+1)
	add := func(u, v int) {
		out[u], out[v] = append(out[u], len(to)), append(out[v], len(to)+1)
		to, room = append(to, v, u), append(room, 1, 0)
	}
	for _, p := range pairs {
		add(p[0], total[0]+p[1])
	}
	for u := range total[0] {
		add(source, u+1)
	}
	for v := range total[1] {
		add(total[0]+v+1, sink)
	}
	seen := make([]bool, len(out))
	var push func(u int) bool
	push = func(u int) bool {
		seen[u] = true
		return u == sink || slices.ContainsFunc(out[u], func(e int) bool {
			if room[e] == 0 || seen[to[e]] || !push(to[e]) {
				return false
			}
			room[e], room[e^1] = 0, 1
			return true
		})
	}
	for ; push(source); clear(seen) {
		count++
	}
	return count
}

func TestWrongProgramsFailOnEverySeed(t *testing.T) {
	programs := map[student]judge.Diagnosis{
		{fixedEnds: true}:                    "thin_boards",
		{fixedEnds: true, skipsSoft: true}:   "thin_boards",
		{cells: 49}:                          "thin_boards",
		{unmarks: true}:                      "too_slow",
		{unmarks: true, byColumns: true}:     "too_slow",
		{unmarks: true, stopsEarly: true}:    "too_slow",
		{edges: 2499}:                        "few_edges",
		{spendsNumbers: true, numbers: 1500}: "spent_numbers",
		{spendsNumbers: true, numbers: 2400}: "spent_numbers",
		{numbers: 1005}:                      "small_arrays",
		{numbers: 1249}:                      "",
		{degree: 49}:                         "",
		{depth: 750}:                         "",
		{depth: 750, byColumns: true}:        "",
		{atLeastOne: true}:                   "",
	}
	for seed := int64(1); seed <= 20; seed++ {
		set := gameSet(t, seed)
		results := func(s student) []judge.Result {
			return running(set, func(_ int, g rawBoard) judge.Run { return s.run(g) })
		}
		if firstFailure(results(student{})) >= 0 || firstFailure(results(student{byColumns: true, spendsNumbers: true})) >= 0 {
			t.Errorf("seed %d fails a right program", seed)
		}
		for s, want := range programs {
			if got := results(s); firstFailure(got) < 0 {
				t.Errorf("seed %d passes %+v", seed, s)
			} else if want != "" {
				wantDiagnoses(t, gameFormat, got, want)
			}
		}
	}
}

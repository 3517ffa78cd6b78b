package practice

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
)

func board(t *testing.T, rows ...string) *solver.Board {
	t.Helper()
	b, err := solver.FromRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestPoints(t *testing.T) {
	for grade, want := range map[Grade][]int{Right: {100, 80, 60, 40}, Near: {40, 20, 10, 10}, Weak: {10, 10, 10, 10}, Nothing: {0, 0, 0, 0}} {
		for hints, points := range want {
			if got := (Entry{Grade: grade, Hints: hints}).Points(); got != points {
				t.Errorf("grade %d after %d hints: %d points, want %d", grade, hints, got, points)
			}
		}
	}
}

func TestJudge(t *testing.T) {
	b := []*solver.Board{board(t, "*x*##", "**x**", "*#x#*")}
	place, cover := Task{Kind: Place, Boards: b, Counts: []int{4}}, Task{Kind: Cover, Boards: b, Counts: []int{4}}
	improve := Task{Kind: Improve, Boards: b, Counts: []int{4}, Given: generate.FirstFit(b[0])}
	for _, c := range []struct {
		task   Task
		answer string
		want   Grade
	}{
		{place, "c1 b2 a3 e3", Right}, {place, "C1,d2, (3,1) e3 e3", Right}, {place, "*xB##\n**xB*\nB#x#B", Right},
		{place, "a1 b2 e3", Near}, {place, "a1", Weak}, {place, "", Nothing}, {place, "a1 c1 b2 e3", Nothing}, {place, "*Bx##\n**x**\n*#x#*", -1},
		{place, "*B*##\n**x**\n*#x#*", Nothing}, {place, "a9", -1},
		{improve, "a1 b2 e3", Nothing}, {improve, "a3 b2 e3", Near}, {improve, "c1 b2 a3 e3", Right},
		{cover, "b1h e2h a3h e3h", Right}, {cover, "a1v c1v a2h e2v", Right}, {cover, "a1v b2v c1v d2v e2v", Near},
		{cover, "a1h a2h a3h e3h a1v b1v", Weak}, {cover, "a1h a2h a3h", Nothing}, {cover, "a1", -1},
	} {
		got := Grade(-1)
		if answer, err := c.task.Read(c.answer); err == nil {
			got = c.task.Judge(answer).Grade
		}
		if got != c.want {
			t.Errorf("%s %q: grade %d, want %d", c.task.Kind, c.answer, got, c.want)
		}
	}
}

// From any answer, however bad, following the hints must end at a right one.
func TestHintsLeadToARightAnswer(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(1, 2)), context.Background()
	for range 20 {
		rounds, err := Setup{Rounds: 9, Kind: Mixed}.Deal(ctx, random.Int64)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range rounds {
			solution, err := solver.Solve(ctx, r.Board())
			if err != nil {
				t.Fatal(err)
			}
			classes, err := solution.Classes(ctx)
			if err != nil {
				t.Fatal(err)
			}
			next, a := r.nextBomb, Answer{}
			for range random.IntN(9) {
				p := solver.Pos{Row: random.IntN(5), Col: random.IntN(5)}
				if r.Kind != Cover {
					a = a.Toggle(Answer{Cells: []solver.Pos{p}})
				} else if s, ok := r.Board().SegmentAt(p, solver.Dir(random.IntN(2))); ok {
					a = a.Toggle(Answer{Segments: []solver.Segment{s}})
				}
			}
			if r.Kind == Cover {
				next = r.nextSegment
			}
			for hints := 0; r.Judge(a).Grade != Right; hints++ {
				_, move, err := next(ctx, a)
				if err != nil || hints > 60 {
					t.Fatalf("%s on\n%v\nstuck at %v: %v", r.Kind, r.Board(), a, err)
				}
				after := a.Toggle(move)
				if added := move.Cells; r.Kind == Place && len(after.Cells) > 0 && after.Cells[len(after.Cells)-1] == added[len(added)-1] {
					if p := added[len(added)-1]; classes[p.Row*r.Board().Cols()+p.Col] == solver.Never {
						t.Fatalf("from %v on\n%v\nthe hint is %v, which no optimal placement has", a, r.Board(), p)
					}
				}
				a = after
			}
		}
	}
}

func TestLevelsRise(t *testing.T) {
	for rounds, want := range map[int]string{1: "e", 2: "eh", 3: "emh", 5: "eemmh", 6: "eemmhh"} {
		got := ""
		for i := range rounds {
			got += Setup{}.levelOf(i, rounds).String()[:1]
		}
		if got != want {
			t.Errorf("%d rounds: %s, want %s", rounds, got, want)
		}
	}
}

func TestParseClock(t *testing.T) {
	for text, want := range map[string]int{"18:00": 1080, "6pm": 1080, "6:30 PM": 1110, "6 p.m.": 1080, "12am": 0, "12pm": 720, "9:05": 545, "18.30": 1110, "18": 1080,
		"6": -1, "24:00": -1, "13pm": -1, "": -1, "noonish": -1} {
		got, err := ParseClock(text)
		if err != nil {
			got = -1
		}
		if got != want {
			t.Errorf("%q: %d, want %d", text, got, want)
		}
	}
}

func TestParseZone(t *testing.T) {
	for text, want := range map[string]string{"Europe/Berlin": "Europe/Berlin", "new york": "America/New_York", "asia/SHANGHAI": "Asia/Shanghai", "utc": "UTC", "São Paulo": "America/Sao_Paulo",
		"Dar es Salaam": "Africa/Dar_es_Salaam", "port-au-prince": "America/Port-au-Prince", "US/Pacific": "US/Pacific",
		"EST": "", "Local": "", "": "", "Atlantis": "", "../../etc/passwd": ""} {
		got := ""
		if zone, err := ParseZone(text); err == nil {
			got = zone.String()
		}
		if got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

func TestParseDays(t *testing.T) {
	for text, want := range map[string]string{"mon-fri": "on weekdays", "Sat, Sun": "on Sat, Sun", "fri-mon": "on Mon, Fri, Sat, Sun", "tuesday thurs": "on Tue, Thu",
		"every day": "every day", "t": "", "mon-": "", "": "", "moon": ""} {
		got := ""
		if days, err := ParseDays(text); err == nil {
			got = days.String()
		}
		if got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

// These zones change their clocks at midnight, or by half an hour.
func TestEachDayOfAYearHasOneTime(t *testing.T) {
	for _, name := range []string{"America/Santiago", "America/Havana", "America/Nuuk", "Australia/Lord_Howe", "Europe/London", "Pacific/Auckland"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, minute := range []int{0, 30, 90, 135, 720, 1410} {
			s := Schedule{Minute: minute, Zone: zone, Days: EveryDay}
			at, moved := s.Next(time.Date(2027, 1, 1, 0, 0, 0, 0, zone)), 0
			for range 365 {
				next := s.Next(at)
				if gap := next.Sub(at); gap < 23*time.Hour || gap > 25*time.Hour {
					t.Fatalf("%s at %s: %v follows %v", name, s.Clock(), next, at)
				}
				if at = next; at.In(zone).Format("15:04") != s.Clock() {
					moved++
				}
			}
			if moved > 1 {
				t.Errorf("%s at %s: %d days are at another time", name, s.Clock(), moved)
			}
		}
	}
}

func TestAChangeDuringDeliveryIsSentToo(t *testing.T) {
	now := time.Unix(1e9, 0)
	s := Start("id", Venue{}, "alice", false, []Round{{Number: 1, Time: time.Minute}}, now)
	post, _ := s.Claim(now)
	if _, twice := s.Claim(now); twice {
		t.Fatal("one post was claimed twice")
	}
	if err := s.Extend(time.Minute, now); err != nil {
		t.Fatal(err)
	}
	s.Sent(post, "message", now, now)
	edit, due := s.Claim(now)
	if !due || edit.Message != "message" || !s.Round(1).Deadline.Equal(now.Add(2*time.Minute)) {
		t.Errorf("edit %+v, due %v, deadline %v", edit, due, s.Round(1).Deadline)
	}
}

func TestStoppingWithdrawsARoundThatNobodySaw(t *testing.T) {
	now := time.Unix(1e9, 0)
	s := Start("id", Venue{}, "alice", false, []Round{{Number: 1, Time: time.Minute}}, now)
	s.Stop(Stopped, now, now)
	if s.RoundAt(now) != nil || !slices.Equal(s.Posts, []Post{{Kind: RecapPost, Round: 1, Due: now}}) {
		t.Errorf("posts %+v", s.Posts)
	}
}

package session

import (
	"slices"
	"testing"

	"time"

	_ "github.com/bombgrid/bombgrid/bot/i18n" // for its messages

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestPoints(t *testing.T) {
	for grade, want := range map[problem.Grade][]int{problem.Right: {100, 80, 60, 40}, problem.Near: {40, 20, 10, 10}, problem.Weak: {10, 10, 10, 10}, problem.Nothing: {0, 0, 0, 0}} {
		for hints, points := range want {
			if got := (Entry{Grade: grade, Hints: hints}).Points(); got != points {
				t.Errorf("grade %d after %d hints: %d points, want %d", grade, hints, got, points)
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
			got = days.Phrase().Error()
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
	s := StartRounds("id", chat.Place{}, "alice", false, []Round{{Number: 1, Time: time.Minute}}, now)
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
	s := StartRounds("id", chat.Place{}, "alice", false, []Round{{Number: 1, Time: time.Minute}}, now)
	s.Stop(Stopped, now, now)
	if s.RoundAt(now) != nil || !slices.Equal(s.Posts, []Post{{Kind: RecapPost, Round: 1, Due: now}}) {
		t.Errorf("posts %+v", s.Posts)
	}
}

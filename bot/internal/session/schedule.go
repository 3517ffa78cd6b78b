package session

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // the image, and Windows, have no zone files
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// Schedule is when a daily puzzle is posted.
type Schedule struct {
	Minute  int // after midnight, on the zone's clocks
	Zone    *time.Location
	Days    Days
	Level   problem.Level
	Problem problems.Name
}

// Phrase describes the schedule.
func (s Schedule) Phrase() message.Message {
	what := s.Level.Name()
	if s.Problem != "" {
		what = message.New("daily.of_problem", what, s.Problem)
	}
	return message.New("daily.schedule", what, s.Clock(), s.Zone, s.Days.Phrase())
}

// Clock gives the time of day, as "18:00".
func (s Schedule) Clock() string { return fmt.Sprintf("%02d:%02d", s.Minute/60, s.Minute%60) }

// Next is the first scheduled time later than after. Each day has one: a time that
// the clocks repeat is its first pass, and one that they skip moves on with them.
func (s Schedule) Next(after time.Time) time.Time {
	year, month, day := after.In(s.Zone).Date()
	// A skipped time late yesterday may fall today.
	for day--; ; day++ {
		wall := time.Date(year, month, day, 0, s.Minute, 0, 0, time.UTC)
		if at := s.instant(wall); s.Days.Has(wall.Weekday()) && at.After(after) {
			return at
		}
	}
}

// instant settles what time.Date leaves open around a change of the clocks.
func (s Schedule) instant(wall time.Time) time.Time {
	offset := func(t time.Time) time.Duration {
		_, seconds := t.In(s.Zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offset(wall.AddDate(0, 0, -1)), offset(wall.AddDate(0, 0, 1))
	if offset(wall.Add(-before)) != before && offset(wall.Add(-after)) == after {
		return wall.Add(-after)
	}
	return wall.Add(-before)
}

// ParseClock reads "18:00", "6pm" or "6:30 PM" as minutes after midnight.
func ParseClock(text string) (int, error) {
	compact := strings.NewReplacer(" ", "", "a.m.", "am", "p.m.", "pm", ".", ":").Replace(strings.ToLower(text))
	for _, layout := range []string{"15:04", "3pm", "3:04pm"} {
		if t, err := time.Parse(layout, compact); err == nil {
			return t.Hour()*60 + t.Minute(), nil
		}
	}
	// A lone hour up to 12 could be morning or evening.
	if hour, err := strconv.Atoi(compact); err == nil && hour > 12 && hour < 24 {
		return hour * 60, nil
	}
	return 0, message.New("daily.bad_time")
}

// ParseZone reads an IANA zone or its city, in any case, or an offset such as UTC+8. Abbreviations
// such as EST are refused, since they ignore daylight saving or name several zones.
// It reads back the name of any zone that it gives.
func ParseZone(text string) (*time.Location, error) {
	if zone := fixedZone(strings.ToUpper(strings.Join(strings.Fields(text), ""))); zone != nil {
		return zone, nil
	}
	// Zones have no accents: São Paulo is Sao_Paulo.
	name := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(strings.Join(strings.Fields(text), "_")))
	if slices.Contains([]string{"BEIJING", "ASIA/BEIJING", "CHINA"}, strings.ToUpper(name)) { // no zone is named after Beijing
		name = "Asia/Shanghai"
	}
	var names []string
	for _, spelling := range []string{titleCase(name), name} {
		if strings.Contains(name, "/") {
			names = append(names, spelling)
			continue
		}
		for region := range strings.FieldsSeq("Europe America Asia Africa Australia Pacific Atlantic Indian America/Argentina America/Indiana Antarctica") {
			names = append(names, region+"/"+spelling)
		}
	}
	for _, name := range names {
		if zone, err := time.LoadLocation(name); err == nil {
			return zone, nil
		}
	}
	return nil, message.New("daily.bad_zone")
}

var offsetPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:UTC|GMT)(?:([+-])0?(\d|1[0-4])(?::?(?:00|(30|45)))?)?$`)
})

// fixedZone is nil unless the text is UTC, or an offset from it.
func fixedZone(text string) *time.Location {
	part := offsetPattern().FindStringSubmatch(text)
	if part == nil {
		return nil
	}
	offset, _ := time.ParseDuration(part[1] + "0" + part[2] + "h0" + part[3] + "m") // the pattern has checked it
	if offset == 0 {
		return time.UTC
	}
	return time.FixedZone(strings.TrimSuffix("UTC"+part[1]+part[2]+":"+part[3], ":"), int(offset.Seconds()))
}

func titleCase(name string) string {
	title := []byte(strings.ToLower(name))
	for i, c := range title {
		if c >= 'a' && c <= 'z' && (i == 0 || strings.IndexByte("/_-", title[i-1]) >= 0) {
			title[i] = c - 'a' + 'A'
		}
	}
	return strings.NewReplacer("_Of_", "_of_", "_Es_", "_es_", "-Au-", "-au-").Replace(string(title))
}

// Days is a set of weekdays, with bit 0 for Sunday. It is stored.
type Days uint8

// The sets that have a name.
const (
	EveryDay Days = 0b1111111
	weekdays Days = 0b0111110
	weekends Days = 0b1000001
)

// Has tells whether the day is in the set.
func (d Days) Has(day time.Weekday) bool { return d>>day&1 != 0 }

// Phrase names the days.
func (d Days) Phrase() message.Message {
	switch d {
	case EveryDay:
		return message.New("daily.every_day")
	case weekdays:
		return message.New("daily.on_weekdays")
	}
	var names []message.Message
	for i := range time.Weekday(7) {
		if day := (time.Monday + i) % 7; d.Has(day) {
			names = append(names, message.New("day."+strings.ToLower(day.String())))
		}
	}
	return message.New("daily.on_days", message.List(names, len(names)))
}

// ParseDays reads "daily", "weekdays", "weekends", or days and ranges such as "mon,wed" or "mon-fri".
func ParseDays(text string) (Days, error) {
	bad := message.New("daily.bad_days")
	var days Days
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", " - ", "-", "every day", "daily").Replace(strings.ToLower(text))) {
		switch word {
		case "daily", "all", "everyday":
			days |= EveryDay
		case "weekdays":
			days |= weekdays
		case "weekends", "weekend":
			days |= weekends
		default:
			from, to, isRange := strings.Cut(word, "-")
			if !isRange {
				to = from
			}
			first, last := weekday(from), weekday(to)
			if first < 0 || last < 0 {
				return 0, bad
			}
			for i := range (last-first+7)%7 + 1 {
				days |= 1 << ((first + i) % 7)
			}
		}
	}
	if days == 0 {
		return 0, bad
	}
	return days, nil
}

func weekday(word string) int {
	return slices.IndexFunc([]string{"sundays", "mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays"},
		func(name string) bool { return len(word) >= 3 && strings.HasPrefix(name, word) })
}

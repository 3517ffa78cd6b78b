package session

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/solver/message"
)

var spanPart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([\d.]+) ?(?:(w)(?:eeks?)?|(d)(?:ays?)?|(h)(?:ours?)?|(m)(?:in(?:ute)?s?)?|(s)(?:ec(?:ond)?s?)?) ?`)
})

// ParseSpan reads a length of time such as "90s", "1 hour" or "2d12h".
func ParseSpan(text string) (span time.Duration, ok bool) {
	units := map[string]time.Duration{"w": 7 * 24 * time.Hour, "d": 24 * time.Hour, "h": time.Hour, "m": time.Minute, "s": time.Second}
	for text = strings.ToLower(strings.TrimSpace(text)); text != ""; {
		part := spanPart().FindStringSubmatch(text)
		if part == nil {
			return 0, false
		}
		n, err := strconv.ParseFloat(part[1], 64)
		unit := units[strings.Join(part[2:], "")]
		if err != nil || n*float64(unit)+float64(span) > float64(100*MaxHomework) {
			return 0, false
		}
		span, text = span+time.Duration(n*float64(unit)), text[len(part[0]):]
	}
	return span, span > 0
}

// Due is a deadline as it was typed: after a span, or at a time of some day.
type Due struct {
	text   string
	after  time.Duration
	minute int            // or wholeDay
	zone   *time.Location // if it names one
	days   Days           // the next of these, unless a date or an offset is given
	date   string         // with its year, or as 01-02 for the next such day
	ahead  int            // 1 for today, 2 for tomorrow, and so on
	week   bool           // the day is in the week after this one, which begins on Monday
}

// wholeDay stands for the time of a day that was given without one.
const wholeDay = -1

// ParseDue reads "7d", "18:00", "fri", "next mon 9am", "tomorrow 6pm" or "2027-01-15 18:00", and a zone after it.
func ParseDue(text string) (Due, error) {
	words := strings.Fields(text)
	d, err := parseDue(text)
	for zoneWords := 1; err != nil && zoneWords < min(len(words), 4); zoneWords++ { // as in Dar es Salaam
		cut := len(words) - zoneWords
		if before, bad := parseDue(strings.Join(words[:cut], " ")); bad == nil {
			if before.zone, bad = ParseZone(strings.Join(words[cut:], " ")); bad == nil {
				return before, nil
			}
		}
	}
	return d, err
}

// LoneHour is the error of a day with a number that could be its hour, as in "fri 8", or else nil.
func LoneHour(text string) error {
	day := strings.TrimRight(text, "0123456789")
	if d, err := parseDue(day); err != nil || d.minute != wholeDay || day == text {
		return nil
	}
	if _, err := parseDue(text); err != nil {
		return message.New("homework.lone_hour", message.Quoted(text))
	}
	return nil
}

func parseDue(text string) (d Due, err error) {
	if after, ok := ParseSpan(text); ok {
		return Due{text: text, after: after}, nil
	}
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	d.text = text
	text, d.week = strings.CutPrefix(text, "next ")
	day, clock, _ := strings.Cut(text, " ")
	date, notDate := time.Parse("2006-1-2", strings.ReplaceAll(day, "/", "-"))
	_, notDayOfYear := time.Parse("01-02", day)
	switch ahead := map[string]int{"today": 1, "tomorrow": 2, "overmorrow": 3}[day]; {
	case weekday(day) >= 0:
		d.days = 1 << weekday(day)
	case d.week, strings.Trim(text, "0123456789") == "": // a lone number could be anything
		return d, message.New("homework.bad_due")
	case ahead > 0:
		d.ahead = ahead
	case notDate == nil:
		d.date = date.Format(time.DateOnly)
	case notDayOfYear == nil:
		d.date = day
	default:
		d.days, clock = EveryDay, text
	}
	if clock = strings.TrimPrefix(clock, "at "); clock == "" {
		d.minute = wholeDay
	} else if clock == "24:00" {
		d.minute = 24 * 60
	} else if d.minute, err = ParseClock(clock); err != nil {
		return d, message.New("homework.bad_due")
	}
	return d, nil
}

func (d Due) String() string {
	if d.zone != nil {
		return d.text + " " + d.zone.String()
	}
	return d.text
}

// WithoutZone is the same time, on whichever clocks it is read.
func (d Due) WithoutZone() Due {
	d.zone = nil
	return d
}

// Zone is the one that it names, or nil.
func (d Due) Zone() *time.Location { return d.zone }

// Zoned tells whether the deadline depends on a time zone.
func (d Due) Zoned() bool { return d.after == 0 }

// At gives the deadline, as of now and on a zone's clocks, unless it names its own.
func (d Due) At(now time.Time, zone *time.Location) (time.Time, error) {
	at := d.After(now, now, zone)
	return at, Homework{}.Reachable(at, now)
}

// Opening is when something opens at d. A whole day opens at its start.
func (d Due) Opening(now time.Time, zone *time.Location) time.Time {
	d.minute = max(d.minute, 0)
	return d.After(now, now, zone)
}

// After gives the deadline that follows a start: "3d" and "fri" count from then, and
// "tomorrow" and "next fri" from now. A whole day is due in its last minute.
func (d Due) After(start, now time.Time, zone *time.Location) time.Time {
	if d.after > 0 {
		return start.Add(d.after)
	}
	if d.minute == wholeDay {
		d.minute = 24*60 - 1
	}
	if d.ahead > 0 || d.week {
		start = now
	}
	s := Schedule{Zone: cmp.Or(d.zone, zone)}
	year, month, day := start.In(s.Zone).Date()
	first, at := time.Date(year, month, day, 0, 0, 0, 0, time.UTC), start
	on := func(date time.Time) time.Time { return s.instant(date.Add(time.Duration(d.minute) * time.Minute)) }
	switch date, notDate := time.Parse(time.DateOnly, d.date); {
	case d.ahead > 0:
		return on(first.AddDate(0, 0, d.ahead-1))
	case notDate == nil:
		return on(date)
	case d.week:
		first = first.AddDate(0, 0, 7-(int(first.Weekday())+6)%7)
	}
	for i := 0; i <= 366 && !at.After(start); i++ {
		if date := first.AddDate(0, 0, i); d.days.Has(date.Weekday()) || date.Format("01-02") == d.date {
			at = on(date)
		}
	}
	return at
}

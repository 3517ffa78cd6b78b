package bot

import (
	"context"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/generate"
)

func bareDaily(word string) string {
	switch _, notDays := practice.ParseDays(word); {
	case startsWithDigit(word):
		return "at"
	case notDays == nil || word == "every" || word == "day" || word == "-":
		return "days"
	case word == "on" || word == "in" || word == "and":
		return filler
	}
	return "zone"
}

// applySchedule changes what the options name, and leaves the rest.
func (c *call) applySchedule(s *practice.Schedule) (err error) {
	if text, given := c.options["at"]; given {
		if s.Minute, err = practice.ParseClock(text); err != nil {
			return err
		}
	}
	if text, given := c.options["zone"]; given {
		if s.Zone, err = practice.ParseZone(text); err != nil {
			return err
		}
	}
	if text, given := c.options["days"]; given {
		if s.Days, err = practice.ParseDays(text); err != nil {
			return err
		}
	}
	s.Level = c.level(s.Level)
	return nil
}

func scheduleText(s practice.Schedule) Text {
	return say("%v, at %v %v time, %v", s.Level, s.Clock(), s.Zone, s.Days)
}

func prepareDailySet(c *call) (work, error) {
	schedule := practice.Schedule{Zone: time.UTC, Days: practice.EveryDay, Level: generate.Medium}
	if err := c.applySchedule(&schedule); err != nil {
		return nil, err
	}
	return func(ctx context.Context) (Reply, error) {
		s, err := c.latest(ctx, true)
		switch {
		case err != nil:
		case running(s):
			s, err = c.update(ctx, s.ID, func(s *practice.Session, _ store.Entries) error {
				schedule = *s.Daily
				if err := c.applySchedule(&schedule); err != nil {
					return err
				}
				s.Reschedule(schedule, c.now())
				return nil
			})
		case c.options["at"] == "":
			err = mistakef("Say when, such as `daily set at=18:00 zone=Berlin`.")
		default:
			s = practice.StartDaily(newSessionID(), practice.Venue(c.Place), schedule, c.now())
			if err = c.create(ctx, s); errors.Is(err, store.ErrRunning) {
				err = mistakef("Someone set a daily board here just now. Run this again to change it.")
			}
		}
		if err != nil {
			return Reply{}, err
		}
		text := say("Daily board: %v. The next one comes %v.", scheduleText(*s.Daily), s.NextDaily(c.now()))
		if s.Daily.Zone == time.UTC && c.options["zone"] == "" {
			text = text.line("You named no zone, so that is UTC. `daily set zone=Berlin` changes it.")
		}
		return Reply{Parts: []Part{{Text: text}}}, nil
	}, nil
}

func (c *call) dailyOff(ctx context.Context) (Reply, error) {
	s, err := c.latest(ctx, true)
	if err != nil {
		return Reply{}, err
	}
	if !running(s) {
		return Reply{}, mistakef("This channel has no daily board.")
	}
	_, err = c.update(ctx, s.ID, func(s *practice.Session, _ store.Entries) error {
		s.Stop(practice.Stopped, c.Arrived, c.now())
		return nil
	})
	return textReply("The daily board is off. Its points stay."), err
}

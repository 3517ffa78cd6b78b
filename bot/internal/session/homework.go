package session

import (
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/words"
)

const (
	// MaxHomework is how far away a deadline may be.
	MaxHomework = 60 * 24 * time.Hour
	// SolutionsInPost is how many tasks' solutions fit in one message.
	SolutionsInPost = 3
	reminderLead    = 24 * time.Hour
)

// Homework is what a session has whose rounds are tasks, all open together.
type Homework struct {
	Closes time.Time
	Lesson int // set in place of tasks
}

// StartHomework opens all the tasks at once.
func StartHomework(id string, place chat.Place, setter string, h Homework, tasks []Round, now time.Time) *Session {
	s := &Session{ID: id, Place: place, Starter: setter, Homework: &h, Total: len(tasks), Current: len(tasks), Created: now, Phase: Open, Rounds: tasks}
	for i := range tasks {
		tasks[i].Begun = now
	}
	s.owe(IntroPost, 0, now)
	s.setCloses(h.Closes, now)
	return s
}

// setCloses moves the deadline, and with it the one reminder if that is still to come.
func (s *Session) setCloses(closes, now time.Time) {
	s.Homework.Closes, s.Due = closes, closes.Add(Grace)
	for i := range s.Rounds {
		s.Rounds[i].Deadline = closes
	}
	if remind := closes.Add(-min(reminderLead, closes.Sub(s.Created)/2)); s.find(ReminderPost, 0) == nil && now.Before(closes) {
		s.Due = remind
	}
}

func (s *Session) advanceHomework(now time.Time) {
	switch closes := s.Homework.Closes; {
	case now.Before(closes):
		s.owe(ReminderPost, 0, now)
		s.Due = closes.Add(Grace)
	case now.Before(closes.Add(Grace)):
		s.Due = closes.Add(Grace)
	default:
		s.closeHomework(Finished, now, now)
	}
}

// ExtendHomework gives more time, unless the deadline has passed and the tasks are no secret any more.
func (s *Session) ExtendHomework(by time.Duration, now time.Time) error {
	switch closes := s.Homework.Closes; {
	case s.Phase != Open || !now.Before(closes):
		return words.Say("homework.over")
	case closes.Add(by).Sub(now) > MaxHomework:
		return words.Say("homework.due_out_of_reach", closes.Add(by))
	default:
		s.setCloses(closes.Add(by), now)
	}
	s.refresh(IntroPost, 0, now)
	s.refresh(ReminderPost, 0, now)
	return nil
}

func (s *Session) closeHomework(why Ending, asked, now time.Time) {
	s.setCloses(earliest(s.Homework.Closes, asked), now)
	if p := s.find(ReminderPost, 0); p != nil && p.Message == "" {
		s.withdraw(ReminderPost, 0)
	}
	for i := range s.Rounds {
		if s.Rounds[i].Closed = true; i%SolutionsInPost == 0 {
			s.owe(ResultPost, i+1, now)
		}
	}
	s.Phase, s.Ending, s.Due = Ended, why, time.Time{}
	s.owe(RecapPost, s.Current, now)
	s.refresh(IntroPost, 0, now)
}

package session

import (
	"context"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	// MaxHomework is how far away a deadline may be.
	MaxHomework = 60 * 24 * time.Hour
	// SolutionsInPost is how many tasks' solutions fit in one message.
	SolutionsInPost = 3
	reminderLead    = 24 * time.Hour
	// A homework that is found more than maxOverdue past its deadline gets extraTime,
	// since nobody could answer while the bot was away.
	maxOverdue = 30 * time.Second
	extraTime  = 24 * time.Hour
)

// homeworkRules keep all the tasks, which are stored as rounds, open until one deadline.
type homeworkRules struct{}

// Homework is what was set, and until when.
type Homework struct {
	Closes time.Time
	Lesson int // set in place of tasks
}

// StartHomework opens all the tasks at once.
func StartHomework(id string, place chat.Place, setter string, h Homework, tasks []Round, now time.Time) *Session {
	s := &Session{ID: id, Mode: HomeworkMode, Place: place, Starter: setter, Homework: h, Total: len(tasks), Current: len(tasks), Created: now, Phase: Open, Rounds: tasks}
	for i := range tasks {
		tasks[i].Begun = now
	}
	s.owe(IntroPost, 0, now)
	s.setCloses(h.Closes, now)
	return s
}

func (homeworkRules) advance(_ context.Context, s *Session, now time.Time, _ func() int64) error {
	switch closes := s.Homework.Closes; {
	case now.Before(closes):
		s.owe(ReminderPost, 0, now)
		s.Due = closes.Add(Grace)
	case now.Before(closes.Add(Grace)):
		s.Due = closes.Add(Grace)
	case s.MissedDeadline(now):
		s.keepOpen(now)
	default:
		s.Stop(Finished, now, now)
	}
	return nil
}

func (homeworkRules) deadline(s *Session, _ *Round, _ time.Time) time.Time { return s.Homework.Closes }

// Homework may stay open past its deadline: see keepOpen.
func (homeworkRules) secretUntil(_ *Session, _ *Round, now time.Time) time.Time {
	return now.Add(MaxHomework)
}

// The channel is not told who has solved a task.
func (homeworkRules) solved(*Session, *Round, time.Time, time.Time) {}

func (homeworkRules) stop(s *Session, why Ending, asked, now time.Time) {
	s.setCloses(earliest(s.Homework.Closes, asked), now)
	s.withdrawNotices()
	for i := range s.Rounds {
		if s.Rounds[i].Closed = true; i%SolutionsInPost == 0 {
			s.owe(ResultPost, i+1, now)
		}
	}
	s.end(why)
	s.owe(RecapPost, s.Current, now)
	s.refresh(IntroPost, 0, now)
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

// MissedDeadline tells whether this is a homework whose deadline passed while the bot was away.
func (s *Session) MissedDeadline(now time.Time) bool {
	return s.Mode == HomeworkMode && s.Phase == Open && now.Sub(s.Homework.Closes) > maxOverdue
}

func (s *Session) keepOpen(now time.Time) {
	s.withdrawNotices()
	s.moveDeadline(now.Add(extraTime), now)
	s.Due = s.Homework.Closes.Add(Grace) // this notice is the reminder
	earlier := 0
	for s.find(OverduePost, earlier) != nil {
		earlier++
	}
	s.owe(OverduePost, earlier, now)
}

// moveDeadline also corrects the posts, each of which tells the deadline.
func (s *Session) moveDeadline(closes, now time.Time) {
	s.setCloses(closes, now)
	for _, p := range s.Posts {
		s.refresh(p.Kind, p.Round, now)
	}
}

// withdrawNotices drops those about the deadline that have not gone out.
func (s *Session) withdrawNotices() {
	s.Posts = slices.DeleteFunc(s.Posts, func(p Post) bool { return p.Message == "" && (p.Kind == ReminderPost || p.Kind == OverduePost) })
}

// ExtendHomework gives more time, unless the deadline has passed.
func (s *Session) ExtendHomework(by time.Duration, now time.Time) error {
	switch closes := s.Homework.Closes; {
	case s.Phase != Open || !now.Before(closes):
		return message.New("homework.over")
	case closes.Add(by).Sub(now) > MaxHomework:
		return message.New("homework.due_out_of_reach", closes.Add(by))
	default:
		s.moveDeadline(closes.Add(by), now)
		return nil
	}
}

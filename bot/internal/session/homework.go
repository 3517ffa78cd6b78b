package session

import (
	"context"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	// MaxHomework is how long after its opening, or from now, a homework may close.
	MaxHomework = 60 * 24 * time.Hour
	// MaxOpening is how far away an opening may be.
	MaxOpening = 366 * 24 * time.Hour
	// SolutionsInPost is how many tasks' solutions fit in one message.
	SolutionsInPost = 3
	reminderLead    = 24 * time.Hour
	// A homework that is found more than maxOverdue past its deadline gets extraTime,
	// since nobody could answer while the bot was away.
	maxOverdue = 30 * time.Second
	extraTime  = 24 * time.Hour
)

// homeworkRules keep all the tasks, which are stored as rounds, open until one deadline.
// The session waits until it opens, and ends at the class's deadline. Extensions may run on after that.
type homeworkRules struct{}

// Homework is what was set, and for when.
type Homework struct {
	Title, Note   string
	Opens, Closes time.Time
	Lesson        int  // set in place of tasks
	MustPass      bool // finishing the lesson is not enough
	// Extensions are by person.
	Extensions map[string]Extension
	// SolutionsDue is when to look whether the solutions may be posted. It is zero unless they wait.
	SolutionsDue time.Time
}

// StartHomework opens all the tasks at once, now or at h.Opens.
func StartHomework(id string, place chat.Place, setter string, h Homework, tasks []Round, now time.Time) *Session {
	h.Opens, h.MustPass = latest(h.Opens, now), h.Lesson > 0
	s := &Session{ID: id, Mode: HomeworkMode, Place: place, Starter: setter, Homework: h, Total: len(tasks), Current: len(tasks), Created: now, Phase: Waiting, Due: h.Opens, Rounds: tasks}
	for i := range tasks {
		tasks[i].Begun, tasks[i].Deadline = h.Opens, h.Closes
	}
	if !h.Opens.After(now) {
		s.openHomework(now)
	}
	return s
}

func (s *Session) openHomework(now time.Time) {
	s.Phase = Open
	s.owe(IntroPost, 0, now)
	s.setCloses(s.Homework.Closes, now)
}

func (homeworkRules) advance(_ context.Context, s *Session, now time.Time, _ func() int64) error {
	switch closes := s.Homework.Closes; {
	case s.Phase == Ended:
		s.awaitExtensions(now)
	case s.Phase == Waiting:
		s.openHomework(now)
	case now.Before(closes):
		if s.owe(ReminderPost, 0, now); s.find(PrivateReminders, 0) == nil {
			s.owe(PrivateReminders, 0, now)
		}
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
func (homeworkRules) secretUntil(s *Session, _ *Round, now time.Time) time.Time {
	if s.Phase == Ended {
		return s.Homework.LastDeadline()
	}
	return now.Add(MaxHomework)
}

// The channel is not told who has solved a task.
func (homeworkRules) solved(*Session, *Round, time.Time, time.Time) {}

// The recap and the solutions follow from ReviewSolutions.
func (homeworkRules) stop(s *Session, why Ending, asked, now time.Time) {
	s.setCloses(earliest(s.Homework.Closes, asked), now)
	s.withdrawUnsent(notices...)
	for i := range s.Rounds {
		s.Rounds[i].Closed = true
	}
	s.end(why)
	s.awaitExtensions(now)
	s.Homework.SolutionsDue = now
	s.refresh(IntroPost, 0, now)
	s.refresh(RecapPost, s.Current, now)
}

// setCloses moves the deadline, and with it the one reminder if that is still to come.
func (s *Session) setCloses(closes, now time.Time) {
	s.Homework.Closes = closes
	for i := range s.Rounds {
		s.Rounds[i].Deadline = closes
	}
	switch {
	case s.Phase == Waiting:
	case s.find(ReminderPost, 0) == nil && s.find(ReopenedPost, 0) == nil && now.Before(closes):
		s.Due = closes.Add(-min(reminderLead, closes.Sub(s.Homework.Opens)/2))
	default:
		s.Due = closes.Add(Grace)
	}
}

// Behind tells whether this is a homework whose opening, or whose deadline, has passed unseen.
func (s *Session) Behind(now time.Time) bool {
	return s.MissedDeadline(now) || s.Mode == HomeworkMode && s.Phase == Waiting && !now.Before(s.Due)
}

// MissedDeadline tells whether this is a homework whose deadline passed while the bot was away.
func (s *Session) MissedDeadline(now time.Time) bool {
	return s.Mode == HomeworkMode && s.Phase == Open && now.Sub(s.Homework.Closes) > maxOverdue
}

func (s *Session) keepOpen(now time.Time) {
	s.withdrawUnsent(notices...)
	s.moveDeadline(now.Add(extraTime), now)
	s.Due = s.Homework.Closes.Add(Grace) // this notice is the reminder
	s.oweAnother(OverduePost, now)
}

// moveDeadline also corrects the posts that tell the deadline.
func (s *Session) moveDeadline(closes, now time.Time) {
	s.setCloses(closes, now)
	for _, p := range s.Posts {
		if p.Kind == IntroPost || p.Kind != PrivateReminders && slices.Contains(notices, p.Kind) {
			s.refresh(p.Kind, p.Round, now)
		}
	}
}

// notices are the posts about the deadline.
var notices = []PostKind{ReminderPost, PrivateReminders, OverduePost, ReopenedPost}

func (s *Session) withdrawUnsent(kinds ...PostKind) {
	s.Posts = slices.DeleteFunc(s.Posts, func(p Post) bool { return p.Message == "" && slices.Contains(kinds, p.Kind) })
}

// oweAnother is for a kind of post whose Round counts the earlier ones.
func (s *Session) oweAnother(kind PostKind, now time.Time) {
	earlier := 0
	for s.find(kind, earlier) != nil {
		earlier++
	}
	s.owe(kind, earlier, now)
}

package slack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
)

func (s *served) greeting() fake.Surface {
	s.t.Helper()
	s.Join(fake.BotUser, fake.Channel)
	return s.Next(postMessage).Surface
}

// home opens the Home tab, which Slack tells of twice, and gives it as it stays.
func (s *served) home(person string) fake.Surface {
	s.t.Helper()
	s.OpenTab(person, "home")
	s.Redeliver()
	s.idle()
	return s.settled(s.Next(publishView).Surface)
}

// solve answers a form of picks rightly.
func (s *served) solve(person string, form fake.Surface) fake.Surface {
	s.t.Helper()
	return s.Pick(person, form, s.solution(form)...)
}

func TestOneGreetingForEachJoining(t *testing.T) {
	s := serve(t)
	s.Join(bob, fake.Channel)
	s.idle()
	s.wantCount(postMessage, 0)

	m := s.greeting()
	equal(t, "the greeting", fmt.Sprint(m.Channel, m.Thread, m.OnlyFor, m.HasPicture(), m.Labels()), fake.Channel+"true [Learn Try a board Help]")
	s.Redeliver()
	s.WaitAcked()
	s.restart()
	s.Redeliver()
	s.idle()
	s.wantCount(postMessage, 1)

	s.greeting() // it was removed, and invited again
	s.wantCount(userInfo, 0)
}

func TestFromTheGreetingToASolvedBoard(t *testing.T) {
	s := serve(t)
	s.Press(bob, s.greeting(), "Try a board")
	wantText(t, s.solve(bob, s.Next(openView).Surface).Text, "Right")
}

func TestFromTheGreetingToASolvedExercise(t *testing.T) {
	s := serve(t)
	s.Press(bob, s.greeting(), "Learn")
	step := s.Next(postMessage).Surface
	equal(t, "the channel and the picture", fmt.Sprint(step.Channel, step.HasPicture()), fake.DM(bob)+"true")
	// The first exercise asks for a cell out of a bomb's row and column.
	bomb := regexp.MustCompile(`is on (\w\d)`).FindStringSubmatch(step.Text)[1]
	cells := step.Labels()
	safe := cells[slices.IndexFunc(cells, func(cell string) bool { return !strings.ContainsAny(cell, bomb) })]
	s.Press(bob, step, safe)
	wantText(t, s.Next(postMessage).Text, "The answer: "+safe)
}

func TestHelpDoesNotWaitForItsPicture(t *testing.T) {
	s := serve(t)
	greeting, stall := s.greeting(), make(chan struct{})
	s.adapter.timing.picture = longestCall
	s.Fail(startUpload, fake.Fault{Stall: stall})
	s.Press(bob, greeting, "Help")
	help := s.Next(respond)
	equal(t, "who sees it", help.OnlyFor, bob)
	wantText(t, help.Text, "Three things to try", "```\n**x*x\n")
	s.wantCount(startUpload, 1) // the greeting's

	s.Command(bob, fake.DM(bob), "help")
	equal(t, "the help in a direct message", s.Next(postMessage).Text, help.Text)
	close(stall)
	equal(t, "whether the picture follows", s.Next(postMessage).HasPicture(), true)
}

func TestTheHomeTab(t *testing.T) {
	s := serve(t)
	s.OpenTab(bob, "messages")
	s.Command(alice, fake.Channel, "homework set due=2d")
	s.idle()
	s.wantCount(publishView, 0)

	home := s.home(bob)
	wantText(t, home.Text, "Your next lesson is 1", "Homework 1 is open", "Your results: 0 points")
	s.wantCount(publishView, 1)

	s.Press(bob, home, "Try a board")
	wantText(t, s.solve(bob, s.Next(openView).Surface).Text, "Right")

	s.Press(bob, home, "#")
	tasks := s.Next(openView).Surface
	wantText(t, tasks.Text, "Homework 1 closes")
	wantText(t, s.solve(bob, s.press(bob, tasks, "Task 1")).Text, "Right")

	for range 2 {
		after := s.press(bob, home, "Go on learning")
		step, _ := s.Take(func(c fake.Call) bool { return c.Method == postMessage && c.Channel == fake.DM(bob) })
		equal(t, "whether the step has its picture", step.HasPicture(), true)
		equal(t, "the pointers to it", strings.Count(after.Text, "Messages tab"), 1)
		equal(t, "the tab's buttons", fmt.Sprint(after.Labels()), fmt.Sprint(home.Labels()))
	}
	counted := strings.Replace(home.Text, "0 points in all. Rounds and tasks solved: 0 of 0", "100 points in all. Rounds and tasks solved: 1 of 1", 1)
	equal(t, "the tab at the next visit", s.home(bob).Text, counted)
}

func TestAnInstallWithoutTheNewScopes(t *testing.T) {
	var granted []string
	for _, s := range scopes() {
		if s.event != joinedEvent {
			granted = append(granted, s.name)
		}
	}
	s := serveWith(t, fake.Options{Scopes: strings.Join(granted, ",")})
	s.Join(fake.BotUser, fake.Channel)
	s.Say(fake.Post{Text: board})
	wantText(t, s.Next(postMessage).Text, "4 bombs")

	found := s.adapter.Diagnose(s.ctx)
	wantText(t, fmt.Sprint(found), "channels:read is missing", "groups:read is missing", "greet", "Home tab")
	if slices.ContainsFunc(found, func(f dispatch.Finding) bool { return f.Level == dispatch.Broken }) {
		t.Errorf("it counts as broken: %v", found)
	}
}

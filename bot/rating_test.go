package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func TestOnlyFirstAnswersAreRated(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		a := newArena(t, database)
		a.run("tina", "practice start 1 easy")
		right, round := a.inSession(), a.last()
		tap := func(person string, picks []string) {
			view := a.press(person, round, "Answer")
			for _, pick := range picks {
				view = a.press(person, view, pick)
			}
		}
		a.run("clean", typed(right))
		a.run("second", typed(right[:1]))
		a.run("second", typed(right))
		a.run("hinted", "hint")
		a.run("hinted", typed(right))
		a.run("regretful", typed(right[:1]))
		a.run("regretful", "hint")
		tap("tapper", right)
		tap("stuck", right[:1])
		tap("helped", right[:1])
		a.run("helped", "hint")
		a.run("forgotten", typed(right[:1]))
		a.press("forgotten", a.run("forgotten", "forget"), "Yes")
		a.run("forgotten", typed(right))
		a.wantScores("stuck")
		a.wait(time.Hour)
		for person, scores := range map[string][]float64{"clean": {1}, "second": {0}, "hinted": nil, "regretful": {0}, "tapper": {1}, "stuck": {0}, "helped": nil, "forgotten": nil} {
			a.wantScores(person, scores...)
		}

		// The same seed brings the same puzzle again.
		a.restarts = 0
		a.restart()
		a.run("tina", "practice start 1 easy")
		a.want(a.run("clean", typed(right)), "100 points")
		a.wantScores("clean", 1)
		a.wait(time.Hour)

		a.run("tina", "practice start", file("own.txt", "**\n**"))
		a.want(a.run("clean", "answer a1 b2"), "100 points")
		a.wantScores("clean", 1)

		req := a.request("clean", chat.ViaMention, "stats")
		if req.NoPrivateReply = true; strings.Contains(show(a.send(req)), "±") {
			t.Error("a channel was shown a rating")
		}
	})
}

func TestPracticeAloneFollowsTheRating(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.place = chat.Place{Platform: "test", Workspace: "elsewhere", Channel: "alone", Direct: true}
	for range 12 {
		a.run("alice", "practice start 1")
		answer := typed(a.inSession())
		if strings.Contains(show(a.last()), "Done") {
			answer += " done"
		}
		a.want(a.run("alice", answer), "100 points")
		a.wait(time.Minute)
	}
	if len(a.posted("(hard)")) == 0 || len(a.posted("(easy)"))+len(a.posted("(medium)")) == 0 {
		t.Error("practice did not get harder")
	}
	a.place = chat.Place{Platform: "test", Workspace: "school", Channel: "study"}
	a.want(a.run("alice", "stats"), "from 12 results")
}

func TestPracticeAloneMixesInWhatWasLearned(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.place.Direct = true
	a.must(a.store.PassLesson(t.Context(), "test", "alice", store.Bookmark{Lesson: 20, Step: 1}, a.clock()))
	for words, want := range map[string]bool{"practice start 6": true, "practice start 6 easy": false, "practice start 6 bombs": false, "practice start 6 cover": false} {
		a.run("alice", words)
		s, err := a.store.Latest(t.Context(), a.place, session.RoundsMode)
		a.must(err)
		rounds, err := a.store.Rounds(t.Context(), s.ID, s.Total)
		a.must(err)
		got := false
		for _, r := range rounds {
			got = got || strings.HasPrefix(r.Puzzles()[0].ID(), "flow-")
		}
		if got != want {
			t.Errorf("%s: has a flow: %v", words, got)
		}
		a.run("alice", "practice stop")
		a.wait(time.Minute)
	}
}

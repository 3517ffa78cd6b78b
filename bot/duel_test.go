package bot_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/rating"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// arena is a group that can look up the right answers, and the ratings, in the database.
type arena struct {
	*group
	store *store.Store
}

func newArena(t *testing.T, database string) arena {
	g := newGroup(t, database)
	s, err := store.Open(t.Context(), database)
	g.must(err)
	t.Cleanup(func() { g.must(s.Close()) })
	return arena{g, s}
}

// best is a best answer to the current round of a session whose kind is place.
func (a arena) best(s *session.Session, err error) []string {
	a.must(err)
	puzzle := s.Round(s.Current).Puzzles()[0]
	rules, err := puzzle.Rules(context.Background())
	a.must(err)
	answer, err := rules.(problem.Playable).Complete(context.Background(), nil)
	a.must(err)
	return problem.Names(rules, answer)
}

func (a arena) inDuel(person string) []string {
	return a.best(a.store.DuelOf(context.Background(), a.place, person))
}

func (a arena) inSession() []string {
	return a.best(a.store.Latest(context.Background(), a.place, session.RoundsMode))
}

func typed(picks []string) string { return "answer " + strings.Join(picks, " ") }

func (a arena) history(person string) rating.History {
	h, err := a.store.History(context.Background(), "test", person)
	a.must(err)
	return h
}

func (a arena) wantScores(person string, want ...float64) {
	a.t.Helper()
	var got []float64
	for _, r := range a.history(person) {
		got = append(got, r.Score)
	}
	if !slices.Equal(got, want) {
		a.t.Fatalf("%s has the scores %v, want %v", person, got, want)
	}
}

// begin plays a challenge up to its first round.
func (a arena) begin(starter, opponent, options string) {
	a.want(a.run(starter, "duel <@"+opponent+"> "+options), "is posted")
	a.want(a.press(opponent, a.last(), "Accept"), "accepted")
	a.wait(session.Pause)
}

func (a arena) nextRound() {
	a.wait(session.Grace)
	a.wait(session.Pause)
}

func pings(r chat.Reply) (people []string) {
	for _, span := range r.Parts[0].Text {
		if span.Style == chat.Ping {
			people = append(people, span.Text)
		}
	}
	return people
}

func TestDuel(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		a := newArena(t, database)
		a.admins["tina"] = true
		a.run("alice", "duel <@bob> easy")
		challenge := a.last()
		if got := pings(challenge); !slices.Equal(got, []string{"bob"}) {
			t.Errorf("the challenge pings %v", got)
		}
		a.want(a.press("carol", challenge, "Accept"), "for someone else")
		a.want(a.press("alice", challenge, "Accept"), "for someone else")
		a.press("bob", challenge, "Accept")
		a.want(a.press("bob", challenge, "Accept"), "no longer open")
		a.wait(session.Pause)
		round := a.last()
		a.want(a.press("carol", round, "Answer"), "Only the two")
		a.want(a.run("bob", "hint"), "no hints")

		right := a.inDuel("bob")
		a.want(a.run("bob", typed(right[:1])), "(private)", "Wait 10 seconds")
		a.restart()
		a.wait(9 * time.Second)
		a.want(a.run("bob", typed(right)), "in 1 second")
		a.wait(time.Second)
		a.want(a.run("bob", typed(right[:1])), "Wait 20 seconds")
		a.want(a.run("alice", typed(right)), "You take the round")
		a.want(a.run("bob", typed(right)), "has been taken")
		a.nextRound()
		a.want(a.last(), "round 2 of 3", "alice 1, bob 0")
		a.wantScores("alice")

		a.want(a.run("alice", typed(a.inDuel("alice"))), "You take the round")
		a.nextRound()
		a.want(a.last(), "alice wins the duel", "alice 2, bob 0")
		a.wantScores("alice", 1)
		a.wantScores("bob", 0)
		a.want(a.run("alice", "stats"), "(private)", "no points here", "bombs: 1262 ± 581", "ratings.png")
		a.want(a.run("bob", "stats"), "bombs: 938 ± 581")
		for _, p := range a.posts {
			if text := show(p.Reply); pings(p.Reply) != nil || strings.Contains(text, "1262") {
				t.Errorf("a post still pings, or shows a rating:\n%s", text)
			}
		}
		for _, words := range []string{"leaderboard all", "export", "progress", "class show"} {
			if text := show(a.run("tina", words)); strings.Contains(text, "alice") || strings.Contains(text, "bob") {
				t.Errorf("%s counts the duel:\n%s", words, text)
			}
		}

		before := a.history("bob")
		a.press("alice", a.run("alice", "forget"), "Yes")
		if a.wantScores("alice"); !slices.Equal(a.history("bob"), before) {
			t.Error("forgetting one duellist changed the other's rating")
		}
	})
}

func TestDuelGoesByArrival(t *testing.T) {
	for _, delay := range []time.Duration{0, time.Minute} { // before and after the result is posted
		a := newArena(t, testdb.SQLite(t))
		a.begin("alice", "bob", "easy 1")
		answer := typed(a.inDuel("bob"))
		slow := a.request("bob", chat.ViaButton, strings.Replace(answer, "answer", mustButton(a, "Answer"), 1))
		slow.Arrived = a.clock().Add(time.Second)
		a.wait(2 * time.Second)
		a.run("alice", answer)
		a.wait(delay)
		a.want(a.send(slow), "You take the round")
		a.wait(time.Minute)
		a.want(a.last(), "bob wins the duel")
		a.wantScores("alice", 0)
		a.wantScores("bob", 1)
	}
}

func mustButton(a arena, label string) string {
	button, _ := findButton(a.last(), label)
	return button.Action
}

func TestDuelWithHiddenOptimum(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.begin("alice", "bob", "hard graph 1")
	right := a.inDuel("bob")
	a.want(a.run("bob", typed(right[1:])+" done"), "was not right")
	a.wait(session.WrongWait)
	if text := show(a.run("bob", typed(right))); strings.Contains(text, "Right") || strings.Contains(text, "once") {
		t.Errorf("an answer was judged before it was handed in, or there is only one try:\n%s", text)
	}
	a.want(a.run("bob", "answer done"), "You take the round")
}

func TestDuelsRunBesideEverything(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.admins["tina"] = true
	a.run("tina", "homework set due=1d", file("own.txt", "**\n**"))
	a.run("tina", "practice start 1 easy 1h")
	a.begin("alice", "bob", "easy 1")
	a.begin("carol", "dan", "easy graph 1")
	s, err := a.store.DuelOf(t.Context(), a.place, "bob")
	a.must(err)
	solve := "solve " + s.Rounds[0].Puzzles()[0].ID()
	a.want(a.run("bob", solve), "keep quiet")
	a.want(a.run("bob", "answer task=1 a1 b2"), "100 points")
	a.want(a.run("erin", typed(a.inSession())), "100 points")
	a.want(a.run("dan", typed(a.inDuel("dan"))), "You take the round")
	a.want(a.run("bob", typed(a.inDuel("bob"))), "You take the round")
	a.nextRound()
	a.want(a.run("bob", typed(a.inSession())), "100 points")
	if text := show(a.run("bob", solve)); strings.Contains(text, "keep quiet") {
		t.Errorf("the lock outlasts the round:\n%s", text)
	}
}

func TestDuelThatNobodyPlaysIsNotRated(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.begin("alice", "bob", "")
	for range 4 {
		a.wait(time.Hour)
	}
	a.want(a.last(), "no rating moves")
	a.wantScores("bob")
}

func TestForgottenInTheMiddleOfADuel(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.begin("alice", "bob", "1")
	a.press("alice", a.run("alice", "forget"), "Yes")
	a.run("bob", typed(a.inDuel("bob")))
	a.nextRound()
	a.want(a.last(), "someone 0, bob 1")
	a.wantScores("alice")
	a.wantScores("bob", 1)
}

func TestChallengeThatFailsPingsWhileARepeatWouldBeKnown(t *testing.T) {
	for delay, want := range map[time.Duration]int{session.Lease: 1, 3 * time.Minute: 0} {
		a := newArena(t, testdb.SQLite(t))
		a.refuse = func(string) error { return errors.New("it may have landed") }
		a.run("alice", "duel <@bob>")
		a.refuse = nil
		a.restart()
		a.wait(delay)
		if a.want(a.last(), "alice challenges bob"); len(pings(a.last())) != want {
			t.Errorf("a second try after %v pings %v", delay, pings(a.last()))
		}
	}
}

func TestResigningLosesWhateverTheScore(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	a.begin("alice", "bob", "easy")
	a.want(a.posts[1].Reply, "bob has accepted")
	a.run("bob", typed(a.inDuel("bob")))
	a.nextRound()
	round := a.last()
	a.want(a.press("carol", round, "Resign"), "Only the two")
	question := a.press("bob", round, "Resign")
	a.want(a.press("carol", question, "Yes"), "Only the two")
	a.want(a.press("bob", question, "Yes"), "You have resigned")
	a.want(a.press("alice", question, "Yes"), "is over")
	a.wait(0)
	a.want(a.last(), "alice wins the duel. bob resigned", "alice 0, bob 1")
	a.wantScores("alice", 1)
	a.wantScores("bob", 0)

	a.run("bob", "duel <@alice>")
	a.press("alice", a.last(), "Accept")
	a.press("bob", a.press("bob", a.run("bob", "practice status"), "Resign"), "Yes")
	a.wait(time.Minute)
	a.want(a.last(), "bob resigned", "bob 0, alice 0")
	a.wantScores("bob", 0, 0)
}

func TestBeingForgottenLiftsNoLimitOnChallenges(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		a := newArena(t, database)
		for _, person := range []string{"bob", "carol", "dan"} {
			a.run("alice", "duel <@"+person+">")
			a.press(person, a.last(), "Decline")
			a.press("alice", a.run("alice", "forget"), "Yes")
		}
		a.want(a.run("alice", "duel <@erin>"), "3 of your challenges")
		a.want(a.run("erin", "duel <@carol>"), "is posted")
		a.wait(session.ChallengeMemory - time.Hour)
		a.want(a.run("alice", "duel <@bob>"), "did not take up")
		a.wait(time.Hour)
		if known, err := a.store.DuelsSince(t.Context(), chat.WorkspaceOf(a.place), "alice", "fay", time.Unix(1, 0)); len(known) > 0 || err != nil {
			t.Errorf("alice is still known in %d challenges (%v)", len(known), err)
		}
		a.want(a.run("alice", "duel <@bob>"), "is posted")
	})
}

func TestOnlyPeopleCanBeChallenged(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	for person, want := range map[string]string{"robot": "A bot can't", "stranger": "could not find"} {
		req := a.request("alice", chat.ViaCommand, "duel <@"+person+">")
		req.Profiles = func(context.Context, []string) map[string]chat.Profile {
			return map[string]chat.Profile{"robot": {Bot: true}}
		}
		a.want(a.send(req), want)
	}
}

func TestAClassCannotTakeTurnsToChallenge(t *testing.T) {
	a := newArena(t, testdb.SQLite(t))
	for _, person := range []string{"alice", "carol", "dan"} {
		a.want(a.run(person, "duel <@bob>"), "is posted")
		a.wait(session.ChallengeLife)
	}
	a.want(a.run("erin", "duel <@bob>"), "had enough")
}

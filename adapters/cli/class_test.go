package cli

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// These benchmarks play one hard round with a whole class, who all press Answer in
// the same instant, under the platforms' rate limits. Run each once: -benchtime 1x.

// rightCells solves the board in a round's message, as a player would.
func rightCells(b testing.TB, message string) (cells []string) {
	puzzle, err := notation.NewReader(strings.NewReader(notation.Blocks(message)[0]), notation.Options{}).Next()
	must(b, err)
	solution, err := board.Solve(b.Context(), puzzle.Board)
	must(b, err)
	for _, bomb := range solution.Bombs() {
		cells = append(cells, bomb.String())
	}
	return cells
}

// slowest keeps the longest wait of each kind.
type slowest struct {
	mu    sync.Mutex
	waits map[string]time.Duration
}

func (s *slowest) note(what string, since time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waits[what] = max(s.waits[what], time.Since(since))
}

func (s *slowest) report(b *testing.B) {
	for what, wait := range s.waits {
		if b.ReportMetric(float64(wait.Milliseconds()), what+"-ms"); wait > 3*time.Second {
			b.Errorf("the slowest %s took %v", what, wait)
		}
	}
}

// wantScored checks that the export has 100 points under each of the names, and nothing else.
func wantScored(b *testing.B, export []byte, names []string) {
	table, err := csv.NewReader(bytes.NewReader(export)).ReadAll()
	must(b, err)
	var scored []string
	for _, row := range table[1:] {
		if row[slices.Index(table[0], "points")] == "100" {
			scored = append(scored, row[slices.Index(table[0], "name")])
		}
	}
	if slices.Sort(scored); !slices.Equal(scored, slices.Sorted(slices.Values(names))) {
		b.Errorf("%d of %d are scored and named: %q", len(scored), len(names), scored)
	}
	b.ReportMetric(float64(len(scored)), "scored")
}

func BenchmarkClassOnDiscord(b *testing.B) {
	discord := fakediscord.Start(b, fakediscord.Options{RateLimits: true})
	startServer(b, discord.Env())
	discord.WaitReady(1)
	leader, waits := fakediscord.From{Admin: true}, slowest{waits: map[string]time.Duration{}}
	type player struct {
		fakediscord.From
		toTap []string
		sent  time.Time
	}
	for b.Loop() {
		discord.Command(leader, "practice start", fakediscord.Object{"rounds": 1, "level": "hard"})
		round := nextPost(discord, "Round 1")
		var names []string
		playing := map[string]player{} // by the interaction that they wait for
		for i := range 60 {
			who := fakediscord.From{User: discordPerson(i).User, Nick: fmt.Sprint("Student ", i)}
			names = append(names, who.Nick)
			playing[discord.Press(who, round, "Answer")] = player{who, rightCells(b, round.Content), time.Now()}
		}
		asked := time.Now()
		settings, paste := discord.Command(leader, "settings", nil), discord.Say(leader, example).ID
		for len(playing) > 0 || settings+paste != "" {
			w := discord.Next()
			switch p, plays := playing[w.Interaction]; {
			case w.Callback == 5 || w.Callback == 6: // a deferral
			case paste != "" && w.Message.ReplyTo == paste:
				if waits.note("paste", asked); !w.Message.HasPicture() || !round.HasPicture() {
					b.Error("a picture is missing")
				}
				paste = ""
			case settings != "" && w.Interaction == settings:
				waits.note("leader", asked)
				wantText(b, w.Message.Text(), "is on")
				settings = ""
			case plays:
				delete(playing, w.Interaction)
				if waits.note("verdict", p.sent); len(p.toTap) == 0 {
					wantText(b, w.Message.Text(), "Right!")
				} else {
					playing[discord.Tap(p.From, w.Message, p.toTap[0])] = player{p.From, p.toTap[1:], time.Now()}
				}
			}
		}
		discord.Answer(discord.Command(leader, "practice stop", nil))
		wantScored(b, discord.Answer(discord.Command(leader, "export", nil)).Message.Files[0].Data, names)
	}
	waits.report(b)
}

func BenchmarkClassOnSlack(b *testing.B) {
	for _, size := range []int{60, 300} {
		b.Run(fmt.Sprint(size), func(b *testing.B) { classOnSlack(b, size) })
	}
}

func classOnSlack(b *testing.B, size int) {
	const leader = fakeslack.Alice
	slack := fakeslack.Start(b, fakeslack.Options{RateLimits: true, Admins: []string{leader}})
	startServer(b, slack.Env())
	slack.WaitConnected(1)
	waits := slowest{waits: map[string]time.Duration{}}
	// expect waits for something with the words that the person alone, or everyone, sees.
	expect := func(what, person, words string, since time.Time) fakeslack.Surface {
		call, ok := slack.Take(func(c fakeslack.Call) bool { return c.OnlyFor == person && strings.Contains(c.Text, words) })
		if waits.note(what, since); !ok {
			b.Errorf("%q got no %s", person, what)
		}
		return call.Surface
	}
	for b.Loop() {
		slack.Command(leader, fakeslack.Channel, "practice start 1 hard")
		round := expect("round", "", "Round 1", time.Now())
		right, names := rightCells(b, round.Text), make([]string, size)
		typed := make(chan struct{}, size)
		var class sync.WaitGroup
		for i := range size {
			person, pressed := fmt.Sprint("U", i), time.Now()
			names[i] = fakeslack.Name(person)
			slack.Press(person, round, "Answer")
			class.Go(func() {
				opened, sent := expect("form", person, "", pressed), time.Now()
				if !opened.IsModal() && strings.Contains(opened.Text, "/bombgrid answer") {
					typed <- struct{}{}
					slack.Command(person, fakeslack.Channel, "answer "+strings.Join(right, " "))
					expect("verdict", person, "Right!", sent)
				} else if verdict := slack.Pick(person, opened, right...); !strings.Contains(verdict.Text, "Right!") {
					b.Errorf("%s got %q", person, verdict.Text)
				}
				waits.note("verdict", sent)
			})
		}
		asked := time.Now()
		slack.Command(leader, fakeslack.Channel, "settings")
		slack.Say(fakeslack.Post{Text: example})
		expect("leader", leader, "is on", asked)
		if !expect("paste", "", "4 bombs", asked).HasPicture() || !round.HasPicture() {
			b.Error("a picture is missing")
		}
		class.Wait()
		b.ReportMetric(float64(len(typed)), "typed")
		slack.Command(leader, fakeslack.Channel, "practice stop")
		expect("leader", leader, "stopped", time.Now())
		slack.Command(leader, fakeslack.Channel, "export")
		export, _ := slack.Take(func(c fakeslack.Call) bool { return c.Files["bombgrid-results.csv"] != nil })
		wantScored(b, export.Files["bombgrid-results.csv"], names)
	}
	waits.report(b)
}

package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// served is the whole product: the adapter, the dispatcher and the bot.
type served struct {
	*rig
	database   string
	bot        *bot.Bot
	dispatcher *dispatch.Dispatcher
	stop       func()
}

func serve(t *testing.T) *served {
	s := &served{rig: newRig(t, fake.Options{Admins: []string{alice}}), database: filepath.Join(t.TempDir(), "bombgrid.db")}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *served) start() {
	var err error
	s.bot, err = bot.Open(s.ctx, bot.Options{Database: s.database, Log: s.adapter.log})
	s.must(err)
	s.bot.Attach(platform, s.adapter)
	s.dispatcher = dispatch.New(s.bot, dispatch.Options{Log: s.adapter.log})
	disconnect := s.connect(s)
	s.stop = func() {
		disconnect()
		s.dispatcher.Drain(context.Background())
		s.adapter.Drain(context.Background())
		s.must(s.bot.Close())
	}
}

func (s *served) restart() {
	s.stop()
	s.adapter = s.newAdapter()
	s.start()
}

func (s *served) Interact(req bot.Request, i dispatch.Interaction) { s.dispatcher.Interact(req, i) }

// Message passes on all but the marker of idle.
func (s *served) Message(req bot.Request, edited time.Time, c dispatch.Conversation) {
	if req.Text == "marker" {
		s.rig.Message(req, edited, c)
	} else {
		s.dispatcher.Message(req, edited, c)
	}
}

// idle waits until all that people have done so far is answered, pictures and timed posts included.
func (s *served) idle() {
	s.t.Helper()
	s.Say(fake.Post{Text: "marker"})
	s.arrival()
	s.adapter.lookups.drain(s.ctx)
	s.must(s.dispatcher.Idle(s.ctx))
	s.must(s.bot.Tick(s.ctx))
	s.adapter.Drain(s.ctx)
}

// press presses a button on a message or modal as it is now, and returns it as it is afterwards.
func (s *served) press(person string, on fake.Surface, label string) fake.Surface {
	s.t.Helper()
	s.Press(person, s.settled(on), label)
	s.idle()
	return s.settled(on)
}

func TestPastes(t *testing.T) {
	data, err := os.ReadFile("../../solver/notation/testdata/pastes.json")
	var pastes struct {
		Reads, Refused, Silent []struct {
			Name, Text string
			Counts     []int
		}
	}
	if err != nil || json.Unmarshal(data, &pastes) != nil || len(pastes.Reads)*len(pastes.Refused)*len(pastes.Silent) == 0 {
		t.Fatalf("no pastes: %v", err)
	}
	s, people := serve(t), 0
	say := func(text string) {
		people++
		s.Say(fake.Post{User: fmt.Sprint("U", people), Text: text})
	}
	for _, c := range pastes.Silent {
		say(c.Text)
	}
	s.idle()
	s.wantCount(postMessage, 0)

	s.Fail(startUpload, fake.Fault{Error: "missing_scope", Times: 100}) // which must cost no answer
	for _, c := range pastes.Reads {
		say(fake.Mention + " " + c.Text)
		reply := s.Next(postMessage).Text
		var counts []int
		for line := range strings.Lines(reply) {
			var n int
			if _, err := fmt.Sscanf(line, "%d bomb", &n); err == nil {
				counts = append(counts, n)
			}
		}
		// A grid with bombs on it is checked rather than solved.
		if !slices.Equal(counts, c.Counts) && (!strings.Contains(c.Text, "B") || !strings.Contains(reply, fmt.Sprint(c.Counts[0], " bombs"))) {
			t.Errorf("%s: got %q, want %v", c.Name, reply, c.Counts)
		}
	}
	for _, c := range pastes.Refused {
		say(fake.Mention + " " + c.Text)
		want, err := s.bot.Plan(s.ctx, bot.Request{Via: bot.ViaMention, Place: study, Text: c.Text}).Run(s.ctx)
		s.must(err)
		// The adapter must change nothing in what the bot makes of the text.
		wantText(t, s.Next(postMessage).Text, want.Parts[len(want.Parts)-1].Text.String())
	}
	s.idle()
	s.wantCount(postMessage, len(pastes.Reads)+len(pastes.Refused))
}

func TestAPasteIsAnsweredOnceAndFollowsItsEdits(t *testing.T) {
	s := serve(t)
	said := s.Say(fake.Post{Text: fake.Mention + board})
	s.Redeliver()
	s.idle()
	reply := s.settled(s.Next(postMessage).Surface)
	wantText(t, reply.Text, "4 bombs", "a b c d e")
	_, err := png.Decode(bytes.NewReader(reply.Files["board.png"]))
	s.must(err)

	s.restart()
	s.Send("events_api", fake.Object{"type": "event_callback", "event": said.Raw})
	said = s.Edit(said, "```*#*\nx*x```")
	s.idle()
	wantText(t, s.settled(reply).Text, "3 bombs")
	s.Edit(said, "never mind")
	s.idle()
	s.wantCount(deleteMessage, 1)
	s.wantCount(postMessage, 1)
}

func TestBoardsInFiles(t *testing.T) {
	s := serve(t)
	open := func(side int) map[string][]byte {
		return map[string][]byte{"Untitled": bytes.Repeat([]byte(strings.Repeat("*", side)+"\n"), side-1)}
	}
	s.Say(fake.Post{Text: fake.Mention, Files: open(50)})
	reply := s.Next(postMessage)
	wantText(t, reply.Text, "49 bombs", "```")

	s.SolveBoard(bob, s.Say(fake.Post{Channel: fake.Outside, Files: open(120)}))
	wantText(t, s.Next(respond).Text, "119 bombs", "grid.txt in a direct message")

	s.Fail(download, fake.Fault{Status: 302, Location: "/signin"})
	s.Say(fake.Post{Channel: fake.DM(alice), Files: open(5)})
	wantText(t, s.Next(postMessage).Text, "Untitled.txt", "files:read")
}

func TestSolvingThroughTheForm(t *testing.T) {
	s := serve(t)
	s.Command(alice, fake.Channel, "solve")
	form := s.Next(openView).Surface
	wantText(t, s.Submit(alice, form, map[string]string{"board": "3 5\n*x*##\n**x*\n*#x#*"}, nil)["board"], "ow 2")
	equal(t, "the errors", len(s.Submit(alice, form, nil, map[string][]byte{"a.in": []byte("1 3\n*#*")})), 0)
	wantText(t, s.Next(postMessage).Text, "2 bombs")
}

func TestExplainAfterARestart(t *testing.T) {
	s := serve(t)
	said := s.Say(fake.Post{Text: board})
	reply := s.Next(postMessage).Surface
	s.restart()
	s.press(bob, reply, "Explain")
	v := s.Next(openView).Surface
	for _, page := range []string{"Graph", "Cells", "Steps", "Proof"} {
		v = s.press(bob, v, page)
		wantText(t, v.Title, page)
		equal(t, "whether "+page+" has a picture", hasPicture(v), true)
	}
	s.press(bob, v, "Show to channel")
	shown := s.Next(postMessage)
	wantText(t, shown.Text, "Proof")
	equal(t, "its thread", shown.Thread, said.ID)
}

// solution solves the grid in a message.
func (s *served) solution(m fake.Surface) (cells []string) {
	s.t.Helper()
	puzzle, err := notation.NewReader(strings.NewReader(strings.Split(m.Text, "```")[1]), notation.Options{}).Next()
	s.must(err)
	best, err := solver.Solve(s.ctx, puzzle.Board)
	s.must(err)
	for _, bomb := range best.Bombs() {
		cells = append(cells, bomb.String())
	}
	return cells
}

func TestAPracticeRound(t *testing.T) {
	s := serve(t)
	s.Command(alice, fake.Channel, "practice start rounds=1 level=easy")
	s.idle()
	round := s.Next(postMessage).Surface
	cells := s.solution(round)

	s.press(alice, round, "Answer")
	v := s.Next(openView).Surface
	for _, cell := range cells {
		v = s.press(alice, v, cell)
	}
	wantText(t, v.Text, "Right!", "100 points")

	s.press(bob, round, "Hint")
	v = s.press(bob, s.Next(openView).Surface, "Type instead")
	equal(t, "the errors of a bad cell", len(s.Submit(bob, v, map[string]string{"cells": "z99"}, nil)), 1)
	s.Submit(bob, v, map[string]string{"cells": strings.Join(cells, " ")}, nil)
	wantText(t, s.settled(v).Text, "Right!", "80 points")

	round = s.press(alice, round, "Next")
	s.idle()
	round = s.settled(round)
	wantText(t, round.Text, "Closed. Solved by 2")
	equal(t, "whether the round kept its picture", hasPicture(round), true)
	wantText(t, s.Next(postMessage).Text, "alice, bob")

	s.Command(alice, fake.Channel, "export")
	s.idle()
	share := s.Next(completeUpload)
	for share.Channel == "" {
		share = s.Next(completeUpload)
	}
	equal(t, "where the export went", share.Channel, fake.DM(alice))
}

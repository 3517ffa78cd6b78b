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
	"sync/atomic"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	solver "github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/notation"
)

// served is the whole product: the adapter, the dispatcher and the bot.
type served struct {
	*rig
	database   string
	bot        *bot.Bot
	dispatcher *dispatch.Dispatcher
	stop       func()
	refusals   atomic.Int32 // requests that got no proper answer
}

func serve(t *testing.T) *served { return serveWith(t, fake.Options{Admins: []string{alice}}) }

func serveWith(t *testing.T, o fake.Options) *served {
	s := &served{rig: newRig(t, o), database: filepath.Join(t.TempDir(), "bombgrid.db")}
	s.SetMembers(fake.Channel, alice, bob)
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *served) start() {
	var err error
	s.bot, err = bot.Open(s.ctx, bot.Options{Database: s.database, Log: s.adapter.log})
	s.must(err)
	s.bot.Attach(platform, s.adapter)
	s.dispatcher = dispatch.New(s.bot, dispatch.Options{Log: s.adapter.log, Observe: func(_ string, o dispatch.Outcome, _ time.Duration) {
		if o != dispatch.Answered && o != dispatch.Quiet {
			s.refusals.Add(1)
		}
	}})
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

func (s *served) Interact(req chat.Request, i dispatch.Interaction) { s.dispatcher.Interact(req, i) }

func (s *served) Deleted(place chat.Place, id string, c dispatch.Conversation) {
	s.dispatcher.Deleted(place, id, c)
}

// Message passes on all but the marker of idle.
func (s *served) Message(req chat.Request, edited time.Time, c dispatch.Conversation) {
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
	data, err := os.ReadFile("../../solver/problems/bombs/notation/testdata/pastes.json")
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
		if strings.HasPrefix(c.Name, "N-Rook") { // digits with no format get a question
			c.Text = "solve format=nrook\n" + c.Text
		}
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
		want, err := s.bot.Plan(s.ctx, chat.Request{Via: chat.ViaMention, Place: study, Text: c.Text}).Run(s.ctx)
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
	picture := s.Next(postMessage)
	if s.settled(reply).HasPicture() || !picture.HasPicture() || bytes.Equal(picture.Files["board.png"], reply.Files["board.png"]) {
		t.Error("the old board's picture is still there, or the new one's is not")
	}
	s.Edit(said, "never mind")
	s.idle()
	equal(t, "the replies left", s.replies(), "")
	s.wantCount(postMessage, 2)
}

func TestDeletingAPasteDeletesItsReply(t *testing.T) {
	s := serve(t)
	for _, channel := range []string{fake.Channel, fake.DM(alice)} { // with a thread, and without
		said := s.Say(fake.Post{Text: board, Channel: channel})
		s.idle()
		reply := s.Next(postMessage).Surface
		s.restart()
		s.Delete(said)
		s.idle()
		if _, there := s.Now(reply); there {
			t.Errorf("the reply in %s is still there", channel)
		}
	}
	s.wantCount(deleteFile, 2)
}

// People from another organisation have no slash command.
func TestEveryCommandWorksByMention(t *testing.T) {
	s := serve(t)
	type step struct {
		words, want string
		private     bool
	}
	steps := []step{
		{"solve " + board, "4 bombs", false},
		{"check ```B*\n**```", "1 bomb", false},
		{"explain " + board, "direct messages", true},
		{"random easy", "```", false},
		{"tests 7", "7", false},
		{"judge", "answers", false},
		{"help", "Three things to try", false},
		{"settings", "eaders", true},
		{"practice start rounds=2 level=easy pace=manual", "is ready", false},
		{"practice next", "Round 1 of 2", false},
		{"practice status", "ound 1", false},
		{"practice extend 30s", "ound", false},
		{"hint", "Closes", true},
		{"answer a1", "Closes", true},
		{"practice stop", "was stopped", false},
		{"daily set 18:00 UTC", "18:00", false},
		{"daily off", "aily", true},
		{"leaderboard", "Term 1", false},
		{"stats", "results", true},
		{"export", "direct message", true},
		{"reset", "term", true},
		{"forget", "rase", true},
	}
	for _, c := range bot.Commands() {
		if !slices.ContainsFunc(steps, func(s step) bool { return strings.HasPrefix(s.words, c.Name) }) {
			steps = append(steps, step{words: c.Name}) // any reply will do
		}
	}
	for n, step := range steps {
		if n%5 == 4 {
			s.restart() // which forgets how fast this person has been
		}
		asked := time.Now()
		s.Say(fake.Post{Text: fake.Mention + " " + step.words})
		s.idle()
		reply, ok := s.Take(func(c fake.Call) bool { return c.At.After(asked) && strings.Contains(c.Text, step.want) })
		if !ok || step.want != "" && ((reply.OnlyFor == alice) != step.private || s.refusals.Load() > 0) {
			t.Errorf("%s: got %q for %q", step.words, reply.Text, reply.OnlyFor)
		}
	}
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
	v := s.Next(postMessage).Surface
	for _, page := range []string{"Graph", "Cells", "Steps", "Proof"} {
		s.Press(bob, v, page)
		v = s.Next(postMessage).Surface
		equal(t, "where "+page+" is, and whether it has its picture", fmt.Sprint(v.Channel, v.HasPicture()), fake.DM(bob)+"true")
	}
	s.wantCount(openView, 0)
	s.Press(bob, v, "Show to channel")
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
	v = s.Pick(alice, v, cells[0])
	_, chosen := v.Choices()
	equal(t, "what is still chosen", strings.Join(chosen, " "), cells[0])
	_, chosen = s.Pick(alice, v).Choices()
	equal(t, "what is chosen after an empty answer", len(chosen), 0)
	wantText(t, s.Pick(alice, s.settled(v), cells...).Text, "Right!", "100 points")
	s.idle()
	s.wantCount(updateView, 0)
	s.wantCount(startUpload, 1)

	s.press(bob, round, "Hint")
	v = s.press(bob, s.Next(openView).Surface, "Type instead")
	equal(t, "the errors of a bad cell", len(s.Submit(bob, v, map[string]string{"cells": "z99"}, nil)), 1)
	s.Submit(bob, v, map[string]string{"cells": strings.Join(cells, " ")}, nil)
	wantText(t, s.settled(v).Text, "Right!", "80 points")

	round = s.press(alice, round, "Next")
	s.idle()
	round = s.settled(round)
	wantText(t, round.Text, "Closed. Solved by 2")
	equal(t, "whether the round kept its picture", round.HasPicture(), true)
	wantText(t, s.Next(postMessage).Text, "alice, bob")

	s.Command(alice, fake.Channel, "export")
	s.idle()
	share := s.Next(completeUpload)
	for share.Channel == "" {
		share = s.Next(completeUpload)
	}
	equal(t, "where the export went", share.Channel, fake.DM(alice))
}

// A view that an earlier release opened has a button for each cell.
func TestAnOlderViewsTapStillCounts(t *testing.T) {
	s := serve(t)
	s.Command(alice, fake.Channel, "practice start rounds=1 level=easy")
	s.idle()
	round := s.Next(postMessage).Surface
	cell := s.solution(round)[0]
	s.press(bob, round, "Answer")
	v := s.Next(openView).Surface
	action := strings.TrimSuffix(v.Raw["callback_id"].(string), " do=choose") + " add=" + cell
	v.Raw = fake.Object{"id": v.ID, "private_metadata": v.Raw["private_metadata"], "blocks": []any{fake.Object{
		"type": "actions", "block_id": "actions1", "elements": []any{fake.Object{"type": "button", "text": cell, "value": action}},
	}}}
	s.Press(bob, v, cell)
	s.idle()
	_, chosen := s.settled(v).Choices()
	equal(t, "what is chosen", strings.Join(chosen, " "), cell)
}

package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	fake "github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/bot"
)

const (
	fourBombs = "```\n*x*##\n**x**\n*#x#*\n```"
	twoBombs  = "```\n*x#*\n```"
)

// live is a rig with the real dispatcher and bot behind it.
type live struct {
	*rig
	dispatcher *dispatch.Dispatcher
}

func newLive(t *testing.T) *live {
	t.Helper()
	t.Parallel()
	l := &live{rig: newRig(t, fake.Options{})}
	b, err := bot.Open(t.Context(), bot.Options{Database: filepath.Join(t.TempDir(), "bot.db"), Log: l.adapter.log})
	must(t, err)
	b.Attach(platform, l.adapter)
	l.dispatcher = dispatch.New(b, dispatch.Options{Log: l.adapter.log})
	t.Cleanup(func() {
		l.dispatcher.Drain(context.Background())
		must(t, b.Close())
		if strings.Contains(l.logs.String(), "level=ERROR") {
			t.Errorf("errors in the log:\n%s", l.logs)
		}
	})
	l.start(l.dispatcher)
	l.waitConnected(1)
	return l
}

// settled takes the writes that all events so far have led to. Events are read in
// order, so once a last one is answered, every earlier one has reached the dispatcher.
func (l *live) settled() []fake.Write {
	l.t.Helper()
	last := l.Command(fake.From{User: l.Say(fake.From{}, "").ID}, "help", nil)
	l.Answer(last)
	must(l.t, l.dispatcher.Idle(l.t.Context()))
	return slices.DeleteFunc(l.Unread(), func(w fake.Write) bool { return w.Interaction == last })
}

func (l *live) only() fake.Write {
	l.t.Helper()
	writes := l.settled()
	if len(writes) != 1 {
		l.t.Fatalf("%d writes, want one: %+v", len(writes), writes)
	}
	return writes[0]
}

func counts(content string) (list []int) {
	for _, match := range regexp.MustCompile(`(\d+) bombs?\** on this`).FindAllStringSubmatch(content, -1) {
		n, _ := strconv.Atoi(match[1]) // the pattern allows only digits
		list = append(list, n)
	}
	return list
}

func TestPastes(t *testing.T) {
	l := newLive(t)
	data, err := os.ReadFile(filepath.Join("..", "..", "solver", "problems", "bombs", "notation", "testdata", "pastes.json"))
	must(t, err)
	var pastes struct {
		Reads, Refused, Silent []struct {
			Name, Text string
			Counts     []int
		}
	}
	must(t, json.Unmarshal(data, &pastes))
	if len(pastes.Reads) == 0 || len(pastes.Refused) == 0 || len(pastes.Silent) == 0 {
		t.Fatal("a kind of paste is missing")
	}
	for i, c := range pastes.Reads {
		if strings.HasPrefix(c.Name, "N-Rook") { // digits with no format get a question
			c.Text = "solve format=nrook\n" + c.Text
		}
		l.Say(fake.From{User: fmt.Sprint(1000 + i)}, mention+" "+c.Text)
		same(t, c.Name, counts(l.Next().Message.Content), c.Counts)
	}
	for i, c := range pastes.Refused {
		l.Say(fake.From{User: fmt.Sprint(2000 + i)}, mention+" "+c.Text)
		// One case has a good board before its bad one.
		if content := l.Next().Message.Content; counts(content) != nil && !strings.Contains(strings.ToLower(content), "board 2") {
			t.Errorf("%s: answered with no word of a fault: %q", c.Name, content)
		}
	}
	for i, c := range pastes.Silent {
		l.Say(fake.From{User: fmt.Sprint(3000 + i)}, c.Text)
	}
	same(t, "further writes", len(l.settled()), 0)
}

func TestAPasteAndItsEdits(t *testing.T) {
	l := newLive(t)
	paste := l.Say(fake.From{}, fourBombs)
	l.Announce("MESSAGE_CREATE", paste)
	first := l.only().Message
	holds(t, first.Content, "4 bombs", "```\n  a b c d e\n")
	same(t, "reply", []any{first.ReplyTo, fileNames(first)}, []any{paste.ID, []string{"board.png"}})

	paste = l.Edit(paste, twoBombs)
	second := l.only().Message
	holds(t, second.Content, "2 bombs")
	same(t, "edited reply", []any{second.ID, fileNames(second)}, []any{first.ID, []string{"board.png"}})

	paste = l.Edit(paste, "never mind")
	holds(t, l.only().Route, "DELETE")

	l.Edit(paste, fourBombs)
	same(t, "a new reply", l.only().Message.ID != first.ID, true)
}

func TestTheLargestJudgeBoardTravelsAsFiles(t *testing.T) {
	l := newLive(t)
	board := fake.File{Name: "message.txt", Data: []byte("50 50\n" + strings.Repeat(strings.Repeat("*", 50)+"\n", 50))}
	l.Say(fake.From{}, "", board)
	for _, m := range []fake.Message{l.Next().Message, l.Answer(l.Command(fake.From{}, "solve", fake.Object{"file": board})).Message} {
		holds(t, m.Content, "50 bombs")
		same(t, "files", fileNames(m), []string{"grid.txt", "board.png"})
	}

	l.Fail(fake.Fault{Route: "/attachments", Status: 404})
	holds(t, l.Answer(l.Command(fake.From{}, "solve", fake.Object{"file": board})).Message.Content, "expired")
}

func TestSolvingByFormMenuAndButton(t *testing.T) {
	l, me := newLive(t), fake.From{}
	mistake := l.Answer(l.Command(me, "solve", fake.Object{"board": "2 2\n**\n*"})).Message
	same(t, "a mistake is private", mistake.Ephemeral(), true)

	form := l.Answer(l.Command(me, "solve", nil)).Form
	answer := l.Answer(l.Submit(form, map[string]string{"board": "*x*##\n**x**\n*#x#*"})).Message
	holds(t, answer.Content, "4 bombs")
	same(t, "the answer is public", answer.Ephemeral(), false)

	form = l.Answer(l.Command(me, "solve", nil)).Form
	holds(t, l.Answer(l.Submit(form, nil, fake.File{Name: "b.txt", Data: []byte("*x#*")})).Message.Content, "2 bombs")

	again := l.Answer(l.Menu(me, answer)).Message
	holds(t, again.Content, "4 bombs")

	view := l.Answer(l.Press(me, answer, "Explain")).Message
	proof := l.Answer(l.Press(me, view, "Proof")).Message
	same(t, "a private view that changes in place", []any{proof.Ephemeral(), proof.ID, len(proof.Files)}, []any{true, view.ID, 1})
	same(t, "shown to the channel", l.Answer(l.Press(me, proof, "Show")).Message.Ephemeral(), false)
}

func TestAPracticeRoundByTaps(t *testing.T) {
	l, me := newLive(t), fake.From{}
	l.Command(me, "practice start", fake.Object{"rounds": 1, "file": fake.File{Name: "own.txt", Data: []byte("*x#*\n")}})
	var round fake.Message
	for _, w := range l.settled() {
		if strings.HasPrefix(w.Route, "POST /channels") {
			round = w.Message
		}
	}
	holds(t, round.Content, ":R> (<t:")
	view := l.Answer(l.Press(me, round, "Answer")).Message
	for _, cell := range []string{"a1", "d1"} {
		next := l.Answer(l.Tap(me, view, cell)).Message
		same(t, "the view", next.ID, view.ID)
		view = next
	}
	holds(t, view.Text(), "B x # B", "Right!")
	same(t, "a picture", view.HasPicture(), true)
}

func TestDeletingAPasteDeletesItsReply(t *testing.T) {
	l := newLive(t)
	var pastes []fake.Message
	var replies, deleted []string
	for range 3 {
		pastes = append(pastes, l.Say(fake.From{}, twoBombs))
		replies = append(replies, l.only().Message.ID)
	}
	l.Delete(pastes[0])
	l.Delete(pastes[1], pastes[2], l.Say(fake.From{}, "no board"))
	for _, w := range l.settled() {
		holds(t, w.Route, "DELETE")
		deleted = append(deleted, w.Message.ID)
	}
	slices.Sort(deleted)
	same(t, "deleted", deleted, replies)
}

func TestAThreadFollowsItsChannelsSettings(t *testing.T) {
	l := newLive(t)
	thread := fake.From{Channel: l.StartThread(fake.Channel), Admin: true}
	l.Answer(l.Command(fake.From{Admin: true}, "settings", fake.Object{"auto": "off"}))
	l.settled()
	l.Say(thread, twoBombs)
	same(t, "writes", len(l.settled()), 0)

	l.Answer(l.Command(thread, "settings", fake.Object{"auto": "on"}))
	l.settled()
	l.Say(thread, twoBombs)
	holds(t, l.only().Message.Content, "2 bombs")
}

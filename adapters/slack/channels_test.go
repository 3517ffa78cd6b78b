package slack

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// twoClasses puts Alice and Bob in a private channel each, which is on the last page of every list.
func (r *rig) twoClasses() (hers, his chat.Channel) {
	var crowd []string
	for n := range 20 {
		crowd = append(crowd, fmt.Sprint("U", n))
		r.SetMembers(fmt.Sprint("C", n), alice, bob)
	}
	r.SetMembers(fake.Private+"A", append(crowd, alice)...)
	r.SetMembers(fake.Private+"B", append(crowd, bob)...)
	return chat.Channel{ID: fake.Private + "A", Name: "privatea", Private: true}, chat.Channel{ID: fake.Private + "B", Name: "privateb", Private: true}
}

func (r *rig) wantChannels(what string, got arrival, in, out chat.Channel) {
	r.t.Helper()
	channels, err := got.Channels(r.ctx)
	r.must(err)
	if len(channels) != 21 || !slices.Contains(channels, in) || slices.Contains(channels, out) {
		r.t.Fatalf("%s: got %v, want %v among 21 and not %v", what, channels, in, out)
	}
}

func TestEveryRequestTellsThePersonsChannels(t *testing.T) {
	r := listening(t)
	hers, his := r.twoClasses()
	m := r.post(withButtons(note("round"), "Answer"))
	r.Say(fake.Post{Channel: fake.DM(alice), Text: "homework"})
	r.wantChannels("a message", r.arrival(), hers, his)
	r.Command(bob, fake.Channel, "homework")
	r.wantChannels("a command", r.arrival(), his, hers)
	r.Press(bob, m, "Answer")
	r.wantChannels("a click", r.arrival(), his, hers)
	r.SolveBoard(bob, m)
	r.wantChannels("the shortcut", r.arrival(), his, hers)
	r.OpenTab(bob, "home")
	home := r.arrival()
	r.wantChannels("the Home tab", home, his, hers)

	r.SetMembers(hers.ID, bob)
	r.SetMembers(his.ID)
	r.wantChannels("after a change of class", home, hers, his)

	r.Fail(userChannels, fake.Fault{})
	r.Fail(userChannels, fake.Fault{Error: "missing_scope"})
	if channels, err := home.Channels(r.ctx); err == nil || channels != nil {
		t.Errorf("a list whose second page was refused gave %v, %v", channels, err)
	}
}

func TestChannelsAreKnownInARush(t *testing.T) {
	r := strict(t)
	hers, his := r.twoClasses()
	r.Command(alice, fake.Channel, "homework")
	first := r.arrival()
	r.Command(bob, fake.Channel, "homework")
	second := r.arrival()
	for range 300 {
		r.wantChannels("Alice", first, hers, his)
		r.wantChannels("Bob", second, his, hers)
	}
	r.wantCount(channelMembers, 24)
}

func TestHomeworkStaysWithItsChannel(t *testing.T) {
	s := serve(t)
	hers, his := s.twoClasses()
	for channel, tasks := range map[string]string{hers.ID: "1 3\n*#*", his.ID: "3 3\n***\n***\n***"} {
		s.Say(fake.Post{Channel: channel, Text: fake.Mention + " homework set due=2d file", Files: map[string][]byte{"a.txt": []byte(tasks)}})
	}
	s.idle()
	for person, c := range map[string]struct{ sees, hidden, answer, verdict string }{
		alice:       {hers.Name, his.Name, "a1 c1", "Right! 2 bombs"},
		bob:         {his.Name, hers.Name, "a2 b1 c3", "Right! 3 bombs"},
		"UOUTSIDER": {"No homework", "private", "a1 c1", "No homework"},
	} {
		s.OpenTab(person, "home")
		tab, _ := s.Take(func(c fake.Call) bool { return c.Method == publishView && c.OnlyFor == person })
		if home := tab.Text; !strings.Contains(home, c.sees) || strings.Contains(home, c.hidden) {
			t.Errorf("the Home tab of %s says %q", person, home)
		}
		s.Say(fake.Post{User: person, Channel: fake.DM(person), Text: "answer task=1 " + c.answer})
		reply, _ := s.Take(func(c fake.Call) bool { return c.Channel == fake.DM(person) })
		wantText(t, reply.Text, c.verdict)
	}
}

package slack

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

var bobReadsChinese = fake.Options{Locales: map[string]string{bob: "zh-CN"}}

// localeIn gives the locale of a person's next request, once the look-up that it may start is over.
func (r *rig) localeIn(person string) string {
	r.t.Helper()
	r.Command(person, fake.Channel, "help")
	defer r.adapter.Drain(r.ctx)
	return r.arrival().Locale
}

// wantChinese fails for a missing label, or for two English words in a row.
func wantChinese(t *testing.T, texts ...any) {
	t.Helper()
	for _, text := range texts {
		s := fmt.Sprint(text)
		if !regexp.MustCompile(`\p{Han}`).MatchString(s) || regexp.MustCompile(`[a-z]{2} [a-z]{2}`).MatchString(s) {
			t.Errorf("%q is not Chinese", s)
		}
	}
}

func label(view fake.Surface, button string) any {
	text, _ := view.Raw[button].(fake.Object)
	return text["text"]
}

func TestALocaleIsNeverWaitedFor(t *testing.T) {
	r, stall := newRig(t, bobReadsChinese), make(chan struct{})
	r.connect(r)
	r.Fail(userInfo, fake.Fault{Stall: stall})
	for range 2 {
		r.Command(bob, fake.Channel, "help")
		equal(t, "the locale while Slack has not told", r.arrival().Locale, "")
	}
	close(stall)
	r.adapter.Drain(r.ctx)
	equal(t, "the locale", r.localeIn(bob), "zh-CN")
	r.wantCount(userInfo, 1)

	r.adapter.locales.Add(bob, knownLocale{"ja-JP", time.Now().Add(-localeLife)})
	equal(t, "an old locale, and then the new", r.localeIn(bob)+" "+r.localeIn(bob), "ja-JP zh-CN")
}

func TestARefusedLocaleIsNotAskedForAgain(t *testing.T) {
	r := listening(t)
	r.Fail(userInfo, fake.Fault{Error: "missing_scope"})
	equal(t, "the locales", r.localeIn(bob)+r.localeIn(bob), "")
	r.wantCount(userInfo, 1)
}

func TestLocalesLeaveRoomForLeaders(t *testing.T) {
	r := newRig(t, fake.Options{Admins: []string{alice}})
	r.adapter.limits = newLimits(time.Hour)
	r.connect(r)
	for n := range 120 {
		r.localeIn(fmt.Sprint("U", n))
	}
	r.wantCount(userInfo, 50)
	r.Command(alice, fake.Channel, "export")
	profile, err := r.arrival().Profile(r.ctx)
	r.must(err)
	equal(t, "whether she is an admin", profile.Admin, true)
	r.wantCount(userInfo, 51)
	r.Command("U50", fake.Channel, "answer")
	equal(t, "a name that came from the list of members", r.arrival().Name, "50")
	r.wantCount(userList, 1)
}

func TestTheAdapterSpeaksTheRepliesLanguage(t *testing.T) {
	r := listening(t)
	chinese := func(reply chat.Reply) chat.Reply {
		reply.Locale = "zh"
		return reply
	}
	r.Command(alice, fake.Channel, "answer")
	r.deliver(chat.View, chinese(picking()))
	picks := r.Next(openView).Surface
	wantChinese(t, label(picks, "submit"), label(picks, "close"))

	r.Command(alice, fake.Channel, "solve")
	r.must(r.arrival().Answer(r.ctx, chinese(chat.Reply{Form: &chat.Form{Fields: []chat.Field{{Name: "board"}}}})))
	form := r.Next(openView).Surface
	wantChinese(t, label(form, "submit"), label(form, "close"))

	step := r.firstStep(chinese(picking()))
	wantChinese(t, step.Labels()[0], r.Next(respond).Text)

	withFile := chinese(note("好"))
	withFile.Files = []chat.Attachment{{Name: "a.csv"}}
	r.Fail(startUpload, fake.Fault{Error: "storage_limit_reached"})
	r.Command(alice, fake.Channel, "export")
	r.deliver(chat.Private, withFile)
	wantChinese(t, r.Next(respond).Text)
}

func TestWorkingIsSaidInThePersonsLanguageOrElseTheDefault(t *testing.T) {
	r := newRig(t, fake.Options{})
	r.adapter.options.Locale, r.adapter.timing.slowView = "zh", 0
	r.connect(r)
	working := func() fake.Surface {
		r.Command(alice, fake.Channel, "explain")
		r.must(r.arrival().Defer(r.ctx, chat.View))
		defer r.adapter.Drain(r.ctx)
		return r.Next(openView).Surface
	}
	unknown := working()
	wantChinese(t, unknown.Text, label(unknown, "close"))
	wantText(t, working().Text, "Working on it")
}

func TestAChineseReader(t *testing.T) {
	s := serveWith(t, bobReadsChinese)
	home := s.home(bob)
	wantText(t, home.Text, "下一课")
	wantChinese(t, home.Labels())

	s.Fail(download, fake.Fault{Status: 404})
	s.Say(fake.Post{User: bob, Channel: fake.DM(bob), Text: "solve", Files: map[string][]byte{"a.txt": []byte("**")}})
	refusal := s.Next(postMessage).Text
	wantChinese(t, refusal)
	wantText(t, refusal, bot.Say("zh", string(errGone)).String())

	s.Command(bob, fake.Channel, "solve "+board)
	wantText(t, s.Next(postMessage).Text, "4 bombs")
}

package bot_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// signUp starts one, and has the people p0, p1, ... type those rankings.
func (g *group) signUp(options string, rankings ...string) {
	g.t.Helper()
	g.admins["alice"] = true
	g.want(g.run("alice", "signup start due=1h "+options), "is open")
	for i, ranking := range rankings {
		g.want(g.run(fmt.Sprint("p", i), "signup choose "+ranking), "(private)", "saved")
	}
}

func (g *group) lacks(reply chat.Reply, words string) {
	g.t.Helper()
	if strings.Contains(show(reply), words) {
		g.t.Errorf("want no %q in:\n%s", words, show(reply))
	}
}

func TestASignupOfSixtyPostsOnceAfterARestart(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.signUp("seats=9 options=A, B, C, D, E, F", slices.Concat(slices.Repeat([]string{"A, B, C"}, 30), slices.Repeat([]string{"D, E, F"}, 20), slices.Repeat([]string{"E"}, 10))...)
		g.wait(time.Minute)
		g.want(g.posts[0].Reply, "60 people have answered")
		g.skip(3 * time.Hour)
		g.restart()
		g.want(g.run("p0", "signup choose F"), "closed")
		g.refuse = func(string) error { return errors.New("the platform is away") }
		g.wait(0)
		g.refuse = nil
		g.restart()
		g.wait(time.Minute)
		g.wait(time.Hour)
		if len(g.posts) != 2 || len(g.posts[0].Buttons) > 0 {
			t.Fatalf("%d posts, the first of which is:\n%s", len(g.posts), show(g.posts[0].Reply))
		}
		g.want(g.last(), "54 of 60 placed", "27 got their first choice, 9 their second and 18 their third")
		leftOut := regexp.MustCompile(`Left out: (p\d+)`).FindStringSubmatch(show(g.last()))[1]
		told := g.press(leftOut, g.last(), "Why")
		g.want(told, "(private)", "You were left out", "others ranked it at least as high", "want only options that have 27 seats")
		if regexp.MustCompile(`p\d`).MatchString(show(told)) {
			t.Errorf("it names someone:\n%s", show(told))
		}
		for i := range 60 {
			if person := fmt.Sprint("p", i); i%7 == 0 && person != leftOut {
				g.press(person, g.run(person, "forget"), "Yes")
				g.want(g.press(person, g.last(), "Why"), "no ranking of yours")
			}
		}
		g.want(g.press(leftOut, g.last(), "Why"), show(told))
		g.wait(30 * 24 * time.Hour)
		if rows := rowsIn(t, database, "rankings"); rows > 0 {
			t.Errorf("%d rankings are kept", rows)
		}
	})
}

func TestASignupTellsNoCountThatShowsARanking(t *testing.T) {
	for name, rankings := range map[string][]string{
		"few people":                     {"A, B", "A", "A, B", "A", "A, B", "A"},
		"everyone ranks alike":           slices.Repeat([]string{"A"}, 12),
		"all in B wanted A":              slices.Repeat([]string{"A, B"}, 9),
		"everyone has their first":       {"A", "A", "A", "B", "B", "B", "B", "B"},
		"all but one put the same first": append(slices.Repeat([]string{"A"}, 11), "B"),
	} {
		t.Run(name, func(t *testing.T) {
			g := newGroup(t, testdb.SQLite(t))
			g.signUp("seats=A=4, B=20 options=A, B", rankings...)
			g.wait(2 * time.Hour)
			g.lacks(g.last(), "first choice")
			for i := range rankings {
				told := g.press(fmt.Sprint("p", i), g.last(), "Why")
				g.want(told, "You ")
				g.lacks(told, "others ranked")
				g.lacks(told, "want only")
			}
		})
	}
}

func TestRankingByButtons(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	var options []string
	for i := range 200 {
		options = append(options, fmt.Sprintf("A topic whose name is too long for any button %03d", i))
	}
	g.signUp("options="+strings.Join(options, ", "), strings.Join(options, ", "))
	view := g.press("bob", g.last(), "Rank")
	g.press("bob", view, "A topic")
	view = g.press("bob", g.press("bob", view, "A topic"), "More") // a double tap
	view = g.press("bob", view, "A topic")
	g.want(view, "(private)", "1. "+options[0]+"\n2. "+options[15]+"\nTap")
	g.want(g.press("bob", view, "Undo"), "1. "+options[0]+"\nTap")
	g.want(g.press("bob", view, "Start over"), "chosen nothing")
	g.press("p0", g.run("p0", "forget"), "Yes")
	g.wait(2 * time.Hour)
	g.want(g.last(), "nobody chose anything")
}

func TestASignupStaysInItsChannel(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.signUp("options=第一题，第二题", "第二题、第一题")
	post := g.last()
	g.want(g.run("alice", "practice start"), "")
	g.want(g.posted("Round 1")[0].Reply, "Answer")
	g.place.Channel = "elsewhere"
	if reply := g.press("bob", post, "Rank"); !reply.Failed {
		t.Error(show(reply))
	}
	g.want(g.run("bob", "signup choose 第一题"), "no sign-up")
	inThread := g.request("bob", chat.ViaCommand, "signup choose 第一题")
	inThread.Parent = "study"
	g.want(g.send(inThread), "1. 第一题")
}

func TestASignupTypedInChinese(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.want(g.run("alice", "发起报名 选项=最小割，骨牌 截止时间=周五18点 名额=2"), "3月5日")
	g.want(g.last(), "骨牌（2 个名额）")
	g.want(g.run("bob", "报名 骨牌，最小割"), "1. 骨牌\n2. 最小割")
	g.run("alice", "结束报名")
	g.want(g.run("bob", "报名结果"), "第一志愿 骨牌")
}

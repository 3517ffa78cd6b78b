package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func TestWhoseLanguageAReplyIsIn(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.admins["alice"] = true
		for _, c := range []struct{ setting, own, group, words, want string }{
			{"auto", "zh-CN", "", "stats", "zh"}, {"auto", "zh-TW", "", "random", "en"}, {"auto", "en-US", "zh-CN", "stats", "en"},
			{"auto", "en-US", "zh-CN", "random", "zh"}, {"auto", "de", "zh-CN", "stats", "zh"}, {"auto", "zh-CN", "", "random size=1", "zh"},
			{"zh", "en-GB", "", "random", "zh"}, {"zh", "en-GB", "", "stats", "en"}, {"zh", "", "", "stats", "zh"},
			{"en", "zh-CN", "zh-CN", "random", "en"}, {"en", "en-US", "", "随机", "zh"}, {"en", "", "", "帮助", "zh"},
		} {
			g.run("alice", "settings language="+c.setting)
			g.restart()
			req := g.request("bob", chat.ViaCommand, c.words)
			if req.Locale, req.GroupLocale = c.own, c.group; g.send(req).Locale != c.want {
				t.Errorf("%+v: %s", c, show(g.send(req)))
			}
		}
		// Posts follow the command that started them, until a leader fixes the language.
		g.run("alice", "settings language=auto")
		g.run("bob", "开始练习1轮1分钟")
		g.run("alice", "settings en")
		if g.wait(2 * time.Minute); g.attempts == nil || g.posts[0].Locale != "en" {
			t.Error(show(g.posts[0].Reply))
		}
		g.run("alice", "settings language=auto")
		if g.run("bob", "开始练习"); g.last().Locale != "zh" {
			t.Error(show(g.last()))
		}
	})
}

func TestCommandsTypedInChinese(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t)) // it is noon on Monday 1 March 2027, and 20:00 in Beijing
	g.admins["alice"] = true
	const session, daily = "Round 1 of 3 (hard)", "at 18:30 Asia/Shanghai time, on weekdays"
	for i, c := range [][3]string{
		{"练习开始困难3轮90秒", session, "12:01:30"}, {"练习 开始 三轮 困难 两分钟", session, "12:02:00"}, {"开始练习：难度＝困难，３题，1个半小时", session, "13:30:00"},
		{"practice start 困难 3 半小时", session, "12:30:00"},
		{"每日一题 周一至周五 下午6点半 北京时间", daily}, {"每日一题设置工作日18点30分东八区", daily}, {"daily set 18:30 weekdays zone=北京", daily},
		{"daily set 18:30 weekdays Beijing", daily}, {"daily set 18:30 weekdays UTC+8", "at 18:30 UTC+8 time"}, {"布置作业明早8点 UTC+8", "2 Mar 00:00"},
		{"布置作业周五18点北京", "5 Mar 10:00"}, {"作业 布置 3天 5题", "4 Mar 12:00"}, {"布置作业一周 第三课", "8 Mar 12:00", "lesson 3"},
		{"布置作业 今晚十点 上海", "1 Mar 14:00"}, {"布置作业 明天晚上12点 北京", "2 Mar 16:00"}, {"布置作业下周一上午9点北京骨牌", "8 Mar 01:00"},
		{"布置作业 3月31号 晚上8点半 北京", "31 Mar 12:30"}, {"布置作业 截止2027年4月5日18：00 中国", "5 Apr 10:00"}, {"布置作业后天中午12点前 北京", "3 Mar 04:00"},
	} {
		g.place.Channel = fmt.Sprint(i)
		g.run("alice", "settings en")
		if reply := g.run("alice", c[0]); reply.Failed {
			t.Errorf("%s: %s", c[0], show(reply))
		} else {
			g.want(g.last(), c[1], c[2])
		}
	}
	for _, words := range []string{"布置作业 周五6点", "每日一题 6点", "练习 很难"} {
		if g.place.Channel = words; !g.run("alice", words).Failed {
			t.Errorf("%s was taken", words)
		}
	}
	options := g.request("alice", chat.ViaCommand, "homework set")
	options.Options = map[string]string{"due": "周五18点", "zone": "北京", "level": "easy"}
	g.want(g.send(options), "5 Mar 10:00")
	right := g.rightAnswer(g.run("bob", "answer task=2"))
	g.run("bob", "提交第二题："+strings.Join(right, " "))
	g.want(g.run("bob", "homework show"), "Task 2: solved")
	g.want(g.run("bob", "求解 格式=pairs\n```\n一：简单\n两：困难\n```"), "一-简单")
}

func TestTheFirstFiveMinutes(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	greeting := g.send(g.request("bob", chat.ViaMention, "Hi!"))
	g.want(greeting, "picture", "[Learn][Try a board][Help]")
	board := g.press("bob", greeting, "Try a board")
	for _, cell := range g.rightAnswer(board) {
		board = g.press("bob", board, cell)
	}
	g.want(board, "Right!")
	g.want(g.press("bob", greeting, "Learn"), "Lesson 1")

	help := g.press("bob", greeting, "Help")
	if g.want(help, "picture", "**x*x"); len(help.Parts[0].Text.String()) > 350 {
		t.Error("the help is too long for a phone")
	}
	listed := show(g.press("bob", help, "All commands")) + show(g.press("bob", help, "For leaders"))
	for _, c := range bot.Commands() {
		if !strings.Contains(listed, c.Name+": ") {
			t.Errorf("no button leads to %s", c.Name)
		}
		group, _, _ := strings.Cut(c.Name, " ")
		g.want(g.run("bob", "help "+group), c.Name+": ")
	}

	g.admins["alice"] = true
	g.run("alice", "homework set 2d")
	g.place.Channel, g.place.Direct, g.channels = "direct", true, inStudy
	g.want(g.press("bob", g.home("bob"), "#study"), "Task 5: to do")
	g.want(g.home("bob"), "Your next lesson is 1", "closes 3 Mar")
}

func TestWhereTheBotIsOnlyVisiting(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	for words, works := range map[string]bool{"solve " + example: true, "random": true, "learn": true, "help": true, "practice start": false, "leaderboard": false} {
		req := g.request("bob", chat.ViaCommand, words)
		if req.Visiting = true; strings.Contains(show(g.send(req)), "needs me to be in this server") == works {
			t.Errorf("%s: %s", words, show(g.send(req)))
		}
	}
}

// A sentence that was not translated shows as three English words in a row, outside code.
func TestNoEnglishReachesAChineseClass(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	g.run("alice", "settings language=zh")
	english, pressed := regexp.MustCompile(`\b[A-Za-z]*[a-z]+ [a-z]+ [a-z]{2,}\b`), map[string]bool{}
	var read func(r chat.Reply, depth int)
	read = func(r chat.Reply, depth int) {
		said := []string{r.Title}
		for _, part := range r.Parts {
			for _, span := range slices.Concat(part.Text, r.Typed) {
				if span.Style != chat.Code {
					said = append(said, span.Text)
				}
			}
			if said = append(said, regexp.MustCompile(`\b[a-z]\b`).ReplaceAllString(part.Grid, "1")); part.Picture != nil {
				said = append(said, part.Picture.Alt)
			}
		}
		for _, b := range buttonsOf(r) {
			said = append(said, b.Label)
		}
		for i := 0; r.Form != nil && i < len(r.Form.Fields); i++ {
			said = append(said, r.Form.Title, r.Form.Fields[i].Label, r.Form.Fields[i].Hint)
		}
		if found := english.FindString(strings.Join(said, "\n")); found != "" {
			t.Errorf("%q in:\n%s", found, show(r))
		}
		for _, b := range slices.Concat(r.Buttons...) {
			if depth > 0 && !pressed[b.Label] && !strings.Contains(b.Action, "confirm") {
				pressed[b.Label] = true
				read(g.send(g.request("alice", chat.ViaButton, b.Action)), depth-1)
			}
		}
	}
	commands := []string{"你好", "帮助", "solve", "check", "judge", "tests 1", "judge seed=1 1 2 3", "solve " + example, "check a1 c1 " + example, "solve" + fenced("*x/*"),
		"solve" + fenced("3/.X./.../X.."), "solve" + fenced("4 4 2/1 1/2 1"), "solve graph" + fenced("2 2 1/3 1"), "solve muddy" + fenced("2 2/*./**"), "random size=1",
		"练习 3轮 混合", "提示", "提交 a1", "提交 z99", "下一题", "下一题", "状态", "结束", "练习 编程", "提示", "结束", "每日一题 18点 北京", "布置作业 1天", "作业", "提示 第1题",
		"提交 第2题 a1", "作业延长 1天", "作业结束", "布置作业 1天 第2课", "作业结束", "进度", "排行榜", "统计", "导出", "设置", "重置", "删除我的数据"}
	for _, name := range otherProblems {
		commands = append(commands, "random easy seed=1 "+name, "practice start 1 "+name, "hint", "practice stop")
	}
	for lesson := range 24 {
		commands = append(commands, fmt.Sprint("学习 第", lesson+1, "课"))
	}
	for _, words := range commands {
		clear(pressed)
		read(g.run("alice", words), 2)
		g.wait(time.Second)
	}
	for _, p := range g.posts {
		read(p.Reply, 0)
	}
}

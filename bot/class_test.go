package bot_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

const (
	twoByTwo = "2 2\n**\n**\n"
	solvesIt = "answer a1 b2"
)

// newSchool is a group that alice leads.
func newSchool(t testing.TB, database string) *group {
	g := newGroup(t, database)
	g.admins["alice"] = true
	return g
}

func (g *group) in(channel string) *group {
	g.place = chat.Place{Platform: "test", Workspace: "school", Channel: channel}
	return g
}

// alone goes to a direct message that is outside every workspace, as on Discord.
func (g *group) alone(person string) *group {
	g.place = chat.Place{Platform: "test", Workspace: "dm:" + person, Channel: "dm-" + person, Direct: true}
	return g
}

// playRound has alice run a round, which the people solve.
func (g *group) playRound(people ...string) {
	g.skip(time.Minute)
	g.run("alice", "practice start", file("own.txt", twoByTwo))
	for _, person := range people {
		g.want(g.run(person, solvesIt), "Right!")
	}
	g.run("alice", "practice stop")
	g.wait(time.Minute)
}

func (g *group) wantRoster(people ...string) {
	g.t.Helper()
	var got []string
	for _, line := range regexp.MustCompile(`(?m)^\d+\. (.*)$`).FindAllStringSubmatch(show(g.run("alice", "class show")), -1) {
		got = append(got, line[1])
	}
	if fmt.Sprint(got) != fmt.Sprint(people) {
		g.t.Fatalf("the roster is %v, want %v", got, people)
	}
}

func TestNothingOfOneClassShowsInAnother(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		g.in("private").playRound("bob", "alice")
		g.in("public").playRound("carol")
		g.run("bob", "learn") // he has a class, so this does not put him in another
		for _, text := range []string{"leaderboard", "leaderboard all", "leaderboard week", "progress", "class show"} {
			g.want(g.run("alice", text), "carol")
			g.wantNot(g.run("alice", text), "bob", "alice")
		}
		g.want(g.run("bob", "stats"), "no results")
		g.want(g.run("alice", "progress <@bob>"), "not on this class's roster")
		g.want(g.send(g.request("alice", chat.ViaButton, "leaderboard class=private")), "no longer in that class")
		g.want(g.run("alice", "export"), "bob,true,100,0,0.0,true,false,1,false,private,,bombs,false", "person,name,total,missing,late\ncarol,carol,0,0,0\n")

		g.press("alice", g.run("alice", "reset"), "Yes")
		g.run("alice", "settings language=zh")
		g.want(g.run("carol", "leaderboard"), "第 2 学期")
		g.want(g.in("private").run("bob", "leaderboard"), "Term 1\n", "bob: 100")
		g.wantRoster("bob")
	})
}

func TestAThreadIsPartOfItsClassUnlessItIsPrivate(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		inThread := func(thread, person, text string, files ...chat.File) chat.Reply {
			req := g.request(person, chat.ViaCommand, text, files...)
			req.Place.Channel, req.Parent, req.PrivateThread = thread, "study", thread == "hidden"
			return g.send(req)
		}
		for thread, person := range map[string]string{"open": "bob", "hidden": "carol"} {
			inThread(thread, "alice", "practice start", file("own.txt", twoByTwo))
			inThread(thread, person, solvesIt)
			inThread(thread, "alice", "practice stop")
		}
		g.wantRoster("bob")
		g.wantNot(g.run("bob", "leaderboard"), "carol")
		g.want(inThread("hidden", "carol", "leaderboard"), "1. carol")

		inThread("open", "alice", "class name Maths")
		g.run("alice", "settings language=zh")
		g.want(inThread("new", "bob", "leaderboard"), "Maths：第 1 学期\n1. bob")
		inThread("newer", "alice", "practice start")
		g.want(g.last(), "第 1/5 轮")
	})
}

func TestTheRoster(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		g.admins["head"] = true
		g.run("alice", "settings leaders=<@tutor>")
		g.playRound("bob", "carol", "head", "tutor")
		g.want(g.run("dave", "class show"), "not in this class")
		g.want(g.press("dave", g.run("dave", "class show"), "Join"), "now in this class", "leaders can see")
		g.want(g.run("alice", "class add <@erin|e>, <@erin> <@tutor> <@dave>"), "Added 1 person: erin", "already (1): dave", "leaders (1): tutor")
		g.want(g.run("alice", "class join"), "leaders are not on the roster")
		g.want(g.run("alice", "class add <@frank> <@&role>"), "Nothing was changed")
		g.want(g.run("alice", "class add everyone"), "does not tell me")
		g.want(g.run("bob", "class add <@bob>"), "is for leaders")
		g.wantNot(g.run("bob", "class show"), "carol")
		g.wantRoster("bob", "carol", "dave", "erin")

		// Neither more work nor adding everyone brings them back, and their results stay.
		g.want(g.run("alice", "class remove <@bob> <@nobody>"), "Removed 1 person: bob", "roster (1): nobody")
		g.run("carol", "class leave")
		g.playRound("bob", "carol")
		g.run("carol", "learn")
		g.run("bob", "class leave")
		g.want(g.run("bob", "class join"), "only a leader can put you back")
		everyone := g.request("alice", chat.ViaCommand, "class add <!everyone>")
		everyone.Members = func(context.Context, string) ([]string, error) {
			return []string{"U1", "U2", "U3", "alice", "bob", "carol"}, nil
		}
		everyone.Profiles = func(context.Context, []string) map[string]chat.Profile {
			return map[string]chat.Profile{"U1": {Name: "Gus"}, "U2": {Name: "app", Bot: true}, "U3": {Name: "owner", Admin: true}}
		}
		g.want(g.send(everyone), "Added 1 person: Gus", "removed (2): bob, carol")
		g.wantRoster("dave", "erin", "Gus")
		g.want(g.run("bob", "stats"), "200 points")

		g.run("alice", "class add <@bob>")
		g.run("carol", "class join")
		g.playRound("hal")
		g.press("alice", g.run("alice", "reset"), "Yes")
		g.wantRoster("bob", "carol", "dave", "erin", "Gus")

		g.want(g.run("alice", "class remove everyone"), "Removed 5 people")
		g.skip(time.Minute)
		g.press("alice", g.run("alice", "reset"), "Yes")
		g.playRound("bob")
		g.wantRoster("bob")
	})
}

func TestOnlySomeoneInBothChannelsJoinsThem(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		g.admins["eve"] = true
		g.in("private").playRound("bob")
		g.press("alice", g.run("alice", "reset"), "Yes")
		g.run("alice", "class name Café 一班")
		g.in("public").playRound("carol")
		g.want(g.run("eve", "class name ＣAFE\u0301  一班"), "can't tell that you are in it")
		g.want(g.run("alice", "class name "+strings.Repeat("n", 33)), "up to 32")
		g.wantNot(g.run("eve", "leaderboard all"), "bob")

		g.channels = func(string) ([]chat.Channel, error) { return nil, nil } // she has since left it
		g.want(g.run("alice", "class name Café 一班"), "can't tell that you are in it")
		g.channels = nil
		g.want(g.run("alice", "class name café 一班"), "one of the 2 channels", "names and points from all")
		g.want(g.run("eve", "leaderboard all"), "café 一班: All time", "bob", "carol")
		g.want(g.run("eve", "leaderboard"), "Term 2\n1. carol")

		g.run("eve", "class name none")
		g.wantNot(g.run("eve", "leaderboard all"), "bob", "café")
		g.want(g.in("private").run("bob", "leaderboard all"), "café 一班: All time\n1. bob")
	})
}

func TestADirectMessageActsOnThePersonsClass(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		g.in("A").playRound("bob", "carol", "erin")
		g.run("alice", "class name Algebra")
		titled := g.in("B").request("carol", chat.ViaCommand, "class join")
		titled.ChannelTitle = "biology"
		g.send(titled)

		g.want(g.alone("bob").run("bob", "leaderboard"), "Algebra: Term 1\n1. bob")
		g.want(g.run("bob", "stats"), "Algebra: Your results: 100 points")
		g.want(g.send(g.request("bob", chat.ViaButton, "leaderboard class=B")), "no longer in that class")
		g.want(g.alone("dave").run("dave", "class show"), "no class of yours")
		question := g.alone("carol").run("carol", "leaderboard all")
		g.want(question, "Which class", "[Algebra][#biology]")
		g.want(g.press("carol", question, "#biology"), "#biology: All time: no points")
		g.want(g.press("carol", g.run("carol", "class leave"), "Algebra"), "You have left")
		g.want(g.press("carol", question, "Algebra"), "no longer in that class")

		g.bot.Attach("test", directory{group: g, outside: "erin"})
		g.wantNot(g.alone("erin").run("erin", "leaderboard"), "bob")
		g.press("alice", g.in("A").run("alice", "reset"), "Yes")
		g.wantNot(g.alone("bob").run("bob", "leaderboard all"), "Algebra")

		// Where the platform tells who is in a channel, a leader's commands work there too.
		g.channels = func(string) ([]chat.Channel, error) {
			return []chat.Channel{{ID: "A", Name: "a"}, {ID: "B", Name: "b"}}, nil
		}
		g.in("direct").place.Direct = true
		g.want(g.press("alice", g.run("alice", "class add <@frank>"), "#b"), "#b: Added 1 person: frank")
		g.want(g.press("alice", g.press("alice", g.run("alice", "reset"), "#b"), "Yes"), "#b: Term 2 has started")
		g.in("B").wantRoster("carol", "frank")
	})
}

func TestLeadersSeeThePlaceOfThoseWhoWereTold(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		g.wantNot(g.alone("bob").run("bob", "learn lesson=2"), "leaders")
		testdb.Exec(t, database, `INSERT INTO slips VALUES ('test', 'bob', 2, 1, 7)`)
		hidden := func() {
			t.Helper()
			g.wantNot(g.run("alice", "progress"), "7 wrong", lessonCells(".1"))
			g.wantNot(g.run("alice", "progress <@bob>"), "Lesson 2")
		}
		g.in("A").run("alice", "class add <@bob>")
		hidden()
		g.want(g.run("alice", "progress"), "1 ????? ", "until their next learn")
		g.wantNot(g.run("alice", "export"), "lesson,bob", "slip,bob")

		g.want(g.alone("bob").run("bob", "learn"), "You are in the class of #A.", "Lesson 2.")
		g.wantNot(g.run("bob", "learn"), "You are in")
		g.want(g.in("A").run("alice", "progress"), lessonCells(".1")+" | . bob", "7 wrong")
		g.want(g.run("alice", "export"), "lesson,bob", "slip,bob")

		g.in("B").run("alice", "class add <@bob>")
		hidden()
		g.run("bob", "class leave")
		g.in("A").run("bob", "class leave")
		g.wantNot(g.run("alice", "export"), "bob")
		g.run("alice", "class add <@bob>")
		hidden()
	})
}

func TestALessonThatIsSetIsTheClasssWork(t *testing.T) {
	g := newSchool(t, testdb.SQLite(t))
	g.in("other").run("bob", "class join")
	g.in("study").run("alice", "homework set 1d lesson=2")
	g.run("bob", "learn lesson=1")
	g.wantRoster()
	g.want(g.run("bob", "learn lesson=2"), "You are in the class of this channel")
	g.wantRoster("bob")
}

func TestOnlyFairSessionsAreRanked(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newSchool(t, database)
		play := func(starter string, people ...string) {
			g.run(starter, "practice start easy rounds=1")
			right := "answer " + strings.Join(g.rightAnswer(g.last()), " ")
			for _, person := range people {
				g.run(person, right)
			}
			g.run("hal", "hint") // this is not playing
			g.run(starter, "practice stop")
			g.wait(time.Minute)
		}
		play("bob", "bob", "carol")
		g.want(g.run("bob", "leaderboard"), "no points yet")
		g.want(g.run("bob", "stats"), "100 points")
		g.want(g.run("alice", "export"), "bob,true,100,0,0.0,false,")
		play("alice", "bob")
		play("bob", "bob", "carol", "dave")
		g.press("dave", g.run("dave", "forget"), "Yes")
		g.want(g.run("bob", "leaderboard"), "1. bob: 200 points", "2. carol: 100 points")
	})
}

func TestTheFurthestPlaceInALessonStands(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := format5.open(t, database, `INSERT INTO lessons VALUES
				('test', 'dm:bob', 'bob', 3, 4, 5, '', 0, 1000), ('test', 'dm:bob', 'bob', 1, 2, 5, '', 2000, 3000), ('other', 'school', 'bob', 2, 3, 5, '', 0, 1000)`,
			`INSERT INTO slips VALUES ('test', 'dm:bob', 'bob', 3, 2, 5)`)
		g.want(g.run("bob", "learn lesson=3"), "(step 4 of")
		export := g.run("alice", "export")
		g.want(export, "lesson,bob,bob,1,6,,1970-01-01T00:00:02Z,2027-03-02T", "slip,bob,bob,3,2,7,")
		g.wantNot(export, "lesson,bob,bob,2,")
	})
}

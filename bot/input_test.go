package bot_test

import (
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

func TestInputsOfSeveralProblemsGetAQuestion(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.admins["alice"] = true
	const board, grid, names = "2 3\n*x*\n#**\n", "2 3\n..#\n...\n", "Ann: tea, coffee\nBo: tea\n"
	three := board + "\n" + grid + "\n" + names
	for _, text := range []string{three, "\ufeff" + strings.ReplaceAll(three, "\n", "\r\n")} {
		g.want(g.run("alice", "homework set 1d", file("tasks.txt", text)), "Which problem", "line 1: Bombs", "line 5: Dominoes", "line 9: The most pairs")
	}
	for _, text := range []string{board + "\n" + grid, names + "\n" + board, grid + "\n" + names, fenced(board) + fenced(names)} {
		g.want(g.run("alice", "practice start", file("tasks.txt", text)), "Which problem")
	}
	if len(g.posts) > 0 {
		t.Errorf("posted:\n%s", show(g.last()))
	}
	g.want(g.run("bob", "solve", file("a.txt", "Time limit: 1 s\nMemory limit: 64 MB\n\n"+board+"\n2 2\n##\n##\n")), "2 bombs", "0 bombs")
}

func TestAnUnknownJudgesNumberIsCalledThat(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	for command, number := range map[string]string{
		"tests POJ 9999": "POJ 9999", "tests 5 hdu1": "hdu1", "solve P9999": "P9999", "check Luogu P1000" + fenced("1 1 0"): "Luogu P1000",
		"explain format=UVa 1": "UVa 1", "tests AtCoder ABC999 D": "AtCoder ABC999 D", "practice start SPOJ TEST": "SPOJ TEST",
	} {
		g.want(g.run("bob", command), "no problem with the judge's number "+number+".")
	}
	g.want(g.send(g.request("bob", chat.ViaMention, "POJ 9999"+fenced("1 1 0"))), "judge's number POJ 9999.")
	g.want(g.run("bob", "tests POJ 2446 5"), "chessboard")
	g.want(g.run("bob", "solve P1: tea\nP2: tea"), "1 pair")
}

func TestCheckTakesAProgramsOutput(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	const graph, right, wrong, malformed = "2 2 3/1 1/1 2/2 1", "output is right", "output is wrong", "not in the form"
	for _, c := range [][4]string{
		{"CSES 1696", graph, "2/2 1/1 2", right}, {"dance", graph, "1/1 1", "it gives 1, but the answer is 2"},
		{"dance", graph, "2/1 1/2 1", "on the right is in two pairs"}, {"dance", graph, "1 2/2 1", wrong}, {"dance", graph, "2/1 2", malformed},
		{"graph", graph, "2", right}, {"graph", graph, "1-2 2-1", "legal and optimal"}, {"", graph, "2", "Which judge"},
		{"yosupo", "2 2 2/0 1/1 0", "2/0 1/1 0", right}, {"pilots", "1 2/1 2/-1 -1", "1/1 2", right},
		{"", "Ann: tea, milk/Bo: tea", "2/Ann - milk/Bo - tea", right},
		{"samiam", "2 3 2/1 1/1 3/0 0 0", "1 r1", right}, {"matrixgame", "2/1/1/1/0", "Yes/Yes", "wrong in case 2"},
		{"dominoes", "1 3/..#", "1/><#", right}, {"chessboard", "2 2 0", "YES", right}, {"knights", "3 0", "4", wrong},
		{"paths", "3 1/1 2", "1 2/3/2", right}, {"tasks", "2/1 5/2 9", "7/1 2/2 1", right}, {"assignment", "2/1 5/2 9", "10/0 1", wrong},
		{"", "*x*/#**", "2", right}, {"game", "*x*/#**", "3", wrong}, {"robots", "1/1 2/oo", "Case :1/1", right},
		{"guards", "2 2/0 0/0 0", "2/1 2/2 1", right}, {"coingrid", "2/o./o.", "1/2 1", right}, {"coingrid", "2/o./o.", "1/1 1", wrong},
		{"", "B*/*B", "B*/**", "optimal"},
	} {
		if reply := show(g.run("bob", "check "+c[0]+fenced(c[1])+fenced(c[2]))); !strings.Contains(reply, c[3]) {
			t.Errorf("%q gave:\n%s", c, reply)
		}
	}
	g.want(g.run("bob", "check dance"+fenced("2/2 1/1 2"), file("1.in", strings.ReplaceAll(graph, "/", "\n"))), right)

	g.admins["alice"] = true
	g.run("alice", "practice start format=dance", file("1.in", strings.ReplaceAll(graph, "/", "\n")))
	g.want(g.run("bob", "check dance"+fenced(graph)+fenced("0")), "keep quiet")
}

func TestDigitsGetAQuestionAndARefusalItsCause(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	question := g.run("bob", "solve"+fenced("[[1,1,1],[1,0,1],[0,0,1]]"))
	g.want(question, "or costs", "[N-Rook]")
	g.want(g.send(g.request("bob", chat.ViaButton, question.Buttons[0][1].Action)), "3 bombs")
	g.want(g.run("bob", "solve"+fenced("3/010/000/100")), "or costs", "[Attack Devices]")
	g.want(g.run("bob", "solve", file("form.xlsx", "PK\x03\x04xl/workbook.xml")), "workbook is damaged")
	for _, command := range []string{"solve", "solve tasks"} {
		g.want(g.run("bob", command+fenced("90 75 75/35 85 55/125 95 90")), "table of costs")
	}
}

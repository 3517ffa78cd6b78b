package course

import (
	"cmp"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// recommended lists the lesson's problems on online judges, from a new line.
func (v view) recommended(l *lesson) (text chat.Text) {
	for i, name := range l.Judges {
		if i == 0 {
			text = v.Words(message.Join("\n", message.New("course.judges")))
		}
		f, _ := problems.FindFormat(name) // the tests see to it
		judge, address := linked(f)
		text = append(text, v.Words(message.Join("\n", message.New("course.judge", f.Title, cmp.Or(problems.SuiteName(f, judge), f.Name), judge.Number), "\n"))...)
		text = append(text, chat.Span{Style: chat.Link, Text: address})
	}
	return text
}

// linked gives a format's first judge whose address follows from its number. The address is "" if there is none.
func linked(f *problem.Format) (_ problem.Judge, address string) {
	for _, judge := range f.Judges {
		site, number, _ := strings.Cut(strings.Replace(judge.Number, "Library Checker", "yosupo", 1), " ")
		switch site {
		case "Luogu":
			return judge, "https://www.luogu.com.cn/problem/" + number
		case "CSES":
			return judge, "https://cses.fi/problemset/task/" + number
		case "POJ":
			return judge, "http://poj.org/problem?id=" + number
		case "HDU":
			return judge, "http://acm.hdu.edu.cn/showproblem.php?pid=" + number
		case "yosupo":
			return judge, "https://judge.yosupo.jp/problem/" + number
		case "UVa": // in volumes of a hundred
			return judge, "https://onlinejudge.org/external/" + number[:len(number)-2] + "/" + number + ".pdf"
		case "AtCoder":
			if contest, task, found := strings.Cut(strings.ToLower(number), " "); found {
				return judge, "https://atcoder.jp/contests/" + contest + "/tasks/" + contest + "_" + task
			}
		}
	}
	return problem.Judge{}, ""
}

package course

import (
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// recommended lists the lesson's problems on online judges, from a new line.
func (v view) recommended(l *lesson) (text chat.Text) {
	line := func(m message.Message) { text = append(text, v.Words(message.Join("\n", m))...) }
	for i, name := range l.Judges {
		if i == 0 {
			line(message.New("course.judges"))
		}
		f, _ := problems.FindFormat(name) // the tests see to it
		line(message.New("course.judge", f.Title, f.Judges[0].Number, f.Name))
	}
	return text
}

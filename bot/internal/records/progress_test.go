package records

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

func TestProgressFitsFortyLessons(t *testing.T) {
	c := report{tasks: make([]session.Round, mostTasks)}
	for n := 1; n <= 40; n++ {
		c.lessons = append(c.lessons, 2*n) // an id is not a column
	}
	var people []store.Member
	for n := range 100 {
		people = append(people, store.Member{Student: store.Student{Person: fmt.Sprint(n), Name: strings.Repeat("N", 30)}})
	}
	ann := c.enrol(people)["0"]
	copy(ann.lessons, slices.Repeat([]state{done}, 39))
	ann.wrongTries = []store.WrongTries{{Lesson: 78, Step: 1, Tries: 3}}

	table := c.table(command.Localizer{}, c.students[:c.tableRows(1000)])
	if lines := strings.Split(table, "\n"); len(table) > messageRoom-1000 || !strings.HasPrefix(lines[0], "    24680 24680") || strings.Count(lines[1], "#") != 39 {
		t.Errorf("the table has %d characters:\n%s", len(table), table)
	}
	if text := c.lessonLines(ann).Error(); strings.Count(text, "\n") != lessonsListed || !strings.Contains(text, "Lesson 78, ") || !strings.HasSuffix(text, "74, 76.") {
		t.Error(text)
	}
	if c.homework.Lesson = 80; !slices.Equal(c.assigned(ann), []state{untouched}) {
		t.Errorf("the homework stands at %s", c.assigned(ann))
	}
	picture, err := c.picture(command.Localizer{}, c.students[:rowsInPicture])
	if err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(picture.PNG)); err != nil || size.Width < (40+mostTasks)*narrowestCell {
		t.Error(size.Width, err)
	}
}

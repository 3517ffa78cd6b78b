package records

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	mostRows = 15
	// messageRoom is the characters of one Discord message, less some for its marks, mentions and times.
	messageRoom = 1850
)

// tableRows is how many people one page has, beside so many characters of text.
func (c report) tableRows(text int) int {
	width := len(ruler(c.lessons)) + len(ruler(c.taskNumbers())) + len("100  |  | 9 \n") + nameLength
	return max(min(mostRows, (messageRoom-text)/width-1), 1)
}

func (c report) taskNumbers() (numbers []int) {
	for i := range c.tasks {
		numbers = append(numbers, i+1)
	}
	return numbers
}

// table ends each line with the name, so that no script or font can push a column out of line.
func (c report) table(v command.Localizer, students []*student) string {
	digits := len(fmt.Sprint(len(c.students)))
	line := func(number any, lessons, tasks, badges, name string) string {
		if len(c.tasks) > 0 {
			lessons += " | " + tasks
		}
		return strings.TrimRight(fmt.Sprintf("%*v %s | %s %s", digits, number, lessons, badges, name), " ")
	}
	lines := []string{line("", ruler(c.lessons), ruler(c.taskNumbers()), "B", v.Plain(message.New("progress.name")))}
	for _, s := range students {
		badges := string(untouched)
		if len(s.badges) > 0 {
			badges = fmt.Sprint(min(len(s.badges), 9))
		}
		lines = append(lines, line(s.number, inFives(s.lessons), inFives(s.tasks), badges, shortName(s.Student)))
	}
	return strings.Join(lines, "\n")
}

// shortName keeps the end of an id, since Discord's all start alike.
func shortName(s store.Student) string {
	if s.Name == s.Person && len(s.Person) > nameLength {
		return "…" + s.Person[len(s.Person)-nameLength+1:]
	}
	return message.Clip(message.Quoted(s.Name), nameLength)
}

// ruler heads columns with the last digits of their numbers.
func ruler(numbers []int) string {
	digits := make([]state, len(numbers))
	for i, n := range numbers {
		digits[i] = state('0' + n%10)
	}
	return inFives(digits)
}

func inFives(states []state) string {
	var groups []string
	for group := range slices.Chunk(states, 5) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, " ")
}

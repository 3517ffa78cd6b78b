package generate

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/formats"
)

// BombPackSize is the number of tests that the bomb puzzle's Exam makes.
const BombPackSize = FullPackSize + len(fixedBoards)

// On these a search must come back to the first segment, to the last, or to one whose number is past
// the last of the other kind. Some have only one kind of stone, for the judges that do.
var fixedBoards = [...]string{
	"**/*#", "**/*x",
	"*x*/**x/xx*", "**x/x*x/*x*",
	"xxxx*x*/xxxx**x/xxxxxx*", "xxx/xxx/xxx/xxx/**x/x*x/*x*",
	"#*****/******/******/***#**/****#*/#****#",
	"#****#/******/******/***#**/****#*/*****#",
	"***#####/########/***#####/########/***#####/########/#**#####/#*######",
	"*#*#*###/*#*#*#**/*#*#*#*#/########/########/########/########/########",
}

func fixedGrid(picture string) grid {
	rows := strings.Split(picture, "/")
	return grid{len(rows), len(rows[0]), []byte(strings.Join(rows, ""))}
}

func (bombSetter) fixed() (cases []Case) {
	for _, picture := range fixedBoards {
		cases = append(cases, fixedGrid(picture).test())
	}
	return cases
}

func (s boardStyle) fixed() (cases []Case) {
	for _, picture := range fixedBoards {
		if g := fixedGrid(picture); s.adapt(g).Input() == g.test().Input() {
			cases = append(cases, s.write(g.test()))
		}
	}
	most, random := s.cases, newStream(0)
	if !s.counted && most > 1 { // Only the judges that count their boards say how many.
		most = formats.Unstated
	}
	if most > 1 { // A line of empty cells leaves its edges to a line that has none.
		var lines []Test
		for _, picture := range [...]string{"*/*/*", "x/x/x", "***", "xxx"} {
			lines = append(lines, s.adapt(fixedGrid(picture)))
		}
		cases = append(cases, s.write(lines...))
	}
	for _, several := range together(most, func() Test { return s.tiny(random) }) {
		cases = append(cases, s.write(several...))
	}
	return cases
}

func (s boardStyle) tiny(random stream) Test {
	return s.adapt(random.grid(1+random.below(6), 1+random.below(6), mix{soft: random.below(40), hard: random.below(40)}))
}

// Package generate makes graded boards and test packs, and recognises the
// classic mistakes of a program from its answers.
//
// What a seed gives never changes, since people share seeds and keep packs.
package generate

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Level says how much insight a board takes. A forced move puts a bomb on the
// only usable cell left in some segment.
type Level uint8

// The levels.
const (
	Easy   Level = iota + 1 // forced moves alone finish the board
	Medium                  // forced moves leave cells, and first fit over those is optimal
	Hard                    // forced moves and then first fit still fall short
)

// The sides of a generated board. The judge's inputs end at maxSide too.
const (
	minSide = 4
	maxSide = 50
)

// String gives the level's name, as ParseLevel reads it.
func (l Level) String() string {
	switch l {
	case Easy:
		return "easy"
	case Medium:
		return "medium"
	case Hard:
		return "hard"
	}
	return fmt.Sprintf("level %d", uint8(l))
}

// Side is the height and width of the level's boards when nobody names a size.
func (l Level) Side() int { return minSide + int(l) }

// ParseLevel reads a level's name in any case.
func ParseLevel(text string) (Level, error) {
	for l := Easy; l <= Hard; l++ {
		if strings.EqualFold(strings.TrimSpace(text), l.String()) {
			return l, nil
		}
	}
	return 0, message.New("generate.bad_level", fmt.Sprintf("%.20q", text))
}

var sizePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d+)(?:(?:\s*[xX×*,]\s*|\s+)(\d+))?$`)
})

// ParseSize reads rows and then columns from "7x9", "7×9" or "7 9". A lone "7" is a square.
func ParseSize(text string) (rows, cols int, err error) {
	if m := sizePattern().FindStringSubmatch(strings.TrimSpace(text)); m != nil {
		if m[2] == "" {
			m[2] = m[1]
		}
		// A number that overflows comes back as the largest int, which is out of range too.
		rows, _ = strconv.Atoi(m[1])
		cols, _ = strconv.Atoi(m[2])
	}
	if !sizeFits(rows, cols) {
		return 0, 0, sizeError(text)
	}
	return rows, cols, nil
}

func sizeFits(rows, cols int) bool { return min(rows, cols) >= minSide && max(rows, cols) <= maxSide }

func sizeError(size string) error {
	return message.New("generate.bad_size", fmt.Sprintf("%.20q", size), minSide, maxSide)
}

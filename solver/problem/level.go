package problem

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/solver/message"
)

// Level says how much insight an instance takes. From Hard up, Effort says what that means.
type Level uint8

// The levels.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Expert
)

// The sides of a generated instance.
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
	case Expert:
		return "expert"
	}
	return fmt.Sprintf("level %d", uint8(l))
}

// Name names a level for people. Level 0 is that of a leader's own instances.
func (l Level) Name() message.Message {
	if l == 0 {
		return message.New("level.own")
	}
	return message.New("level." + l.String())
}

// ParseLevel reads a level's name in any case.
func ParseLevel(text string) (Level, error) {
	for l := Easy; l <= Expert; l++ {
		if strings.EqualFold(strings.TrimSpace(text), l.String()) {
			return l, nil
		}
	}
	return 0, message.New("generate.bad_level", fmt.Sprintf("%.20q", text))
}

var sizePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d+)(?:(?:\s*[xX×*,]\s*|\s+)(\d+))?$`)
})

// Size is how large an instance to make. The zero Size leaves that to the level.
type Size struct{ Rows, Cols int }

func (s Size) String() string { return fmt.Sprint(s.Rows, "x", s.Cols) }

// ParseSize reads rows and then columns from "7x9", "7×9" or "7 9". A lone "7" is a square.
func ParseSize(text string) (s Size, _ error) {
	if m := sizePattern().FindStringSubmatch(strings.TrimSpace(text)); m != nil {
		// A number that overflows comes back as the largest int, which is out of range too.
		s.Rows, _ = strconv.Atoi(m[1])
		s.Cols, _ = strconv.Atoi(cmp.Or(m[2], m[1]))
	}
	if s.Check() != nil {
		return Size{}, sizeError(text)
	}
	return s, nil
}

// Check refuses a size that no generator makes.
func (s Size) Check() error {
	if min(s.Rows, s.Cols) < minSide || max(s.Rows, s.Cols) > maxSide {
		return sizeError(s.String())
	}
	return nil
}

func sizeError(size string) error {
	return message.New("generate.bad_size", fmt.Sprintf("%.20q", size), minSide, maxSide)
}

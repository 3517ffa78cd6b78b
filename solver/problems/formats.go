package problems

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Formats lists the formats in the order in which people see them.
func Formats() (formats []*problem.Format) {
	for _, p := range All {
		formats = append(formats, p.Formats...)
	}
	slices.SortStableFunc(formats, func(a, b *problem.Format) int { return rank(a) - rank(b) })
	return formats
}

// rank puts a topic of its own after the formats of the next problem, whose simple case it is.
func rank(f *problem.Format) int {
	place := 2 * slices.Index(All, ProblemOf(f))
	if f.Topic != "" {
		place += 3
	}
	return place
}

// ProblemOf gives the problem that lists a format. One that none lists is the first problem's.
func ProblemOf(f *problem.Format) *problem.Problem {
	return All[max(slices.IndexFunc(All, func(p *problem.Problem) bool { return slices.Contains(p.Formats, f) }), 0)]
}

// TopicOf gives what a format is listed under.
func TopicOf(f *problem.Format) string { return cmp.Or(f.Topic, ProblemOf(f).Name) }

// DefaultFormat is meant where one is needed and none is named.
func DefaultFormat() *problem.Format { return All[0].Formats[0] }

// FindFormat gives the format with that name or judge's number, in any case and spacing.
func FindFormat(nameOrNumber string) (*problem.Format, bool) {
	for _, p := range All {
		for _, f := range p.Formats {
			if f.IsCalled(nameOrNumber) {
				return f, true
			}
		}
	}
	return nil, false
}

// NoSuchFormat is the mistake of asking for a format that FindFormat does not find.
func NoSuchFormat(nameOrNumber string) error {
	if IsUnknownNumber(nameOrNumber) {
		return message.New("generate.bad_number", strconv.Quote(nameOrNumber))
	}
	var names []string
	for _, f := range Formats() {
		names = append(names, f.Name)
	}
	return message.New("formats.no_such", strconv.Quote(nameOrNumber), strings.Join(names, ", "))
}

// numberShape wants four digits after a bare P, since P1 may be a vertex's name.
var numberShape = paste.Lazy(`(?i)^(?:p\d{4,5}` +
	`|(?:acwing|aoj|atcoder|boj|bzoj|codeforces|cses|hdu|leetcode|loj|luogu|洛谷|poj|timus|uoj|uva|zoj)[ #-]*[a-z_]*\d\w{0,20}(?: [a-z])?` +
	`|(?:kattis|library checker|spoj) \w{1,40})$`)

// IsUnknownNumber tells whether a text is written as a judge's number, and no format has it.
func IsUnknownNumber(text string) bool {
	_, known := FindFormat(text)
	return !known && numberShape().MatchString(strings.TrimSpace(strings.Map(paste.Fold, text)))
}

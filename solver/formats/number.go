package formats

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// numberShape wants four digits after a bare P, since P1 may be a vertex's name.
var numberShape = paste.Lazy(`(?i)^(?:p\d{4,5}` +
	`|(?:acwing|aoj|atcoder|boj|bzoj|codeforces|cses|hdu|leetcode|loj|luogu|洛谷|poj|timus|uoj|uva|zoj)[ #-]*[a-z_]*\d\w{0,20}(?: [a-z])?` +
	`|(?:kattis|library checker|spoj) \w{1,40})$`)

// IsUnknownNumber tells whether a text is written as a judge's number, and no format has it.
func IsUnknownNumber(text string) bool {
	_, known := Number(text)
	return !known && numberShape().MatchString(strings.TrimSpace(strings.Map(paste.Fold, text)))
}

package table

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// mark is what a cell may be in a grid.
type mark uint8

const (
	word mark = iota
	empty
	number
	forbidden
	tick
	maybe
	cross // a tick where nothing else is one, and otherwise a refusal
	refusal
	place // "2nd choice"
	marks
)

var markWords = sync.OnceValue(func() map[string]mark {
	all := map[string]mark{}
	for m, words := range map[mark]string{
		forbidden: "-|--|---|–|—|−|/|.|inf|+inf|-inf|infinity|-infinity|∞|-∞|na|n/a|#n/a|<na>|nan|none|null|nil|nothing|nobody|missing|无|(空)|(跳过)",
		number:    Key(uncomputed),
		tick:      "y|yes|ok|true|o|v|✓|✔|☑|✅|√|○|●|⭕|👍|available|free|checked|ja|oui|si|sí|wahr|vrai|:white_check_mark:|:heavy_check_mark:|是|可|可以|能|行|有空|有",
		maybe:     "(ok)|(yes)|(x)|(✓)|maybe|if need be|ifneedbe|if needed|under reserve|也许|可能",
		cross:     "x|×|✕|✖|☒",
		refusal:   "n|no|false|?|✗|✘|❌|☐|unavailable|not available|busy|unknown|unchecked|nein|non|falsch|faux|:x:|否|不|不可以|不能|不行|没空",
	} {
		for w := range strings.SplitSeq(words, "|") {
			all[w] = m
		}
	}
	return all
})

func markOf(cell string) mark {
	switch {
	case cell == "":
		return empty
	case isNumber(cell):
		return number
	case len(cell) > len(":white_check_mark:")+2:
		return word
	}
	key := strings.TrimSuffix(Key(cell), "\ufe0f")
	if m := markWords()[key]; m != word {
		return m
	} else if isPlace(key) {
		return place
	}
	return word
}

func isValue(cell string) bool { return markOf(cell) != word }

func isWord(cell string) bool { return markOf(cell) == word }

func isPlace(key string) bool {
	rest := strings.TrimLeft(key, "0123456789")
	likely := strings.Contains(key, "choice") || strings.Contains(key, "preference") || strings.HasSuffix(key, "志愿") || strings.HasSuffix(key, "选择") ||
		rest != key && utf8.RuneCountInString(rest) == 2 || key == "first" || key == "second" || key == "third" || key == "fourth" || key == "fifth"
	return likely && placeOf(key) > 0
}

// tally counts cells of each mark.
type tally [marks]int

func (t tally) ticks() int  { return t[tick] + t[maybe] + t[cross] + t[refusal] }
func (t tally) values() int { return t[number] + t[place] + t.ticks() }
func (t tally) filled() int { return t[word] + t.values() }

// isValues allows for a few typos, which then get an error of their own.
func (t tally) isValues() bool { return t.values() > t[word] }
func (t tally) isText() bool   { return t[word] > 0 && !t.isValues() }

package table

import (
	"math"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// numeral is a number as it is written, before it is known which mark is the decimal one.
type numeral struct {
	negative bool
	digits   string // with any marks between them
	exponent int
	unit     string
}

var (
	currencies = [...]string{"$", "€", "£", "¥", "￥"}
	units      = [...]string{"%", "€", "$", "元", "分钟", "分", "mins", "min", "km", "pts"}
)

// plainMark gives one mark for all those that can only part thousands.
func plainMark(c rune) rune {
	if strings.ContainsRune(" \u00a0\u202f’", c) {
		return '\''
	}
	return c
}

func splitNumber(cell string) (n numeral, ok bool) {
	if len(cell) > 60 || cell == "" || cell[0] >= 'A' && cell[0] <= 'z' {
		return n, false
	} else if allDigits(cell) {
		return numeral{digits: cell}, true
	}
	if strings.ContainsFunc(cell, func(c rune) bool { return c >= '０' && c <= '９' }) {
		cell = Key(cell)
	}
	for range 2 { // the sign stands before or after a currency
		for _, sign := range [...]string{"-", "−", "–", "+"} {
			if rest, cut := strings.CutPrefix(cell, sign); cut && !n.negative {
				cell, n.negative = rest, sign != "+"
			}
		}
		for _, unit := range currencies {
			if rest, cut := strings.CutPrefix(cell, unit); cut {
				cell, n.unit = strings.TrimSpace(rest), unit
			}
		}
	}
	if inner, opens := strings.CutPrefix(cell, "("); n.unit != "" && opens { // accountants write $(1.00) for -1, and $- for 0
		cell, n.negative = strings.TrimSuffix(inner, ")"), true
	} else if n.unit != "" && n.negative && cell == "" {
		cell = "0"
	} else if strings.Contains(cell, ":") {
		cell = inSeconds(cell)
	}
	for _, unit := range units {
		if rest, cut := strings.CutSuffix(cell, unit); cut && n.unit == "" {
			cell, n.unit = strings.TrimSpace(rest), strings.TrimSuffix(unit, "s")
		}
	}
	if at := strings.IndexAny(cell, "eE"); at > 0 {
		var err error
		if n.exponent, err = strconv.Atoi(cell[at+1:]); err != nil || n.exponent > 400 || n.exponent < -400 {
			return n, false
		}
		cell = cell[:at]
	}
	if n.digits = cell; strings.Trim(cell, "0123456789.,") != "" {
		n.digits = strings.Map(plainMark, cell)
	}
	return n, n.fits('.') || n.fits(',')
}

var lapTime = paste.Lazy(`^(\d\d?):([0-5]\d)([.,]\d\d?)$`)

// inSeconds rewrites a time such as 1:04.2. Its fraction tells it from a time of day.
func inSeconds(cell string) string {
	m := lapTime().FindStringSubmatch(cell)
	if m == nil {
		return cell
	}
	minutes, _ := strconv.Atoi(m[1])
	seconds, _ := strconv.Atoi(m[2])
	return strconv.Itoa(60*minutes+seconds) + m[3]
}

func isNumber(cell string) bool {
	_, ok := splitNumber(cell)
	return ok
}

func allDigits(text string) bool {
	for i := range len(text) {
		if text[i]-'0' > 9 {
			return false
		}
	}
	return true
}

// fits tells whether it is a number with that decimal mark, and any other marks between thousands.
func (n numeral) fits(decimal byte) bool {
	whole, fraction, parted := strings.Cut(n.digits, string(rune(decimal)))
	if !allDigits(fraction) || whole+fraction == "" || parted && decimal == ',' && (whole == "" || fraction == "") {
		return false
	} else if allDigits(whole) {
		return true
	}
	for i := range len(whole) {
		if c, isMark := whole[i], (len(whole)-i)%4 == 0; isMark && (i == 0 || !strings.ContainsRune(".,'", rune(c))) || !isMark && c-'0' > 9 {
			return false
		}
	}
	return whole[0] != '0'
}

// decimal is coefficient times 10 to the power of exponent.
type decimal struct {
	coefficient int64
	exponent    int
}

func (d decimal) float() float64 { return float64(d.coefficient) * math.Pow10(d.exponent) }

func (n numeral) value(mark byte) decimal {
	whole, fraction, _ := strings.Cut(n.digits, string(rune(mark)))
	if !allDigits(whole) {
		whole = strings.Join(strings.FieldsFunc(whole, func(c rune) bool { return c < '0' }), "")
	}
	digits := strings.TrimLeft(whole+fraction, "0")
	short := strings.TrimRight(digits, "0")
	exponent := n.exponent - len(fraction) + len(digits) - len(short)
	if short == "" {
		return decimal{}
	} else if len(short) > 17 { // a binary fraction printed in full, such as 7.549999999999999822 for 7.55
		binary, _ := strconv.ParseFloat(short+"e"+strconv.Itoa(min(exponent, 200)), 64)
		text, power, _ := strings.Cut(strconv.FormatFloat(binary, 'e', -1, 64), "e")
		exponent, _ = strconv.Atoi(power)
		return numeral{negative: n.negative, digits: text, exponent: exponent}.value('.')
	}
	coefficient, _ := strconv.ParseInt(short, 10, 64)
	if n.negative {
		coefficient = -coefficient
	}
	return decimal{coefficient, exponent}
}

// scaled gives it with so many decimal places, rounded to the nearest. It must fit.
func (d decimal) scaled(places int) int64 {
	n, shift := d.coefficient, d.exponent+places
	for ; shift > 0 && n != 0; shift-- {
		n *= 10
	}
	for ; shift < 0 && n != 0; shift++ {
		if shift == -1 {
			n += 5 * (n>>63 | 1)
		}
		n /= 10
	}
	return n
}

// spelling gathers what a table's numbers show about their decimal mark.
type spelling struct {
	point, comma, either string // a number that fits only that mark, or has two values
	hundreds             bool   // some number has three digits and no mark
	unit, other          string // a number with a unit, and one with another
}

func (s *spelling) add(cell string) {
	n, _ := splitNumber(cell)
	if n.unit != "" {
		if first, _ := splitNumber(s.unit); s.unit == "" {
			s.unit = cell
		} else if first.unit != n.unit {
			s.other = cell
		}
	}
	switch {
	case !strings.ContainsAny(n.digits, ".,"):
		s.hundreds = s.hundreds || len(n.digits) == 3
	case !n.fits(','), n.exponent != 0 && strings.Contains(n.digits, "."):
		s.point = cell
	case !n.fits('.'), n.exponent != 0:
		s.comma = cell
	default:
		s.either = cell
	}
}

// mark gives the decimal mark. Usual is as in grid.
func (s *spelling) mark(usual byte) (byte, error) {
	switch asUsual := strings.IndexByte(s.either, usual) >= 0; {
	case s.other != "":
		return 0, message.New("table.two_spellings", s.unit, s.other)
	case s.point != "" && s.comma != "":
		return 0, message.New("table.two_spellings", s.point, s.comma)
	case s.comma != "":
		return ',', nil
	case s.point != "", s.either == "", usual == 0:
		return '.', nil
	case asUsual != s.hundreds: // 1.234 among such numbers, or 1,200 beside 850
		return usual, nil
	}
	return 0, message.New("table.thousands", s.either)
}

const (
	// largestSum bounds a cost times the number of people and options, so that no sum overflows.
	largestSum = 1 << 59
	// Numbers with too many digits for that are rounded, but only if fewestPlaces remain.
	fewestPlaces = 6
	mostPlaces   = 18
)

// setCosts gives each pair its cost, as a whole number of the smallest unit that any cost needs.
func (r *reader) setCosts(cell func(pair int) string) error {
	var s spelling
	for i := range r.t.Pairs {
		s.add(cell(i))
	}
	mark, err := s.mark(r.decimal)
	if err != nil {
		return err
	}
	exponents, needed, largest, largestAt := make([]int16, len(r.t.Pairs)), 0, 0.0, 0
	for i := range r.t.Pairs {
		n, _ := splitNumber(cell(i))
		d := n.value(mark)
		r.t.Pairs[i].Cost, exponents[i], needed = d.coefficient, int16(d.exponent), max(needed, -d.exponent)
		if size := math.Abs(d.float()); size > largest {
			largest, largestAt = size, i
		}
	}
	places, room := min(needed, mostPlaces), float64(largestSum/(len(r.t.People)+len(r.t.Options)+1))
	for places >= 0 && largest*math.Pow10(places) > room {
		places--
	}
	if places < min(needed, fewestPlaces) || places < needed && largest*math.Pow10(places) < 1e9 {
		return message.New("table.huge", message.Quoted(cell(largestAt)))
	} else if places < needed {
		r.note("table.rounded", places)
	}
	for i := range r.t.Pairs {
		r.t.Pairs[i].Cost = decimal{r.t.Pairs[i].Cost, int(exponents[i])}.scaled(places)
	}
	r.t.Places = places
	return r.ctx.Err()
}

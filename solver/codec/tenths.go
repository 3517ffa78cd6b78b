package codec

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Tenths is Table for numbers such as 2.5, which it gives exactly, as whole tenths.
// No number may be further from zero than most, which is in whole units.
func (r *Reader) Tenths(rows, cols int, most int64, take func(row []int64)) error {
	row := make([]int64, cols)
	return r.eachRow(rows, cols, "formats.row_numbers", func(int) error {
		if err := r.begin(); err != nil {
			return err
		}
		for i := range row {
			word := firstWord(r.rest)
			n, ok := parseTenths(word)
			switch {
			case len(word) == 0:
				return errShort
			case !ok:
				return Fault(r.line, "formats.not_tenths", paste.Shown(word))
			case max(n, -n) > 10*most:
				return Fault(r.line, "formats.huge_number", paste.Shown(word), message.Count(int(most)))
			}
			row[i], r.rest = n, trimGaps(r.rest[len(word):])
		}
		take(row)
		return nil
	})
}

func parseTenths(word []byte) (n int64, ok bool) {
	whole, fraction, _ := bytes.Cut(word, []byte("."))
	if fraction = bytes.TrimRight(fraction, "0"); len(fraction) == 0 {
		fraction = []byte("0")
	}
	n, ok = parseNumber(slices.Concat(whole, fraction))
	return n, ok && len(fraction) == 1 && bytes.ContainsAny(word, digits)
}

// SpellTenths undoes Tenths for one number.
func SpellTenths(n int64) string {
	if n < 0 {
		return "-" + SpellTenths(-n)
	}
	return fmt.Sprint(n/10, ".", n%10)
}

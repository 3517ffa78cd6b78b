package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/solver/text/names"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// separators go from the one that is least often part of a cell.
const separators = "\t;|,；，"

var (
	separatorLine = paste.Lazy(`^\n*"?(?i:sep)=(.)"?[\t;,]*\n`)
	spacedCommas  = paste.Lazy(`(?m)(?:^| )-?\d+,\d+ +-?\d+(?:,\d+)?(?: |$)|(?:^| )-?\d+ +-?\d+,\d+(?: |$)`) // "1,5 2,25"
	spacedQuote   = paste.Lazy(`[,;] +"`)
)

func newCSV(source io.Reader, sample string, separator rune) *csv.Reader {
	r := csv.NewReader(source)
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = separator, -1, true, true
	r.TrimLeadingSpace = separator != '\t' && spacedQuote().MatchString(sample)
	return r
}

// findSeparator gives the one that parts the rows most evenly, or 0. It is regular if it
// parts a plain first row and most others alike, whatever colons and dashes their cells hold.
func findSeparator(sample string) (best rune, regular bool) {
	if m := separatorLine().FindStringSubmatch(sample); m != nil {
		best, _ = utf8.DecodeRuneInString(m[1])
		return best, true
	}
	bestScore := 0
	for _, separator := range separators {
		if !strings.ContainsRune(sample, separator) || separator == ',' && best == 0 && spacedCommas().MatchString(sample) || separator != '\t' && mostlyGapped(sample, separator) {
			continue
		}
		var first string
		r, widths := newCSV(strings.NewReader(sample), sample, separator), map[int]int{}
		rows, parted, alike, firstWidth, torn := 0, 0, 0, 0, 0
		for record, err := r.Read(); err == nil; record, err = r.Read() {
			whole := strings.Join(record, string(separator))
			if isComment(whole) || strings.TrimSpace(whole) == "" {
				continue
			}
			if rows++; len(record) == 1 && parted == 0 || record[0] == "" && separator == '\t' && len(record) == 2 {
				continue // a title, or an indent
			} else if len(record) > 1 {
				parted++
				widths[len(record)]++
				alike = max(alike, widths[len(record)])
			}
			if first == "" {
				first, firstWidth = whole, len(record)
			}
			if strings.Count(whole, `"`)%2 == 1 {
				torn++
			}
		}
		// A separator that is only inside cells misses the heading, or tears their quotation marks apart.
		if score := 2*parted + alike - 2*torn; (parted*2 >= rows || alike > 1 && parted*4 > rows) && score > bestScore && (best == 0 || (score-bestScore)*3 > bestScore || parted == rows && alike == rows || bestScore < 2*parted) {
			_, _, how := names.Cut(first)
			best, bestScore, regular = separator, score, widths[firstWidth] == alike && alike*2 > rows && !how.IsMarked() && !strings.Contains(first, ": ") && !equals().MatchString(first) && (alike > 1 || rows == 1)
			if separator == '\t' && parted == rows {
				break
			}
		}
	}
	return best, regular
}

// narrow fails a record with too many separators, before package csv has made room for its fields.
type narrow struct {
	io.Reader
	separator []byte
	left      int
}

var errWide = errors.New("too many fields")

func (n *narrow) Read(p []byte) (int, error) {
	if n.left < 0 {
		return 0, errWide
	}
	size, err := n.Reader.Read(p)
	n.left -= bytes.Count(p[:size], n.separator)
	return size, err
}

func (g *grid) readSeparated(text string, first int, separator rune) error {
	if line := separatorLine().FindString(sampleOf(text)); line != "" {
		text, first = text[len(line):], first+strings.Count(line, "\n")
	}
	if g.decimal = '.'; separator == ';' {
		g.decimal = ','
	}
	g.ends = make([]uint32, 0, strings.Count(text, string(separator))+min(strings.Count(text, "\n"), g.limits.Pairs)+1)
	source := &narrow{Reader: strings.NewReader(text), separator: []byte(string(separator))}
	r, next := newCSV(source, sampleOf(text), separator), 1
	for g.err == nil {
		source.left = 2 * g.limits.widest()
		start := r.InputOffset()
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if errors.Is(err, errWide) {
			return g.limits.manyNames()
		} else if err != nil {
			return ErrNoTable
		}
		line, _ := r.FieldPos(0)
		raw := strings.Trim(text[start:r.InputOffset()], "\n")
		if line > next {
			g.addRow(0)
		}
		next = line + strings.Count(raw, "\n") + 1
		switch {
		case next > line+1 && !isWellQuoted(raw, separator): // it has swallowed the rows below
			return fault(first+line-1, "table.open_quote")
		case !isComment(raw):
			g.addRow(first+line-1, record...)
		case len(g.rows) == 0:
			g.commented = len(strings.FieldsFunc(raw, names.IsColumnGap)) == 2 && !strings.Contains(raw, ", ")
		}
	}
	return nil
}

func isWellQuoted(record string, separator rune) bool {
	r := newCSV(strings.NewReader(record), record, separator)
	r.LazyQuotes = false
	_, err := r.Read()
	return err == nil
}

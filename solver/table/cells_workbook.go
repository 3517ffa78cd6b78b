package table

import (
	"archive/zip"
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// The library holds these parts of a workbook as structures that are many times their size.
const (
	largestStrings = 8 << 20
	largestPart    = 2 << 20
	mostSheets     = 100
)

// uncomputed stands for a formula whose result was not saved, so that it is not taken for an empty cell.
const uncomputed = "#FORMULA!"

var (
	bareFormula = paste.Lazy(`<c r="([A-Z]+\d+)"(?:(?: s="\d+"| t="n")*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)|[^>]*><f[^<]*(?:</f>)?)</c>`)
	shownAsText = paste.Lazy(`(?i)\d[:/-]\d|\d\.\d+\.|[年月周期]|\b(?:` + months + "|" + weekdays + `)|^(?:true|false|0\d+)$`)
)

// IsWorkbook recognises an .xlsx file, or a spreadsheet that is packed like one.
func IsWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) && (bytes.Contains(data, []byte("xl/workbook.")) || bytes.Contains(data, []byte("opendocument.spreadsheet")))
}

// readWorkbook reads the only sheet that has a table, or the one that is wanted, by its number or name.
func (g *grid) readWorkbook(data []byte, wanted string) error {
	book, err := openWorkbook(data, g.limits)
	if err != nil {
		return err
	}
	defer book.Close() //nolint:errcheck // it is all in memory
	sheets := book.GetSheetList()
	if len(sheets) > mostSheets {
		return message.New("table.bad_workbook")
	}
	ask := &Question{Option: "columns", Ask: message.New("table.which_sheet")}
	var chosen *grid
	var others []string
	for i, name := range sheets {
		visible, _ := book.GetSheetVisible(name)
		named := wanted == strconv.Itoa(i+1) || Key(wanted) == Key(name)
		if !named && (wanted != "" || !visible) {
			others = append(others, message.Quoted(name))
			continue
		}
		next := &grid{ctx: g.ctx, limits: g.limits, padded: true}
		if err := next.readSheet(book, name); err != nil {
			return err
		}
		if !slices.ContainsFunc(next.rows, func(r row) bool { filled, _ := next.fill(r); return filled > 1 }) {
			if len(next.rows) > 0 {
				others = append(others, message.Quoted(name))
			}
			continue
		}
		if chosen = next; len(ask.Answers) < mostAnswers {
			ask.Answers = append(ask.Answers, Answer{strconv.Itoa(i+1) + "!", message.Join(message.Quoted(name))})
		}
	}
	switch {
	case chosen == nil && wanted != "":
		return message.New("table.no_sheet", message.Quoted(wanted))
	case chosen == nil:
		return ErrNoTable
	case len(ask.Answers) > 1:
		return ask
	}
	g.text.WriteString(chosen.text.String())
	g.ends, g.rows, g.width, g.open, g.padded = chosen.ends, chosen.rows, chosen.width, chosen.open, true
	if others != nil {
		g.note("table.other_sheets", message.List(others, mostListed))
	}
	return nil
}

func openWorkbook(data []byte, l Limits) (*excelize.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || len(archive.File) > paste.MaxEntries {
		return nil, message.New("table.bad_workbook")
	}
	most := uint64(min(l.Bytes, CommandLine.Bytes))
	left := most
	for _, f := range archive.File {
		room, name := uint64(largestPart), strings.ToLower(f.Name)
		if strings.HasPrefix(name, "xl/worksheets/sheet") || strings.HasPrefix(name, "xl/media/") || name == "xl/calcchain.xml" && f.UncompressedSize64 < largestStrings {
			room = most
		} else if name == "xl/sharedstrings.xml" {
			room = largestStrings
		}
		if f.UncompressedSize64 > min(left, room) {
			return nil, message.New("table.large_workbook", message.Count(int(most)))
		}
		left -= f.UncompressedSize64
	}
	// With equal limits, nothing is written to a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: int64(most), UnzipXMLSizeLimit: int64(most), ShortDatePattern: "yyyy-mm-dd"})
	if err != nil || book.SheetCount == 0 {
		return nil, message.New("table.bad_workbook")
	}
	return book, nil
}

// readSheet takes a date as it is shown, and a number as it is stored, since its format may hide digits.
func (g *grid) readSheet(book *excelize.File, name string) error {
	formulas, err := uncomputedCells(book, name)
	if err != nil {
		return err
	}
	shown, err1 := book.Rows(name)
	stored, err2 := book.Rows(name)
	if cmp.Or(err1, err2) != nil { // a chart has no cells
		return nil //nolint:nilerr // so it holds no table
	}
	g.limits.Bytes = min(g.limits.Bytes, Chat.Bytes)
	for line := 1; shown.Next() && stored.Next() && g.err == nil; line++ {
		cells, err1 := shown.Columns()
		raw, err2 := stored.Columns(excelize.Options{RawCellValue: true})
		if cmp.Or(err1, err2) != nil {
			return message.New("table.bad_workbook")
		}
		for c, value := range raw {
			if n, err := strconv.ParseFloat(value, 64); err == nil && (c >= len(cells) || cells[c] != value && !shownAsText().MatchString(cells[c]) || len(value) > 16 && cells[c] == value && strings.Contains(value, ".")) {
				value = strconv.FormatFloat(n, 'g', 15, 64) // a spreadsheet's own precision
			} else if formulas[[2]int{c + 1, line}] {
				value = uncomputed
			} else if c < len(cells) {
				value = cells[c]
			}
			g.add(value)
		}
		g.addRow(line)
	}
	if cmp.Or(shown.Error(), stored.Error()) != nil {
		return message.New("table.bad_workbook")
	}
	return g.err
}

// uncomputedCells gives the column and row of each formula that a program wrote without its result.
func uncomputedCells(book *excelize.File, sheet string) (cells map[[2]int]bool, err error) {
	var candidates [][][]byte
	size := 0
	book.Pkg.Range(func(path, part any) bool {
		if xml, _ := part.([]byte); strings.HasPrefix(path.(string), "xl/worksheets/") {
			if size += len(xml); bytes.Contains(xml, []byte("<f")) {
				candidates = append(candidates, bareFormula().FindAllSubmatch(xml, largestPart/100)...)
			}
		}
		return true
	})
	if len(candidates) > 0 && size > largestPart/4 { // finding their sheet loads all of it
		return nil, message.New("table.uncomputed")
	}
	cells = map[[2]int]bool{}
	for _, m := range candidates {
		if formula, _ := book.GetCellFormula(sheet, string(m[1])); formula != "" {
			column, line, _ := excelize.CellNameToCoordinates(string(m[1]))
			cells[[2]int{column, line}] = true
		}
	}
	return cells, nil
}
